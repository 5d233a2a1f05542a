import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import * as meiro from 'meiro';

import { mazeText } from './features-inputs.ts';
import { NEW_JOBS, OLD_JOBS } from './features-jobs.ts';

const { MEIRO_BASELINE, MEIRO_JOBS = '', MEIRO_SIDES = MEIRO_BASELINE ? '8,64,512' : '32,512' } = process.env;
const JOBS = { ...OLD_JOBS, ...NEW_JOBS };
const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
const SELF = fileURLToPath(import.meta.url);
const LEAST_ROUND_MS = 5;
/** A larger job runs once, in a process of its own, which gives its peak memory. */
const LARGEST_REPEATED_SIDE = 1024;
/** A direct child would inherit this process's peak memory as its own. */
const IN_NEW_PROCESS = ['-c', '"$@"; :', 'sh', process.execPath, ...process.execArgv];

/** The arguments of a command, given a maze's file and side. */
const OLD_COMMANDS = {
  '--version': () => ['--version'],
  solve: (file) => ['solve', file],
  compare: (file) => ['compare', file],
  generate: (_file, side) => ['generate', 'backtracker', '--size', `${side}x${side}`],
};
const NEW_COMMANDS = {
  'solve under rules': (file) => ['solve', file, '--turn-cost', '5'],
  'stress, 10 runs': (file) => ['stress', '--like', file, '--runs=10', '--solvable', '--', CLI, 'solve', '-'],
};

const rounded = (value: number): number => Number(value.toPrecision(3));

function millisecondsOf(work: () => unknown): number {
  const started = performance.now();
  let runs = 0;
  for (; runs === 0 || performance.now() - started < LEAST_ROUND_MS; runs++) work();
  return (performance.now() - started) / runs;
}

/** The best round of each work, taken turn about. Two are given with their ratio. */
function race(works: (() => unknown)[], totalMs: number): string {
  const best = works.map(() => Infinity);
  const until = performance.now() + totalMs * works.length ** 2;
  for (let round = 0; round < works.length || performance.now() < until; round++) {
    for (const turn of works.keys()) {
      const index = (turn + round) % works.length;
      best[index] = Math.min(best[index], millisecondsOf(works[index]));
    }
  }
  return best.map(rounded).join(' / ') + (works.length > 1 ? ` = ${(best[0] / best[1]).toFixed(2)}` : '');
}

function printRow(name: string, sides: number[], cellOf: (side: number) => string): void {
  if (new RegExp(MEIRO_JOBS).test(name)) console.log(name.padEnd(32), ...sides.map((side) => cellOf(side).padEnd(26)));
}

/**
 * Every feature, in milliseconds. `MEIRO_SIDES` and `MEIRO_JOBS`, a pattern, choose the sizes and rows. With
 * `MEIRO_BASELINE`, the folder of another build's `index.js` and `cli.js`, it races what version 0.1 can do.
 */
export async function run(): Promise<void> {
  const sides = MEIRO_SIDES.split(',').map(Number);
  const builds = MEIRO_BASELINE ? [meiro, await import(pathToFileURL(join(MEIRO_BASELINE, 'index.js')).href)] : [meiro];
  const commands = MEIRO_BASELINE ? [CLI, join(MEIRO_BASELINE, 'cli.js')] : [CLI];
  const folder = mkdtempSync(join(tmpdir(), 'meiro-bench-'));
  const file = join(folder, 'input');
  console.log(
    (MEIRO_BASELINE ? 'ms, ours / baseline' : 'ms').padEnd(32),
    ...sides.map((side) => `${side}²`.padEnd(26)),
  );
  for (const [name, [inputOf, work]] of Object.entries(MEIRO_BASELINE ? OLD_JOBS : JOBS)) {
    printRow(name, sides, (side) => {
      const input = inputOf(side);
      const works = builds.map((build) => () => work(build, input));
      if (MEIRO_BASELINE || side <= LARGEST_REPEATED_SIDE) return race(works, 60);
      writeFileSync(file, serialize(input));
      return String(spawnSync('sh', [...IN_NEW_PROCESS, SELF, name, file], { stdio: [0, 'pipe', 2] }).stdout).trim();
    });
  }
  for (const [name, argumentsOf] of Object.entries({ ...OLD_COMMANDS, ...(!MEIRO_BASELINE && NEW_COMMANDS) })) {
    printRow(`meiro ${name}`, sides, (side) => {
      writeFileSync(file, mazeText(side));
      const works = commands.map((command) => () => {
        const { status, stderr } = spawnSync(process.execPath, [command, ...argumentsOf(file, side)], {
          stdio: ['ignore', 'ignore', 'pipe'],
        });
        if (status !== 0) throw new Error(String(stderr));
      });
      return race(works, 400);
    });
  }
  rmSync(folder, { recursive: true });
}

if (process.argv[1] === SELF) {
  const [name, file] = process.argv.slice(2);
  const input = deserialize(readFileSync(file));
  try {
    const ms = millisecondsOf(() => JOBS[name][1](meiro, input));
    console.log(`${rounded(ms)}, peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
  } catch (error) {
    if (!(error instanceof meiro.MeiroError)) throw error;
    console.log(error.code);
  }
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import * as meiro from 'meiro';

import { BUILDS, IS_RACE } from './builds.ts';
import { mazeText } from './features-inputs.ts';
import { NEW_JOBS, OLD_JOBS } from './features-jobs.ts';
import { bestOf, printHeading, printRow, repeating, rounded, shown, sidesOr } from './race.ts';

const JOBS = { ...OLD_JOBS, ...NEW_JOBS };
const CLI = BUILDS[0].command;
const SELF = fileURLToPath(import.meta.url);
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

/** Every feature, in milliseconds. In a race, only what version 0.1 can do. */
export async function run(): Promise<void> {
  const sides = sidesOr(IS_RACE ? [8, 64, 512] : [32, 512]);
  const folder = mkdtempSync(join(tmpdir(), 'meiro-bench-'));
  const file = join(folder, 'input');
  printHeading('ms', sides);
  for (const [name, [inputOf, work]] of Object.entries(IS_RACE ? OLD_JOBS : JOBS)) {
    printRow(name, sides, (side) => {
      const input = inputOf(side);
      const works = BUILDS.map(({ library }) => repeating(() => work(library, input)));
      if (IS_RACE || side <= LARGEST_REPEATED_SIDE) return shown(bestOf(works, IS_RACE ? 200 : 60));
      writeFileSync(file, serialize(input));
      return String(spawnSync('sh', [...IN_NEW_PROCESS, SELF, name, file], { stdio: [0, 'pipe', 2] }).stdout).trim();
    });
  }
  for (const [name, argumentsOf] of Object.entries({ ...OLD_COMMANDS, ...(!IS_RACE && NEW_COMMANDS) })) {
    printRow(`meiro ${name}`, sides, (side) => {
      writeFileSync(file, mazeText(side));
      const works = BUILDS.map(({ command }) => () => {
        const { status, stderr } = spawnSync(process.execPath, [command, ...argumentsOf(file, side)], {
          stdio: ['ignore', 'ignore', 'pipe'],
        });
        if (status !== 0) throw new Error(String(stderr));
      });
      return shown(bestOf(works.map(repeating), 400));
    });
  }
  rmSync(folder, { recursive: true });
}

if (process.argv[1] === SELF) {
  const [name, file] = process.argv.slice(2);
  const input = deserialize(readFileSync(file));
  try {
    const ms = repeating(() => JOBS[name][1](meiro, input))();
    console.log(`${rounded(ms)}, peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
  } catch (error) {
    if (!(error instanceof meiro.MeiroError)) throw error;
    console.log(error.code);
  }
}

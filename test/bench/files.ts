import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILDS, type Build } from './builds.ts';
import { bestOf, printHeading, printRow, repeating, shown, sidesOr } from './race.ts';

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
/** A direct child would inherit this process's peak memory as its own. */
const IN_NEW_PROCESS = ['-c', '"$@"; :', 'sh', process.execPath];

const WRITERS = {
  maze: (meiro, { maze }) => meiro.writeMap(maze),
  csv: (meiro, { table }) => meiro.writeMap(table, 'csv'),
  movingai: (meiro, { maze }) => meiro.writeMap(maze, 'movingai', { lossy: true }),
  json: (meiro, { table }) => meiro.writeMap(table, 'json'),
  png: (meiro, { maze }) => meiro.writePng(maze),
};

const reading = (textOf) => (meiro, maps) => {
  const bytes = Buffer.from(textOf(meiro, maps));
  return () => meiro.readMap(bytes);
};
const checking = (answerOf) => (meiro, maps) => {
  const answer = answerOf(meiro, maps, meiro.solve(maps.maze).path);
  return () => meiro.checkPath(maps.maze, answer);
};
const sourceOf = (meiro, maps) => meiro.readSource(WRITERS.maze(meiro, maps));

/** Each takes a library and the maps, and returns the work to time. */
const JOBS = {
  ...Object.fromEntries(
    Object.entries(WRITERS).flatMap(([format, write]) => [
      [`write ${format}`, (meiro, maps) => () => write(meiro, maps)],
      [`read ${format}`, reading(write)],
    ]),
  ),
  'read literal': reading((meiro, maps) => `grid = [\n${WRITERS.csv(meiro, maps).replace(/.+/g, '  [$&],')}]\n`),
  'write svg': (meiro, maps) => () => meiro.writeSvg(maps.maze),
  'write link': (meiro, { maze }) => {
    const sketch = meiro.documentOf(meiro.createMap(maze.width, maze.height), '');
    return () => meiro.writeLink(sketch);
  },
  'draw path': (meiro, maps) => {
    const [source, { path }] = [sourceOf(meiro, maps), meiro.solve(maps.maze)];
    return () => meiro.drawPath(source, path);
  },
  'check marks': checking((meiro, maps, path) => meiro.drawPath(sourceOf(meiro, maps), path)),
  'check points': checking((_meiro, _maps, path) => path.join('\n')),
};

/** Runs the command, and gives its peak memory in megabytes. */
function solveFile({ command }: Build, file: string): number {
  const { stderr } = spawnSync('sh', [...IN_NEW_PROCESS, '--import', REPORT_MEMORY, command, 'solve', file], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (!/^cost /m.test(String(stderr))) throw new Error(String(stderr));
  return Number(String(stderr).trim().split('\n').at(-1)) / 1024;
}

/** Readers, writers, links, checking and the command, through the built library. */
export async function run(): Promise<void> {
  const sides = sidesOr([64, 640, 4096]);
  const [{ library: meiro }] = BUILDS;
  const mapsAt = (side: number) => ({
    maze: meiro.generate('backtracker', { width: side, height: side, seed: 'bench' }),
    table: meiro.generate('shuffle', { width: side, height: side, seed: 'bench', max: 99 }),
  });
  const maps = new Map(sides.map((side) => [side, mapsAt(side)]));
  printHeading('ms', sides);
  for (const [name, prepare] of Object.entries<(meiro, maps) => () => unknown>(JOBS)) {
    const roundsAt = (side: number) => BUILDS.map(({ library }) => repeating(prepare(library, maps.get(side))));
    printRow(name, sides, (side) => shown(bestOf(roundsAt(side), 200)));
  }
  const folder = mkdtempSync(join(tmpdir(), 'meiro-bench-'));
  const file = join(folder, 'input');
  for (const format of ['maze', 'csv'] as const) {
    const withFile = (measure: () => number[]) => (side: number) => {
      writeFileSync(file, WRITERS[format](meiro, maps.get(side)));
      return shown(measure());
    };
    const rounds = BUILDS.map((build) => repeating(() => solveFile(build, file)));
    printRow(
      `meiro solve ${format}`,
      sides,
      withFile(() => bestOf(rounds, 200)),
    );
    printRow(
      `meiro solve ${format}, peak MB`,
      sides,
      withFile(() => BUILDS.map((build) => solveFile(build, file))),
    );
  }
  rmSync(folder, { recursive: true });
}

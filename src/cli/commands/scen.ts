import { existsSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { createSolver, formatNumber, MeiroError, readScenarios, type Scenario, type Solver } from '../../index.ts';
import { about, loadMap, readBytes } from '../input.ts';
import { type Command, Refusal, searchOf, type Values } from '../options.ts';
import { print, progress } from '../terminal.ts';

/** Published lengths have as few as two decimals. */
const TOLERANCE = 0.01;
const MISMATCHES_SHOWN = 20;

function mapFileFor(file: string, { map }: Scenario): string {
  const found = [join(dirname(file), win32.basename(map)), join(dirname(file), map)].find((path) => existsSync(path));
  if (found) return found;
  throw new Refusal(`${file}: The map ${map} is not beside it. Name the map with --map FILE.`);
}

async function solverFor(mapFile: string, { width, height, line }: Scenario, values: Values): Promise<Solver> {
  const { map } = await loadMap(mapFile, { moves: values.moves ?? '8', 'no-count-start': true }, false);
  if (map.width === width && map.height === height) return createSolver(map, searchOf(values));
  throw new Refusal(
    `${mapFile} is ${map.width} × ${map.height}, but line ${line} is for a map of ${width} × ${height}.`,
  );
}

export const scenCommand: Command = {
  operands: ['FILE.scen'],
  about: 'run a Moving AI scenario file against its published lengths',
  options: ['map', 'algorithm', 'heuristic', 'weight', 'moves', 'json'],
  examples: ['meiro scen arena.map.scen', 'meiro scen arena.map.scen --map arena.map --algorithm astar'],
  async run([file], values): Promise<number> {
    const bytes = await readBytes(file);
    const scenarios = await about(file, () => readScenarios(bytes));
    const report = progress('solving');
    const mismatches: { line: number; expected: number; found: number }[] = [];
    let solver: Solver | undefined;
    let ms = 0;
    for (const [index, scenario] of scenarios.entries()) {
      const { line, start, goal, length } = scenario;
      if (!solver || scenario.map !== scenarios[index - 1].map) {
        solver = await solverFor(values.map ?? mapFileFor(file, scenario), scenario, values);
      }
      try {
        const startedMs = performance.now();
        const found = solver.cost(start, goal);
        ms += performance.now() - startedMs;
        if (!(Math.abs(found - length) <= TOLERANCE)) mismatches.push({ line, expected: length, found });
      } catch (error) {
        throw error instanceof MeiroError ? new Refusal(`${file}: line ${line}: ${error.message}`) : error;
      }
      report((index + 1) / scenarios.length);
    }
    const matched = scenarios.length - mismatches.length;
    const lines = mismatches
      .slice(0, MISMATCHES_SHOWN)
      .map(
        ({ line, expected, found }) =>
          `line ${line}: published ${expected}, found ${found === Infinity ? 'no path' : formatNumber(found)}\n`,
      );
    const summary = `${matched} of ${scenarios.length} scenarios match their published lengths; ${(ms / scenarios.length).toFixed(3)} ms each`;
    await print(
      `${values.json ? JSON.stringify({ scenarios: scenarios.length, matched, mismatches, ms }) : lines.join('') + summary}\n`,
    );
    return mismatches.length > 0 ? 1 : 0;
  },
};

import { existsSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { createSolver, formatNumber, MeiroError, readScenarios, type Scenario, type Solver } from '../../index.ts';
import { goesAtAnyAngle } from '../../internal.ts';
import { about, loadMap, readBytes } from '../input.ts';
import { type Command, Refusal, searchOf, type Values } from '../options.ts';
import { print, progress } from '../terminal.ts';
import { noteUnusedTuning } from '../tuning.ts';

/** Published lengths have as few as two decimals. */
const TOLERANCE = 0.01;
const MOST_SHOWN = 20;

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
    if (goesAtAnyAngle(values.algorithm))
      throw new Refusal(`Published lengths are of paths in steps, and ${values.algorithm} goes at any angle.`);
    const bytes = await readBytes(file);
    const scenarios = await about(file, () => readScenarios(bytes));
    const report = progress('solving');
    const mismatches: { line: number; expected: number; found: number }[] = [];
    const skipped: { line: number; reason: string }[] = [];
    noteUnusedTuning([searchOf(values)]);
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
        if (!(error instanceof MeiroError)) throw error;
        skipped.push({ line, reason: error.message });
      }
      report((index + 1) / scenarios.length);
    }
    const run = scenarios.length - skipped.length;
    const matched = run - mismatches.length;
    const said = (cost: number): string => (cost === Infinity ? 'no path' : formatNumber(cost));
    const lines = [
      ...mismatches
        .slice(0, MOST_SHOWN)
        .map((each) => `line ${each.line}: published ${each.expected}, found ${said(each.found)}`),
      ...skipped.slice(0, MOST_SHOWN).map(({ line, reason }) => `line ${line}: skipped. ${reason}`),
      `${matched} of ${scenarios.length} scenarios match their published lengths${skipped.length > 0 ? `, ${skipped.length} skipped` : ''}; ${(ms / (run || 1)).toFixed(3)} ms each`,
    ];
    const figures = { scenarios: scenarios.length, matched, mismatches, skipped, ms };
    await print(`${values.json ? JSON.stringify(figures) : lines.join('\n')}\n`);
    return matched < scenarios.length ? 1 : 0;
  },
};

import { drawPath, formatNumber, type Point, type Result, type SolveOptions, solveLazily } from '../../index.ts';
import { counted, goesAtAnyAngle, isPlain } from '../../internal.ts';
import { loadMap } from '../input.ts';
import { cellsUnder } from '../lines.ts';
import { type Command, MAP_OPTIONS, searchOf, TUNING_OPTIONS } from '../options.ts';
import { routeInWords } from '../route.ts';
import { coloured, during, print, tell, withoutEscapes } from '../terminal.ts';
import { noteUnusedTuning } from '../tuning.ts';

const POINTS_A_PIECE = 10_000;

function summaryOf(result: Result<Iterable<Point>>): string {
  const effort = `${result.algorithm} examined ${formatNumber(result.examined)} cells in ${result.ms.toFixed(1)} ms`;
  if (result.cost === null) return `no path; ${effort}`;
  const without =
    result.startCost > 0 ? ` (${formatNumber(result.cost - result.startCost)} without the start cell)` : '';
  const steps = counted(result.steps, goesAtAnyAngle(result.algorithm) ? 'line' : 'step');
  if (!result.found)
    return `no path; the closest cell is at cost ${formatNumber(result.cost)}${without}, ${steps}; ${effort}`;
  return `cost ${formatNumber(result.cost)}${without}, ${steps}; ${effort}; promise: ${result.promise.message.text}`;
}

/** The path goes out in pieces, as it may have millions of points. */
async function printJson(result: Result<Iterable<Point>>): Promise<void> {
  const { found, cost, steps, path, examined, algorithm, ms } = result;
  const [before, after] = JSON.stringify({ found, cost, steps, path: [], examined, algorithm, ms }).split('[]');
  await print(`${before}[`);
  let piece = '';
  let count = 0;
  for (const [x, y] of path) {
    piece += `${count > 0 ? ',' : ''}[${x},${y}]`;
    if (++count % POINTS_A_PIECE !== 0) continue;
    if (!(await print(piece))) return;
    piece = '';
  }
  await print(`${piece}]${after}\n`);
}

export const solveCommand: Command = {
  operands: ['FILE|-'],
  about: 'print the map with the path drawn in $',
  options: ['algorithm', ...TUNING_OPTIONS, 'closest', 'path', ...MAP_OPTIONS, 'json'],
  examples: ['meiro solve maze.txt', 'meiro solve table.csv --algorithm astar --moves 8 --json'],
  async run([file], values): Promise<number> {
    const source = await loadMap(file, values);
    const options = { ...searchOf(values), closest: values.closest, path: values.path } as SolveOptions;
    const result = during('solving', () => solveLazily(source.map, options));
    noteUnusedTuning([searchOf(values)]);
    const { found } = result;
    if (values.json) await printJson(result);
    else {
      // Only a plain map's path may be too long to hold, and its marks show its order.
      const inLines = goesAtAnyAngle(result.algorithm) || options.path === 'smooth';
      const points = isPlain(source.map) && !inLines ? null : [...result.path];
      const route = points && routeInWords(source.map, points);
      const drawn = withoutEscapes(
        drawPath(source, points && inLines ? cellsUnder(source.map, points) : (points ?? result.path)),
      );
      await print(process.stdout.isTTY ? drawn.replace(/[$＄]+/g, (marks) => coloured(marks, 'red')) : drawn);
      if (process.stdout.isTTY && !drawn.endsWith('\n')) await print('\n');
      if (route) tell(withoutEscapes(`route: ${route}`));
      tell(summaryOf(result));
    }
    return found ? 0 : 1;
  },
};

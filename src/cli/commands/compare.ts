import { formatNumber, solveLazily, verdict, WALL } from '../../index.ts';
import { counted, goesAtAnyAngle, isPlain, promiseBeside } from '../../internal.ts';
import { loadMap } from '../input.ts';
import {
  type Command,
  FILE_OPTIONS,
  MAP_OPTIONS,
  Refusal,
  SETTING_OPTIONS,
  searchesOf,
  TUNING_OPTIONS,
  type Values,
} from '../options.ts';
import { during, print, table } from '../terminal.ts';
import { noteUnusedTuning } from '../tuning.ts';

const TRIAL_OPTIONS = ['generator', 'size', 'seed', 'seeds', ...SETTING_OPTIONS, 'csv'] as const;

async function compareOnMap(file: string, values: Values): Promise<number> {
  const { map } = await loadMap(file, values);
  const searches = searchesOf(values);
  const results = searches.map((search) => during(`running ${search.algorithm}`, () => solveLazily(map, search)));
  const entries = results.map(({ found, cost, steps, examined, promise }, index) => ({
    name: searches[index].algorithm as string,
    found,
    cost: cost ?? Infinity,
    steps: steps ?? 0,
    examined,
    promisesCheapest: promise.kind === 'cheapest',
    anyAngle: goesAtAnyAngle(searches[index].algorithm),
  }));
  const weight = map.cells.find((value) => value !== WALL);
  const oneWeight = isPlain(map) && map.cells.every((value) => value === weight || value === WALL);
  const sentences = verdict(entries, { oneWeight, moves: map.rules.moves }).map((message) => message.text);
  const names = entries.map(({ name }) => name);
  if (values.json) {
    const rows = results.map(({ path, promise, ...figures }) => ({
      ...figures,
      promise: promiseBeside(promise, names).text,
    }));
    await print(`${JSON.stringify({ results: rows, verdict: sentences })}\n`);
  } else {
    const figure = (value: number | null): string => (value === null ? '-' : formatNumber(value));
    const rows = results.map((result, index) => [
      names[index],
      figure(result.cost),
      entries[index].anyAngle && result.steps !== null ? counted(result.steps, 'line') : figure(result.steps),
      ...[result.examined, result.operations, result.peakQueue].map(figure),
      result.ms.toFixed(1),
      promiseBeside(result.promise, names).text,
    ]);
    const heading = ['algorithm', 'cost', 'steps', 'examined', 'operations', 'peak queue', 'ms', 'promise'];
    await print(`${table([heading, ...rows], (column) => column > 0 && column < 7)}\n${sentences.join(' ')}\n`);
  }
  return results.some(({ found }) => found) ? 0 : 1;
}

export const compareCommand: Command = {
  operands: ['[FILE]'],
  about: 'compare algorithms on a map, or over many generated maps',
  options: ['algorithms', ...TUNING_OPTIONS, ...MAP_OPTIONS, ...TRIAL_OPTIONS, 'json'],
  examples: [
    'meiro compare table.csv --algorithms bfs,dijkstra,astar',
    'meiro compare --generator terrain --size 64x64 --seeds 50 --csv',
  ],
  async run([file], values): Promise<number> {
    const inapplicable: readonly string[] = file === undefined ? FILE_OPTIONS : TRIAL_OPTIONS;
    const misplaced = inapplicable.find((name) => name in values);
    if (misplaced)
      throw new Refusal(`--${misplaced} does not apply ${file === undefined ? 'to generated maps' : 'to a FILE'}.`);
    noteUnusedTuning(searchesOf(values));
    if (file !== undefined) return compareOnMap(file, values);
    if (values.generator === undefined) throw new Refusal('compare needs a FILE, or --generator ID.');
    return (await import('./compare-seeds.ts')).compareOverSeeds(values.generator, values);
  },
};

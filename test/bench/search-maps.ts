import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSolver, generate, readMap, readScenarios } from 'meiro';
import { type GridMap, type Point, WALL } from '../../src/grid/map.ts';
import { diceOf, openPoint } from '../search/fixtures.ts';

export type Query = readonly [start: Point, goal: Point];

export interface Arena {
  readonly name: string;
  readonly map: GridMap;
  /** Each has a path. */
  queries(count: number): Query[];
}

function randomQueries(map: GridMap, count: number): Query[] {
  const dice = diceOf('queries');
  const distances = createSolver(map, { moves: 4 }).distances(map.start ?? openPoint(dice, map));
  const reachable = (): Point => {
    const point = openPoint(dice, map);
    return distances[point[1] * map.width + point[0]] < Infinity ? point : reachable();
  };
  return Array.from({ length: count }, () => [reachable(), reachable()]);
}

export function generatedArenas(): Arena[] {
  const recipes = [
    ['scatter', 512, { density: 0.2 }],
    ['caves', 512, {}],
    ['rooms', 512, { scale: 24 }],
    ['backtracker', 511, { braid: 0.1 }],
    ['caves', 128, {}],
  ] as const;
  return recipes.map(([id, side, settings]) => {
    const map = generate(id, { width: side, height: side, seed: 'bench', ...settings });
    return { name: `${id} ${side}`, map, queries: (count) => randomQueries(map, count) };
  });
}

/** A map's queries are spread evenly over its scenario file, which runs from the shortest to the longest. */
export function arenasIn(folder: string): Arena[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.map'));
  if (names.length === 0) throw new Error(`There is no .map file in ${folder}.`);
  return names.map((name) => {
    const map = readMap(readFileSync(join(folder, name)));
    const scenarioFile = join(folder, `${name}.scen`);
    if (!existsSync(scenarioFile)) return { name, map, queries: (count) => randomQueries(map, count) };
    const scenarios = readScenarios(readFileSync(scenarioFile))
      .filter(({ length }) => length > 0)
      .sort((a, b) => a.length - b.length);
    const queries = (count: number): Query[] =>
      Array.from({ length: count }, (_, turn) => {
        const { start, goal } = scenarios[Math.floor(((turn + 0.5) * scenarios.length) / count)];
        return [start, goal];
      });
    return { name, map, queries };
  });
}

export function withWeights(map: GridMap): GridMap {
  const dice = diceOf('weights');
  return { ...map, cells: map.cells.map((cell) => (cell === WALL ? WALL : 1 + dice.below(9))) };
}

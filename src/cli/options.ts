import { ALGORITHMS, GENERATORS, MOVE_RULES, type Point, type ReadOptions, type SearchOptions } from '../index.ts';

/** Bad input or usage: the command prints the message and exits with status 2. */
export class Refusal extends Error {}

/** A fixed port, because a browser keeps saved maps by origin. */
export const DEFAULT_PORT = 6346;

export interface Option {
  /** What help calls its value. A switch has none. */
  readonly value?: string;
  readonly about: string;
}

export const OPTIONS = {
  algorithm: { value: 'ID', about: Object.keys(ALGORITHMS).join(', ') },
  algorithms: { value: 'A,B', about: 'the algorithms to compare (default bfs,dijkstra)' },
  heuristic: { value: 'ID', about: 'auto, manhattan, octile, euclidean, chebyshev, landmarks' },
  weight: { value: 'N', about: 'multiply the heuristic; above 1 the path may not be the cheapest' },
  order: { value: 'RDLU', about: 'the order in which neighbours are tried' },
  flood: { about: 'go on past the goal until every reachable cell has its cost' },
  closest: { about: 'if no goal can be reached, lead as near to one as can be' },
  path: {
    value: 'steps|turns|smooth',
    about: 'every cell (default), only the corners, or cut those that a clear line allows',
  },
  moves: { value: 'M', about: MOVE_RULES.join(', ') },
  diagonal: { value: 'exact|same', about: 'a diagonal costs √2 times a straight step (default), or the same' },
  'turn-cost': { value: 'N', about: 'added for each quarter turn' },
  facing: { value: 'R|D|L|U', about: 'the direction at the start; without it the first step is no turn' },
  breaks: { value: 'N', about: 'how many steps may enter a wall' },
  visit: { value: 'nearest|all', about: 'end at the nearest goal (default), or reach every goal' },
  'unit-size': { value: 'N', about: 'the walker is a square of this side, placed by its top left cell' },
  start: { value: 'X,Y', about: 'the start, counted from 0,0 at top left' },
  goal: { value: 'X,Y', about: 'a goal; repeat it for several' },
  'count-start': { about: "count the start cell's own weight" },
  'no-count-start': { about: "leave out the start cell's own weight" },
  walls: { value: 'CHARS|none', about: 'the characters or values that are walls' },
  legend: {
    value: 'SYMBOLS=MEANING',
    about: 'wall, floor, a weight, start, goal, up, down, left, right, portal, key or door; repeatable',
  },
  case: { value: 'N', about: 'which map of a file that holds several, from 1' },
  layer: { value: 'NAME|N', about: 'which tile layer of a Tiled map' },
  json: { about: 'print JSON' },
  csv: { about: 'print CSV' },
  generator: { value: 'ID', about: Object.keys(GENERATORS).join(', ') },
  size: { value: 'WxH', about: 'the size of the map (default 41x41)' },
  seed: { value: 'TEXT', about: 'any text; the same seed gives the same map' },
  seeds: { value: 'N', about: 'how many maps to generate (default 20)' },
  min: { value: 'N', about: 'the lowest weight (shuffle, terrain)' },
  max: { value: 'N', about: 'the highest weight (shuffle, terrain)' },
  scale: { value: 'N', about: 'the size of features (terrain, rooms, dungeon)' },
  density: { value: 'SHARE', about: 'the share of walls (scatter, caves)' },
  braid: { value: 'SHARE', about: 'the share of dead ends opened into loops (mazes)' },
  branching: { value: 'SHARE', about: 'from winding at 0 to bushy at 1 (growing-tree)' },
  difficulty: { value: 'LEVEL', about: 'easy, medium or hard: choose among seeds made from the one given (mazes)' },
  over: { value: 'FILE', about: "lay the weights over this map's walls" },
  format: { value: 'ID', about: 'maze, csv, movingai, json, png, svg; sheet or answer (SVG to print)' },
  lossy: { about: 'write the map even if the format cannot hold all of it' },
  force: { about: 'overwrite the output file' },
  map: { value: 'FILE', about: 'the map, if it is not beside the scenario file' },
  base: { value: 'URL', about: `where the playground is served (default http://127.0.0.1:${DEFAULT_PORT}/)` },
  port: { value: 'N', about: `the port to serve on (default ${DEFAULT_PORT}; 0 picks a free one)` },
  'no-open': { about: 'do not open a browser' },
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export type Values = {
  readonly [Name in OptionName]?: Name extends 'goal' | 'legend'
    ? string[]
    : (typeof OPTIONS)[Name] extends { value: string }
      ? string
      : boolean;
};

export const RULE_OPTIONS = [
  'moves',
  'diagonal',
  'turn-cost',
  'facing',
  'breaks',
  'visit',
  'unit-size',
  'count-start',
  'no-count-start',
] as const;
export const FILE_OPTIONS = ['start', 'goal', 'walls', 'legend', 'case', 'layer'] as const;
export const MAP_OPTIONS = [...RULE_OPTIONS, ...FILE_OPTIONS] as const;
export const TUNING_OPTIONS = ['heuristic', 'weight', 'order', 'flood'] as const;
export const SETTING_OPTIONS = ['min', 'max', 'scale', 'density', 'braid', 'branching'] as const;

export interface Command {
  /** An operand in brackets may be left out. */
  readonly operands: readonly string[];
  readonly about: string;
  readonly options: readonly OptionName[];
  readonly examples: readonly string[];
  /** Resolves to the exit status. */
  run(operands: string[], values: Values): Promise<number>;
}

export function numberOf(name: OptionName, text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new Refusal(`--${name} takes a number, but found "${text}".`);
}

export function parsePoint(name: OptionName, text: string): Point {
  const found = /^\s*\(?(-?\d+)\s*,\s*(-?\d+)\)?\s*$/.exec(text);
  if (found) return [Number(found[1]), Number(found[2])];
  throw new Refusal(`--${name} takes X,Y, such as 3,4, but found "${text}".`);
}

/** The library checks the meanings. */
export function readOptionsOf(values: Values): ReadOptions {
  const legend = new Map<string, (string | number)[]>();
  for (const entry of values.legend ?? []) {
    const split = entry.lastIndexOf('=');
    if (split < 1) throw new Refusal(`--legend takes SYMBOLS=MEANING, such as '#=wall', but found "${entry}".`);
    const [symbols, meaning] = [entry.slice(0, split), entry.slice(split + 1)];
    legend.set(symbols, [...(legend.get(symbols) ?? []), /^\d+$/.test(meaning) ? Number(meaning) : meaning]);
  }
  return {
    walls: values.walls,
    legend: legend.size > 0 ? (Object.fromEntries(legend) as ReadOptions['legend']) : undefined,
    case: values.case === undefined ? undefined : numberOf('case', values.case),
    layer: values.layer,
  };
}

/** Where links lead. */
export function baseOf({ base = `http://127.0.0.1:${DEFAULT_PORT}/` }: Values): URL {
  if (/^https?:/i.test(base) && URL.canParse(base)) return new URL(base);
  throw new Refusal(`--base takes an http or https address, but found "${base}".`);
}

export function sizeOf(text = '41x41'): { width: number; height: number } {
  const found = /^(\d+)(?:[x×](\d+))?$/i.exec(text);
  if (found) return { width: Number(found[1]), height: Number(found[2] ?? found[1]) };
  throw new Refusal(`--size takes WxH, such as 41x21, but found "${text}".`);
}

export function generatorSettingsOf(values: Values): Record<string, number> {
  const given = SETTING_OPTIONS.filter((name) => values[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, numberOf(name, values[name] as string)]));
}

/** The library checks the ids and values. */
export function searchOf(values: Values, algorithm = values.algorithm): SearchOptions {
  const { heuristic, order, flood } = values;
  const weight = values.weight === undefined ? undefined : numberOf('weight', values.weight);
  return { algorithm, heuristic, order, flood, weight } as SearchOptions;
}

export function searchesOf(values: Values): SearchOptions[] {
  return (values.algorithms ?? 'bfs,dijkstra').split(',').map((algorithm) => searchOf(values, algorithm.trim()));
}

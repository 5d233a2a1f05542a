import { assertOptions, badArgument } from '../base/arguments.ts';
import type { Message } from '../base/message.ts';
import { type GridMap, type Point, samePoint } from '../grid/map.ts';
import { mergeRules, RULE_NAMES, type RuleOptions } from '../grid/rules.ts';
import { StepRules } from '../grid/step-rules.ts';
import { type SolveOptions, solverInPlace } from '../search/by-id.ts';
import { NO_PATH } from './claims.ts';
import { judge } from './judge.ts';
import { checkMessage } from './messages.ts';
import { listed } from './path.ts';
import { readAnswer } from './read/answer.ts';
import type { Answer } from './read/claim-list.ts';

const OPTIONS = [...RULE_NAMES, 'start', 'goal', 'goals'];

/** Rules, start and goals that are left out are the map's own. */
export type CheckOptions = RuleOptions & Pick<SolveOptions, 'start' | 'goal' | 'goals'>;

export interface CheckResult {
  readonly ok: boolean;
  /** The verdict, or the first fault. */
  readonly message: Message;
  /** Likely reasons for the fault, where the evidence fits one. */
  readonly causes: Message[];
  /** The lines that were read but not judged, such as timings. After a failure, the last is the rules that were assumed. */
  readonly notes: Message[];
  /** Where the first fault is. */
  readonly at: Point | null;
  /** The answer's path, as far as it was understood. */
  readonly path: Point[];
  /** A cheapest path. Empty when there is none. */
  readonly best: Point[];
  /** The answer's cost, if it has one. */
  readonly cost: number | null;
  /** Null when there is no path. */
  readonly bestCost: number | null;
}

function isPoint(point: unknown): point is Point {
  return Array.isArray(point) && point.length === 2 && point.every(Number.isInteger);
}

function readingsOf(given: unknown, map: GridMap): Answer[] {
  if (typeof given === 'string' || given instanceof Uint8Array) return readAnswer(given, map);
  if (given instanceof ArrayBuffer) return readAnswer(new Uint8Array(given), map);
  if (typeof given === 'number' && !Number.isNaN(given)) {
    return [{ claims: [{ kind: 'figure', measures: ['cost'], value: given, rounding: 0 }], notes: [] }];
  }
  if (!Array.isArray(given) || !given.every(isPoint)) {
    throw badArgument('the answer', 'text, bytes, an array of points or a number', given);
  }
  const path = listed(given.filter((point, at) => !samePoint(point, given[at - 1])));
  return [{ claims: [path.length > 0 ? { kind: 'points', path, named: false, costs: [] } : NO_PATH], notes: [] }];
}

/**
 * Judges every claim in a program's answer: a marked maze, points, moves, a table of distances, the total.
 * Any tied cheapest path passes. Throws a `MeiroError` if the answer cannot be read at all.
 */
export function checkPath(
  given: GridMap,
  answer: string | Uint8Array | readonly Point[] | number,
  options: CheckOptions = {},
): CheckResult {
  assertOptions(options, OPTIONS);
  const solver = solverInPlace(given, options);
  const { path: best, cost: bestCost } = solver.solve();
  const start = (options.start ?? given.start) as Point;
  const goals = options.goal ? [options.goal] : (options.goals ?? given.goals);
  const map = { ...given, start, goals, rules: mergeRules(given.rules, options) };
  const solved = { map, start, walk: new StepRules(map), solver, best, bestCost };
  const readings = readingsOf(answer, map).map(({ claims, notes }) => ({ finding: judge(solved, claims), notes }));
  const { finding, notes } = readings.find(({ finding }) => finding.ok) ?? readings[0];
  const { ok, message, causes = [], at = null, path = [], cost = null } = finding;
  const assumed = ok ? [] : [checkMessage('assumed', map.rules, map.tiles?.length ?? 0)];
  return { causes, at, path, cost, ok, message, notes: [...notes, ...assumed], best, bestCost };
}

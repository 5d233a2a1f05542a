import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { GridMap, Point } from '../grid/map.ts';
import { createSolver, type SolveOptions } from '../search/by-id.ts';
import { judgeMarks } from './judge-marks.ts';
import { judgeDistances, judgeTotal } from './judge-numbers.ts';
import { judgePath, readingsOfPoints, walk } from './judge-path.ts';
import { checkMessage } from './messages.ts';
import { type Answer, readAnswer } from './read-answer.ts';
import type { Finding, SolvedMap } from './solved-map.ts';

/** Rules, start and goals that are left out are the map's own. */
export type CheckOptions = Pick<SolveOptions, 'moves' | 'countStart' | 'start' | 'goal' | 'goals'>;

export interface CheckResult {
  readonly ok: boolean;
  /** The verdict, or the first fault. */
  readonly message: Message;
  /** Likely reasons for the fault, where the evidence fits one. */
  readonly causes: Message[];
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

function answerOf(given: string | Uint8Array | readonly Point[] | number, map: GridMap): Answer {
  if (typeof given === 'number' && !Number.isNaN(given))
    return { kind: 'total', total: given === -1 ? Infinity : given, rounding: 0 };
  if (!Array.isArray(given)) return readAnswer(given as string | Uint8Array, map);
  const isPoint = (point: unknown): boolean =>
    Array.isArray(point) && point.length === 2 && point.every(Number.isInteger);
  if (!given.every(isPoint)) throw new MeiroError(checkMessage('unreadable'));
  return given.length > 0 ? { kind: 'points', points: given } : { kind: 'total', total: Infinity, rounding: 0 };
}

function judge(solved: SolvedMap, answer: Answer): Finding {
  switch (answer.kind) {
    case 'total':
      return judgeTotal(solved, answer.total, answer.rounding);
    case 'reachable':
      return {
        ok: solved.bestCost !== null,
        message: checkMessage(solved.bestCost === null ? 'hasNoPath' : 'rightSomePath'),
      };
    case 'distances':
      return judgeDistances(solved, answer.table, answer.swapped, answer.rounding);
    case 'marks':
      return judgeMarks(solved, answer.marked);
    case 'points':
      return judgePath(solved, answer.points, () => readingsOfPoints(answer.points));
    case 'moves':
      return judgePath(solved, walk(solved.start, answer.letters), () => [
        [walk(solved.start, answer.letters, 'DULR'), checkMessage('upsideDown')],
        [walk(solved.start, answer.letters, 'LRUD'), checkMessage('swapped')],
      ]);
  }
}

/**
 * Judges a program's answer: the maze marked with `$`, points, `UDLR` moves, a table of distances, or the total.
 * Any tied cheapest path passes. Throws a `MeiroError` if the answer cannot be read at all.
 */
export function checkPath(
  given: GridMap,
  answer: string | Uint8Array | readonly Point[] | number,
  options: CheckOptions = {},
): CheckResult {
  const solver = createSolver(given, options);
  const { path: best, cost: bestCost, startCost } = solver.solve();
  const start = (options.start ?? given.start) as Point;
  const goals = options.goal ? [options.goal] : (options.goals ?? given.goals);
  const moves = `${options.moves ?? given.rules.moves}` as const;
  const map = { ...given, start, goals, rules: { moves, countStart: options.countStart ?? given.rules.countStart } };
  const finding = judge({ map, start, solver, best, bestCost, startCost }, answerOf(answer, map));
  return { causes: [], at: null, path: [], cost: null, ...finding, best, bestCost };
}

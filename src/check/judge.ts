import { type Point, samePoint } from '../grid/map.ts';
import { isPlain } from '../grid/rules.ts';
import type { Claim, ClaimOf } from './claims.ts';
import { judgeDistances } from './judge-distances.ts';
import { type FigureContext, judgeCostsAlong, judgeFigure, judgeReachable } from './judge-figures.ts';
import { judgeMarks } from './judge-marks.ts';
import { fitOf, judgePath } from './judge-path.ts';
import { judgeMarksByState } from './marks-by-state.ts';
import { checkMessage } from './messages.ts';
import { mapped, type Path, transposed } from './path.ts';
import { type Finding, isGoal, type SolvedMap } from './solved-map.ts';

/** The claims that say most are judged first, and give the verdict its words. */
const KINDS = ['points', 'moves', 'marks', 'distances', 'figure', 'reachable', 'start', 'goal'] as const;

type Orient = (point: Point) => Point;

const asWritten: Orient = (point) => point;

function judgePoints(solved: SolvedMap, claim: ClaimOf<'points'>, orient: Orient): Finding {
  const path = orient === asWritten ? claim.path : mapped(claim.path, orient);
  const fromZero = mapped(path, ([x, y]) => [x - 1, y - 1]);
  const [swapped, fromOne] = [checkMessage('swapped'), checkMessage('fromOne')];
  const finding = judgePath(solved, path, [
    [mapped(path, transposed), swapped],
    [fromZero, fromOne],
    [mapped(fromZero, transposed), swapped, fromOne],
  ]);
  const fault = finding.ok && judgeCostsAlong(solved, finding.path ?? [], claim.costs, orient);
  return fault ? { ...finding, ...fault } : finding;
}

function judgeMoves(solved: SolvedMap, offsets: Path): Finding {
  const [x, y] = solved.start;
  const placed = (steps: Path): Path => mapped(steps, (offset) => [x + offset[0], y + offset[1]]);
  return judgePath(solved, placed(offsets), [
    [placed(mapped(offsets, ([across, down]) => [across, -down])), checkMessage('upsideDown')],
    [placed(mapped(offsets, transposed)), checkMessage('swapped')],
  ]);
}

/** Null for a right claim that is no answer by itself. */
function judgeClaim(solved: SolvedMap, claim: Claim, context: FigureContext, rowFirst: boolean): Finding | null {
  const orient = rowFirst && 'named' in claim && !claim.named ? transposed : asWritten;
  switch (claim.kind) {
    case 'points':
      return judgePoints(solved, claim, orient);
    case 'moves':
      return judgeMoves(solved, claim.offsets);
    case 'marks':
      return (isPlain(solved.map) ? judgeMarks : judgeMarksByState)(solved, claim.marked);
    case 'distances':
      return judgeDistances(solved, claim.table, claim.swapped, claim.rounding);
    case 'figure':
      return judgeFigure(solved, claim, context);
    case 'reachable':
      return judgeReachable(solved, claim.reachable);
    case 'start':
    case 'goal': {
      const at = orient(claim.at);
      if (claim.kind === 'goal')
        return isGoal(solved.map, at) ? null : { ok: false, message: checkMessage('notGoal', at) };
      return samePoint(at, solved.start) ? null : { ok: false, message: checkMessage('notStart', at, solved.start) };
    }
  }
}

/** The first fault, or the verdict on the first claim. */
function judgeAll(solved: SolvedMap, claims: readonly Claim[], rowFirst: boolean): Finding {
  const points = claims.find((claim) => claim.kind === 'points')?.path.length;
  let first: Finding | null = null;
  for (const claim of claims) {
    const hasCost = claims.some((other) => other !== claim && other.kind === 'figure' && other.measures[0] === 'cost');
    const steps = first?.path && first.path.length - 1;
    const finding = judgeClaim(solved, claim, { steps, points, hasCost }, rowFirst);
    if (finding && !finding.ok) return { ...first, ...finding };
    first ??= finding;
  }
  return first as Finding;
}

/** Judges every claim. Points are read column first, unless they fit the map better row first. */
export function judge(solved: SolvedMap, given: readonly Claim[]): Finding {
  const claims = given.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const plain = judgeAll(solved, claims, false);
  const unnamed = claims.find((claim) => 'named' in claim && !claim.named);
  if (plain.ok || !unnamed) return plain;
  const other = judgeAll(solved, claims, true);
  if (other.ok) {
    const { path, cost = 0 } = other;
    return path && unnamed.kind === 'points'
      ? { ...other, message: checkMessage('cheapestRowFirst', cost, path.length - 1) }
      : other;
  }
  if (unnamed.kind !== 'points') return plain;
  // A finding about anything but the path shows that the path itself was right.
  const fit = (path: Path, { at }: Finding): number =>
    at ? Math.min(fitOf(solved, path), Number.MAX_VALUE) : Infinity;
  // One more legal step may be chance.
  const fitsBetter = fit(mapped(unnamed.path, transposed), other) > fit(unnamed.path, plain) + 1;
  return fitsBetter ? { ...other, causes: [...(other.causes ?? []), checkMessage('readRowFirst')] } : plain;
}

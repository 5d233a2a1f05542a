import type { Message } from '../base/message.ts';
import { pointOf, WALL } from '../grid/map.ts';
import { checkMessage } from './messages.ts';
import { agrees, type Finding, type SolvedMap, startMistake, stepCounter } from './solved-map.ts';

/** Cells beyond the goal may be left without a distance, as a search that stops there leaves them. */
export function judgeDistances(solved: SolvedMap, table: Float64Array, swapped: boolean, rounding: number): Finding {
  const { map, solver } = solved;
  const { width, height, cells } = map;
  const { goalCells } = solved.walk;
  const hasGoal = goalCells.some((cell) => table[cell] !== Infinity);
  /** The wrong cell nearest the start, where the mistake began, or -1. */
  const firstWrong = (right: Float64Array, given: (cell: number) => number): number => {
    const goalDistance = goalCells.reduce((least, goal) => Math.min(least, right[goal]), Infinity);
    let first = -1;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === WALL || agrees(given(cell), right[cell], rounding)) continue;
      const isFirstGoal = !hasGoal && right[cell] === goalDistance && goalCells.includes(cell);
      if (given(cell) === Infinity && right[cell] >= goalDistance && !isFirstGoal) continue;
      if (first < 0 || right[cell] < right[first]) first = cell;
    }
    return first;
  };
  const distances = solver.distances();
  const wrong = firstWrong(distances, (cell) => table[cell]);
  if (wrong < 0 && !swapped) return { ok: true, message: checkMessage('rightDistances') };
  if (swapped) {
    const causes = wrong < 0 ? [checkMessage('swapped')] : [];
    return { ok: false, message: checkMessage('otherSize', height, width, width, height), causes };
  }
  const explain = (): Message[] => {
    const { shift, cause } = startMistake(solved);
    if (firstWrong(distances, (cell) => table[cell] - shift) < 0) return [cause];
    const across = (cell: number): number => table[(cell % width) * width + Math.floor(cell / width)];
    if (width === height && firstWrong(distances, across) < 0) return [checkMessage('swapped')];
    return firstWrong(stepCounter(map).distances(), (cell) => table[cell]) < 0 ? [checkMessage('weightsIgnored')] : [];
  };
  const [at, given, right] = [pointOf(map, wrong), table[wrong], distances[wrong]];
  const message =
    given === Infinity
      ? checkMessage('missingDistance', at, right)
      : right === Infinity
        ? checkMessage('unreachable', at, given)
        : checkMessage('wrongDistance', at, given, right);
  return { ok: false, message, at, causes: explain() };
}

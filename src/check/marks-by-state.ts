import { MeiroError } from '../base/error.ts';
import { cellAt, contains, type Point, pointOf } from '../grid/map.ts';
import { offsetsOf } from '../grid/moves.ts';
import { judgePath } from './judge-path.ts';
import { checkMessage } from './messages.ts';
import { listed } from './path.ts';
import { type Finding, type SolvedMap, sameCost } from './solved-map.ts';
import { cheapestSteps, MOST_STEPS_TRIED, StateSearch } from './states.ts';

/** Of the cheapest walks in a search, one that passes every wanted cell, or null if there is none. */
function walkOverAll({ map, walk }: SolvedMap, search: StateSearch, wanted: Uint8Array, cost: number): Point[] | null {
  const passes = new Map<number, number>();
  const isOnWalk = new Uint8Array(search.count);
  const stack: { number: number; untried: number[] }[] = [];
  let left = wanted.reduce((sum, mark) => sum + mark, 0);
  const isNew = (cell: number): boolean => wanted[cell] === 1 && !passes.get(cell);
  const count = (number: number, change: 1 | -1): void => {
    const { cell } = search.stateOf(number);
    left -= Number(isNew(cell));
    passes.set(cell, (passes.get(cell) ?? 0) + change);
    left += Number(isNew(cell));
    isOnWalk[number] = Number(change > 0);
  };
  let next: number | undefined = search.first;
  for (let tried = 0; tried < MOST_STEPS_TRIED / 8; tried++) {
    if (next === undefined) count((stack.pop() as (typeof stack)[number]).number, -1);
    else if (!isOnWalk[next]) {
      count(next, 1);
      // The last is tried first: a new mark, and of those the nearest.
      const steps = cheapestSteps(walk, search, next).reverse();
      steps.sort((a, b) => Number(isNew(a.state.cell)) - Number(isNew(b.state.cell)));
      stack.push({ number: next, untried: steps.map(({ to }) => to) });
      if (left === 0 && walk.isFinished(search.stateOf(next)) && sameCost(search.costs[next], cost)) {
        return stack.map(({ number }) => pointOf(map, search.stateOf(number).cell));
      }
    }
    if (stack.length === 0) break;
    next = stack[stack.length - 1].untried.pop();
  }
  return null;
}

/** The way to where the marks can no longer be followed, with the forbidden step on to the next if there is one. */
function walkToFault({ map }: SolvedMap, search: StateSearch, allowed: Uint8Array, marked: Uint8Array): Point[] {
  const unreached = allowed.slice();
  const numbers = Array.from({ length: search.count }, (_, number) => number);
  for (const number of numbers) unreached[search.stateOf(number).cell] = 0;
  numbers.sort((a, b) => search.costs[a] - search.costs[b]);
  const { moves } = map.rules;
  for (const offsets of moves === '4' ? [offsetsOf('4'), offsetsOf('8')] : [offsetsOf(moves)]) {
    for (const number of numbers) {
      const [x, y] = pointOf(map, search.stateOf(number).cell);
      const beside = offsets.map(([across, down]): Point => [x + across, y + down]);
      const next = beside.find((point) => contains(map, point) && unreached[cellAt(map, point)]);
      if (next) return [...search.pathTo(number), next];
    }
  }
  const seen = new Set<number>();
  const firstVisits = numbers.filter((number) => seen.size < seen.add(search.stateOf(number).cell).size);
  const path = search.pathTo(firstVisits[firstVisits.length - 1]);
  const [x, y] = path[path.length - 1];
  const distance = (point: Point): number => Math.hypot(point[0] - x, point[1] - y);
  let nearest: Point | undefined;
  for (let cell = marked.indexOf(1); cell >= 0; cell = marked.indexOf(1, cell + 1)) {
    if (unreached[cell] && (!nearest || distance(pointOf(map, cell)) < distance(nearest))) nearest = pointOf(map, cell);
  }
  return nearest ? [...path, nearest] : path;
}

/** Marks under tiles and rules, where a path may jump or pass a mark twice. Markers and tiles need no mark. */
export function judgeMarksByState(solved: SolvedMap, marked: Uint8Array): Finding {
  const { map, start, walk, bestCost } = solved;
  const hasMarks = marked.includes(1);
  const [allowed, wanted] = [marked.slice(), marked.slice()];
  for (const { at, kind } of map.tiles ?? []) if (hasMarks || kind !== 'arrow') allowed[cellAt(map, at)] = 1;
  for (const marker of [start, ...map.goals]) [allowed[cellAt(map, marker)], wanted[cellAt(map, marker)]] = [1, 0];
  const search = new StateSearch(solved, Infinity, (cell) => allowed[cell] === 1);
  if (!search.isComplete) throw new MeiroError(checkMessage('tooManyStates'));
  let end = -1;
  for (let number = 0; number < search.count; number++) {
    if (walk.isFinished(search.stateOf(number)) && (end < 0 || search.costs[number] < search.costs[end])) end = number;
  }
  const isCheapest = end >= 0 && sameCost(search.costs[end], bestCost);
  if (!hasMarks && !isCheapest) {
    if (bestCost === null) return { ok: true, message: checkMessage('rightNoPath') };
    throw new MeiroError(checkMessage('noMarks'));
  }
  if (end < 0) return judgePath(solved, listed(walkToFault(solved, search, allowed, marked)));
  const whole = walkOverAll(solved, search, wanted, search.costs[end]);
  const path = whole ?? search.pathTo(end);
  for (const point of path) wanted[cellAt(map, point)] = 0;
  if (!isCheapest || !wanted.includes(1)) return judgePath(solved, listed(path));
  const at = pointOf(map, wanted.indexOf(1));
  return { ok: false, message: checkMessage('strayMark', at), at, path };
}

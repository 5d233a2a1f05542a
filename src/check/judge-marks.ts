import { MeiroError } from '../base/error.ts';
import { cellAt, contains, type Point, pointOf, WALL } from '../grid/map.ts';
import { offsetsOf } from '../grid/moves.ts';
import { solve } from '../search/by-id.ts';
import { judgePath } from './judge-path.ts';
import { checkMessage } from './messages.ts';
import { listed } from './path.ts';
import { type Finding, isGoal, type SolvedMap, sameCost } from './solved-map.ts';

const MOST_RETREATS = 100_000;
/** Straight steps come first, so that marks are not cut short across their own corners. */
const STEPS = offsetsOf('8');

/** Marks have no order, so this looks for one: a walk over every mark to a goal, or else the longest it meets. */
function orderOf({ map, start, walk }: SolvedMap, marked: Uint8Array, onlyLegal: boolean): Point[] {
  const left = marked.slice();
  const goals = new Set(walk.goalCells);
  for (const cell of [cellAt(map, start), ...goals]) left[cell] = 0;
  const wanted = left.reduce((sum, mark) => sum + mark, 1);
  const [path, tried] = [[start], [0]];
  let longest: Point[] = [];
  for (let retreats = 0; path.length > 0 && retreats < MOST_RETREATS; ) {
    const from = path[path.length - 1];
    const step = STEPS[tried[tried.length - 1]++];
    if (!step) {
      if (path.length > longest.length) longest = [...path];
      left[cellAt(map, from)] = 1;
      path.pop();
      tried.pop();
      retreats++;
      continue;
    }
    const to: Point = [from[0] + step[0], from[1] + step[1]];
    if (!contains(map, to) || (onlyLegal && walk.obstacle(walk.start(from), to))) continue;
    if (path.length === wanted && goals.has(cellAt(map, to))) return [...path, to];
    if (!left[cellAt(map, to)]) continue;
    left[cellAt(map, to)] = 0;
    path.push(to);
    tried.push(0);
  }
  return longest;
}

/** Marks on a plain map, where a path passes each cell once and the solver can follow millions of them. */
export function judgeMarks(solved: SolvedMap, marked: Uint8Array): Finding {
  const { map, start, bestCost } = solved;
  const ends = [start, ...map.goals].map((point) => cellAt(map, point));
  const cells = new Uint16Array(marked.length).fill(WALL);
  for (let cell = 0; cell < cells.length; cell++) if (marked[cell]) cells[cell] = map.cells[cell];
  for (const cell of ends) cells[cell] = map.cells[cell];
  const firstOff = (path: readonly Point[]): number => {
    const left = marked.slice();
    for (const cell of ends) left[cell] = 0;
    for (const point of path) left[cellAt(map, point)] = 0;
    return left.indexOf(1);
  };
  const judge = (path: Point[]): Finding => judgePath(solved, listed(path));

  // Unmarked cells are walls here, and must not forbid a diagonal.
  const within = solve({ ...map, cells }, { moves: map.rules.moves === '4' ? '4' : '8-squeeze' });
  const direct = within.found ? judge(within.path) : null;
  if (direct?.ok && firstOff(within.path) < 0) return direct;
  if (!marked.includes(1)) {
    if (bestCost === null) return { ok: true, message: checkMessage('rightNoPath') };
    throw new MeiroError(checkMessage('noMarks'));
  }

  const legal = orderOf(solved, marked, true);
  if (isGoal(map, legal[legal.length - 1])) return judge(legal);
  if (within.found && sameCost(direct?.cost ?? Number.NaN, within.cost)) {
    const at = pointOf(map, firstOff(within.path));
    if (firstOff(within.path) >= 0) return { ok: false, message: checkMessage('strayMark', at), at, path: within.path };
  }
  const loose = orderOf(solved, marked, false);
  const finding = judge(loose.length > legal.length ? loose : legal);
  const last = finding.at as Point;
  const distance = ([x, y]: Point): number => Math.hypot(x - last[0], y - last[1]);
  if (finding.message.code !== 'check.stopsShort' || firstOff(finding.path ?? []) < 0) return finding;
  const walked = new Set(finding.path?.map((point) => cellAt(map, point)));
  let next: Point = [Infinity, Infinity];
  for (let cell = marked.indexOf(1); cell >= 0; cell = marked.indexOf(1, cell + 1)) {
    if (!walked.has(cell) && distance(pointOf(map, cell)) < distance(next)) next = pointOf(map, cell);
  }
  return { ...finding, message: checkMessage('gap', last, next) };
}

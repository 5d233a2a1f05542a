import { type Point, WALL } from '../grid/map.ts';
import type { Draft } from './draft.ts';
import type { Family } from './family.ts';

/** One way to make a draft simpler: it has `count` things that could go, and `without` takes a run of them away. */
type Reduction = (draft: Draft) => { readonly count: number; without(from: number, to: number): Draft };

/** A heavy cell is tried at no more than this many lighter weights. */
const MOST_LIGHTER_WEIGHTS = 9;

/** An end on a line that goes moves to the next one. */
function withoutLines(draft: Draft, axis: 0 | 1, from: number, to: number): Draft {
  const { width, height } = draft;
  const stays = (line: number): boolean => line < from || line >= to;
  const moved = <Placed extends { at: Point }>(one: Placed): Placed => {
    const line = one.at[axis] < from ? one.at[axis] : Math.max(from, one.at[axis] - (to - from));
    return { ...one, at: axis === 0 ? [line, one.at[1]] : [one.at[0], line] };
  };
  return {
    width: axis === 0 ? width - (to - from) : width,
    height: axis === 1 ? height - (to - from) : height,
    cells: draft.cells.filter((_, cell) => stays(axis === 0 ? cell % width : Math.floor(cell / width))),
    tiles: draft.tiles.filter(({ at }) => stays(at[axis])).map(moved),
    ends: draft.ends.map(moved),
  };
}

function lines(axis: 0 | 1, inset: number): Reduction {
  return (draft) => ({
    count: (axis === 0 ? draft.width : draft.height) - 2 * inset,
    without: (from, to) => withoutLines(draft, axis, from + inset, to + inset),
  });
}

/** A row and a column at once, which is the only way for a square to shrink. Each pair counts as one thing. */
function crosses(inset: number): Reduction {
  return (draft) => {
    const side = draft.width - 2 * inset;
    return {
      count: side * side,
      without(from): Draft {
        const [x, y] = [(from % side) + inset, Math.floor(from / side) + inset];
        return withoutLines(withoutLines(draft, 0, x, x + 1), 1, y, y + 1);
      },
    };
  };
}

function cellsTo(weight: number, isReplaced: (value: number) => boolean): Reduction {
  return (draft) => {
    const places = [...draft.cells.keys()].filter((cell) => isReplaced(draft.cells[cell]));
    return {
      count: places.length,
      without(from, to): Draft {
        const cells = draft.cells.slice();
        for (const cell of places.slice(from, to)) cells[cell] = weight;
        return { ...draft, cells };
      },
    };
  };
}

const tiles: Reduction = (draft) => ({
  count: draft.tiles.length,
  without: (from, to) => ({ ...draft, tiles: draft.tiles.toSpliced(from, to - from) }),
});

const spareGoals: Reduction = (draft) => {
  const isSpare = draft.ends.length > 2 && draft.ends[1].anchor.includes(null);
  return {
    count: isSpare ? draft.ends.length - 1 : 0,
    without: (from, to) => ({
      ...draft,
      ends: draft.ends.toSpliced(1 + from, Math.min(to - from, draft.ends.length - 2)),
    }),
  };
};

/** Takes away long runs first, then shorter ones. Resolves to the same draft if nothing could go. */
async function reduce(
  given: Draft,
  reduction: Reduction,
  stillFails: (draft: Draft) => Promise<boolean>,
): Promise<Draft> {
  let draft = given;
  let things = reduction(draft);
  for (let run = things.count; run > 0; run >>= 1) {
    for (let from = 0; from < things.count; ) {
      const simpler = things.without(from, Math.min(from + run, things.count));
      if (await stillFails(simpler)) [draft, things] = [simpler, reduction(simpler)];
      else from += run;
    }
  }
  return draft;
}

/** Simplifies a failing draft until no single row, column, goal, tile, wall or weight can go. */
export async function shrink(
  { closed, square, weights }: Family,
  failing: Draft,
  stillFails: (draft: Draft) => Promise<boolean>,
): Promise<Draft> {
  const inset = Number(closed);
  const [plain, ...others] = weights;
  const lighter = others.filter((_, index) => index % Math.ceil(others.length / MOST_LIGHTER_WEIGHTS) === 0);
  const coarse = [
    ...(square ? [crosses(inset)] : [lines(1, inset), lines(0, inset)]),
    spareGoals,
    tiles,
    cellsTo(plain, (value) => value !== plain),
  ];
  const fine = lighter.map((weight) => cellsTo(weight, (value) => value > weight && value !== plain && value !== WALL));
  for (let draft = failing; ; ) {
    const before = draft;
    for (const reduction of coarse) draft = await reduce(draft, reduction, stillFails);
    if (draft === before) for (const reduction of fine) draft = await reduce(draft, reduction, stillFails);
    if (draft === before) return draft;
  }
}

import {
  type CellGrid,
  cellAt,
  clamp,
  contains,
  type GridMap,
  type Point,
  pointOf,
  type Tile,
  type TileFace,
  WALL,
} from '../grid/map.ts';
import { StepRules } from '../grid/step-rules.ts';
import { sameFace, setTiles } from '../grid/tiles.ts';
import { type End, type Family, isOnBorder } from './family.ts';

/** A map being made or shrunk. It may be changed freely, as `finish` restores what its family demands. */
export interface Draft extends CellGrid {
  readonly tiles: readonly Tile[];
  readonly ends: readonly End[];
}

function placeOf({ closed }: Family, { width, height }: Draft, { at, anchor }: End): Point {
  const inset = Number(closed);
  const along = (axis: 0 | 1, side: number): number => {
    const held = anchor[axis];
    return held === null ? clamp(at[axis], inset, side - 1 - inset) : held < 0 ? side + held : held;
  };
  return [along(0, width), along(1, height)];
}

/** Leaves out a portal with no partner, and a door whose key the sample has but this map lacks. */
function withoutStrays(family: Family, tiles: readonly Tile[]): Tile[] {
  const sampled = [...family.tiles, ...family.ends.map(({ content }) => content)].flatMap((one) => one?.tile ?? []);
  return tiles.filter((tile) => {
    if (tile.kind === 'portal') return tiles.some((other) => other !== tile && sameFace(other, tile));
    if (tile.kind !== 'door') return true;
    const isKey = (face: TileFace): boolean => sameFace(face, { kind: 'key', label: tile.label });
    return tiles.some(isKey) || !sampled.some(isKey);
  });
}

/** The draft as a map of its family, or null if it has no room for its ends or is of the wrong shape. */
export function finish(family: Family, draft: Draft): GridMap | null {
  const { width, height } = draft;
  const { closed, square, weights, rules } = family;
  if (Math.min(width, height) < (closed ? 3 : 1) || (square && width !== height)) return null;
  const points = draft.ends.map((end) => placeOf(family, draft, end));
  const taken = new Set(points.map((at) => cellAt(draft, at)));
  if (taken.size < points.length || !points.every((at) => contains(draft, at))) return null;

  const isBorder = (at: Point): boolean => closed && isOnBorder(draft, at);
  const cells = draft.cells.map((value, cell) => (closed && isBorder(pointOf(draft, cell)) ? WALL : value));
  const tiles = withoutStrays(family, [
    ...draft.tiles.filter(({ at }) => !isBorder(at) && !taken.has(cellAt(draft, at))),
    ...draft.ends.flatMap(({ content }, index) => (content?.tile ? [{ ...content.tile, at: points[index] }] : [])),
  ]).sort((a, b) => cellAt(draft, a.at) - cellAt(draft, b.at));
  for (const tile of tiles) {
    cells[cellAt(draft, tile.at)] = family.tiles.find((kind) => sameFace(kind.tile, tile))?.weight ?? weights[0];
  }
  for (const [index, { content }] of draft.ends.entries()) {
    const cell = cellAt(draft, points[index]);
    cells[cell] = content?.weight ?? (cells[cell] === WALL ? weights[0] : cells[cell]);
  }
  const map: GridMap = { width, height, cells, start: points[0], goals: points.slice(1), rules };
  setTiles(map, tiles);
  if ((rules.unitSize ?? 1) === 1) return map;
  const walk = new StepRules(map);
  return points.every((at) => walk.weightAt(at) !== WALL) ? map : null;
}

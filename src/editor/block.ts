import { type CellGrid, type Direction, type GridMap, MAX_SIDE, type Rect, type Tile } from '../grid/map.ts';
import { directionOf, STRAIGHT_OFFSETS } from '../grid/moves.ts';
import { rectAt, rectContains, unionRect } from '../grid/rect.ts';
import { sameFace } from '../grid/tiles.ts';
import { crop, type Transform } from './cell-grid.ts';

/** A rectangle of cells with the tiles on them, measured from its top left. */
export type Block = CellGrid & Pick<GridMap, 'tiles'>;

const NO_TILES: readonly Tile[] = [];

function blockOf(grid: CellGrid, tiles: readonly Tile[] | undefined): Block {
  return tiles?.length ? { ...grid, tiles } : grid;
}

/** The tiles that lie in `rect`, measured from its top left. */
export function tilesIn({ tiles = [] }: Block, rect: Rect): Tile[] {
  return tiles
    .filter(({ at }) => rectContains(rect, at))
    .map((tile) => ({ ...tile, at: [tile.at[0] - rect.x, tile.at[1] - rect.y] }));
}

/** As `crop`, with the tiles. */
export function cropBlock(source: Block, rect: Rect, into?: Uint16Array): Block {
  return blockOf(crop(source, rect, into), tilesIn(source, rect));
}

/** The map with this block's size, cells and tiles in place of its own. */
export function withBlock({ start, goals, rules }: GridMap, { width, height, cells, tiles }: Block): GridMap {
  const map = { width, height, cells, start, goals, rules };
  return tiles ? { ...map, tiles } : map;
}

export function transformDirection(direction: Direction, transform: Transform): Direction {
  // The middle of one cell stays where it is, so an offset from it moves as a point does.
  return directionOf(...transform.point(STRAIGHT_OFFSETS[direction], { width: 1, height: 1 })) as Direction;
}

/** Arrows turn with their cells. */
export function transformBlock(block: Block, transform: Transform): Block {
  const tiles = block.tiles?.map((tile): Tile => {
    const at = transform.point(tile.at, block);
    return tile.kind === 'arrow' ? { ...tile, at, to: transformDirection(tile.to, transform) } : { ...tile, at };
  });
  return blockOf(transform.grid(block), tiles);
}

/** The rectangle round the cells where two lists of tiles differ, whatever their order. Null if they do not. */
export function changedTiles(before: readonly Tile[] = NO_TILES, after: readonly Tile[] = NO_TILES): Rect | null {
  if (before === after) return null;
  // Most edits keep the head of the list.
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept++;
  const keyOf = ({ at }: Tile): number => at[1] * MAX_SIDE + at[0];
  const removed = new Map<number, Tile>();
  for (const tile of before.slice(kept)) removed.set(keyOf(tile), tile);
  let changed: Rect | null = null;
  const include = ({ at }: Tile): void => {
    if (!changed || !rectContains(changed, at)) changed = unionRect(changed, rectAt(at));
  };
  for (const tile of after.slice(kept)) {
    const earlier = removed.get(keyOf(tile));
    removed.delete(keyOf(tile));
    if (!earlier || !sameFace(earlier, tile)) include(tile);
  }
  removed.forEach(include);
  return changed;
}

import { cellAt, contains, type Point, type Rect } from '../grid/map.ts';
import { rectBetween } from '../grid/rect.ts';
import type { Edit } from './edit.ts';
import type { ToolSettings } from './gesture.ts';
import { layTiles } from './ink.ts';
import { markersOf } from './markers.ts';
import { Region, WORD_CELLS } from './region.ts';

const ALL_BITS = -1;

function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** Returns the region's bounds. */
function paintRegion({ state, patch }: Edit, region: Region, value: number): Rect {
  const { width, cells } = state.map;
  const { first, last } = region;
  let leftmost = width;
  let rightmost = 0;
  for (let word = first; word <= last; word++) {
    let bits = region.membersOf(word);
    if (bits === 0) continue;
    const x = region.leftOf(word);
    const y = region.rowOf(word);
    const left = x + highestBit(bits & -bits);
    const right = x + highestBit(bits);
    patch.saveSpan(y, left, right);
    leftmost = Math.min(leftmost, left);
    rightmost = Math.max(rightmost, right);
    const firstCell = y * width + x;
    if (bits === ALL_BITS) cells.fill(value, firstCell, firstCell + WORD_CELLS);
    else for (; bits !== 0; bits &= bits - 1) cells[firstCell + highestBit(bits & -bits)] = value;
  }
  return rectBetween([leftmost, region.rowOf(first)], [rightmost, region.rowOf(last)]);
}

/** Inks the cell at a point, and all of the same value that join it by edges. A wall skips the markers. */
export function floodFill(edit: Edit, at: Point, { value, tile, erase }: ToolSettings): void {
  const { map } = edit.state;
  if (!contains(map, at)) return;
  if (tile && !erase) {
    layTiles(edit, new Region(map, at).points(), tile);
    return;
  }
  const isChanged = map.cells[cellAt(map, at)] !== value;
  if (!isChanged && !(erase && map.tiles)) return;
  const region = new Region(map, at);
  if (isChanged) edit.keepingOpen(markersOf(map), () => edit.noteWritten(paintRegion(edit, region, value)));
  if (erase) edit.removeTiles((point) => region.has(point));
  else edit.removeWalledTiles();
}

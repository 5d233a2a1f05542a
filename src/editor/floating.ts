import { clamp, FLOOR, type Point, type Size } from '../grid/map.ts';
import { isOpen } from '../grid/moves.ts';
import { rectAt, rectContains } from '../grid/rect.ts';
import { cropBlock } from './block.ts';
import type { Edit } from './edit.ts';
import { erase } from './ink.ts';
import { markersOf, relocateBlocked } from './markers.ts';
import type { Selection, SelectionContent } from './state.ts';

/** Takes the selection's content off the map, leaving floor or, if it was already floating, what it covered. */
export function lift(edit: Edit, { rect, floating }: Selection): SelectionContent {
  if (floating) {
    edit.stamp(floating.under, [rect.x, rect.y], []);
    return floating;
  }
  const { map } = edit.state;
  const block = cropBlock(map, rect);
  const carried = markersOf(map).map((marker): Point | null =>
    marker && rectContains(rect, marker) ? [marker[0] - rect.x, marker[1] - rect.y] : null,
  );
  erase(edit, [rect]);
  return { block, carried };
}

/**
 * Puts content down as the floating selection, as near to a point as leaves some of it on the map. `spare` is memory of
 * the content's size that nothing needs any more.
 */
export function putDown(edit: Edit, { block, carried }: SelectionContent, at: Point, spare?: Uint16Array): void {
  const { map } = edit.state;
  const { width, height } = block;
  const x = clamp(at[0], 1 - width, map.width - 1);
  const y = clamp(at[1], 1 - height, map.height - 1);
  const rect = { x, y, width, height };
  const under = cropBlock(map, rect, spare);
  const staying = markersOf(map).map((marker, i) => (carried[i] ? null : marker));
  edit.stamp(block, [x, y], staying);

  const moved = carried.map((marker): Point | null => marker && [marker[0] + x, marker[1] + y]);
  const landed = relocateBlocked(map, moved, staying);
  const walledIn = landed.filter((marker) => marker !== null).filter((marker) => !isOpen(map, marker));
  edit.paint(walledIn.map(rectAt), FLOOR);
  edit.setMarkers(staying.map((marker, i) => landed[i] ?? marker));
  edit.state.selection = { rect, floating: { block, carried, under } };
}

/** The nearest top left at which a block shows as much of itself as the map has room for. */
export function mostlyOnMap([x, y]: Point, block: Size, map: Size): Point {
  const place = (position: number, slack: number): number => clamp(position, Math.min(0, slack), Math.max(0, slack));
  return [place(x, map.width - block.width), place(y, map.height - block.height)];
}

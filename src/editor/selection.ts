import { contains, type Point, type Rules, WALL } from '../grid/map.ts';
import { clipRect, rectBetween, rectContains, rowsOf, wholeOf } from '../grid/rect.ts';
import { tileLimitFault } from '../grid/validate.ts';
import { type Block, changedTiles, cropBlock, transformBlock, transformDirection, withBlock } from './block.ts';
import { sameCells, sameSize, TRANSFORMS, type Transform } from './cell-grid.ts';
import type { Edit } from './edit.ts';
import type { Editor } from './editor.ts';
import { lift, mostlyOnMap, putDown } from './floating.ts';
import { type Gesture, gestureOf } from './gesture.ts';
import { erase } from './ink.ts';
import { type Markers, markersOf, startAndGoals } from './markers.ts';
import type { Selection } from './state.ts';

/** Inside the selection, drags its content. Elsewhere, drags out a new one; a mere click there only deselects. */
export function beginSelecting(edit: Edit, at: Point): Gesture {
  const { state } = edit;
  const held = state.selection;
  return gestureOf(edit, at, (to, from) => {
    const justPressed = to === from;
    if (held && rectContains(held.rect, at)) {
      const place: Point = [held.rect.x + to[0] - at[0], held.rect.y + to[1] - at[1]];
      const current = state.selection as Selection;
      // History may hold the selection as it was pressed, but none of the stops on the way.
      const spare = current === held ? undefined : current.floating?.under.cells;
      if (!justPressed) putDown(edit, lift(edit, current), place, spare);
    } else {
      const rect = held && justPressed ? null : clipRect(rectBetween(at, to), state.map);
      state.selection = rect && { rect, floating: null };
    }
  });
}

export function selectAll(editor: Editor<unknown>): void {
  editor.apply(({ state }) => {
    state.selection = { rect: wholeOf(state.map), floating: null };
  });
}

export function deselect(editor: Editor<unknown>): void {
  if (!editor.selection) return;
  editor.apply(({ state }) => {
    state.selection = null;
  });
}

/** The selected cells as they show on the map. */
export function copySelection({ map, selection }: Editor<unknown>): Block | null {
  return selection && cropBlock(map, selection);
}

/** Leaves floor or, under content that was moved or pasted, what was there before. The markers stay. */
export function deleteSelection(editor: Editor<unknown>): void {
  editor.apply((edit) => {
    const { map, selection } = edit.state;
    if (!selection) return;
    const { rect, floating } = selection;
    if (!floating) return erase(edit, [rect]);
    edit.stamp(floating.under, [rect.x, rect.y], markersOf(map));
    edit.state.selection = null;
  });
}

/** The block becomes the selection, with its top left as near to `at` as keeps it on the map. */
export function paste(editor: Editor<unknown>, block: Block, at: Point): void {
  const content = { block: cropBlock(block, wholeOf(block)), carried: [] };
  editor.apply((edit) => {
    // The tiles that it covers count too, since moving it on uncovers them.
    const fault = tileLimitFault([...(editor.map.tiles ?? []), ...(block.tiles ?? [])]);
    if (fault) edit.refuse(fault);
    else putDown(edit, content, mostlyOnMap(at, block, editor.map));
  });
}

/** A walker of several cells is placed by its top left one, so a marker moves to the new top left of its square. */
function transformMarkers(markers: Markers, source: Block, transform: Transform, { unitSize = 1 }: Rules): Markers {
  return markers.map((marker) => {
    if (!marker) return null;
    if (unitSize === 1) return transform.point(marker, source);
    const square = { x: marker[0], y: marker[1], width: unitSize, height: unitSize };
    const far: Point = [square.x + unitSize - 1, square.y + unitSize - 1];
    const fits = contains(source, far) && rowsOf(source, square).every((row) => !row.includes(WALL));
    const { x, y } = rectBetween(transform.point(marker, source), transform.point(fits ? far : marker, source));
    return [x, y];
  });
}

function transformMap(edit: Edit, transform: Transform): void {
  const { map, selection } = edit.state;
  const block = transformBlock(map, transform);
  const markers = transformMarkers(markersOf(map), map, transform, map.rules);
  const { facing } = map.rules;
  const rules = facing ? { ...map.rules, facing: transformDirection(facing, transform) } : map.rules;
  if (sameCells(block, map)) {
    edit.setMarkers(markers);
    if (changedTiles(map.tiles, block.tiles)) edit.setTiles(block.tiles);
    map.rules = rules;
    return;
  }
  edit.replaceMap({ ...withBlock(map, block), ...startAndGoals(markers), rules });
  if (selection) edit.state.selection = { rect: wholeOf(block), floating: null };
}

function transformContent(edit: Edit, selection: Selection, transform: Transform): void {
  const { rect, beforeTurn } = selection;
  const content = lift(edit, selection);
  const block = transformBlock(content.block, transform);
  const carried = transformMarkers(content.carried, content.block, transform, edit.state.map.rules);
  const turned = !sameSize(block, rect);
  const shift = Math.trunc((rect.width - block.width) / 2);
  const corner: Point = [rect.x, rect.y];
  const centred = mostlyOnMap([rect.x + shift, rect.y - shift], block, edit.state.map);
  putDown(edit, { block, carried }, turned ? (beforeTurn ?? centred) : corner);
  if (turned !== Boolean(beforeTurn))
    edit.state.selection = { ...(edit.state.selection as Selection), beforeTurn: beforeTurn ?? corner };
}

function transformSelection(editor: Editor<unknown>, transform: Transform): void {
  editor.apply((edit) => {
    const { map, selection } = edit.state;
    if (selection && (selection.floating || !sameSize(selection.rect, map)))
      transformContent(edit, selection, transform);
    else transformMap(edit, transform);
  });
}

/** Mirrors the selection or, with none, the whole map. Markers and tiles inside go with their cells. */
export function flipSelection(editor: Editor<unknown>, direction: 'horizontal' | 'vertical'): void {
  transformSelection(editor, TRANSFORMS[direction]);
}

/** Turns the selection or, with none, the whole map a quarter clockwise. Markers and tiles inside go with their cells. */
export function rotateSelection(editor: Editor<unknown>): void {
  transformSelection(editor, TRANSFORMS.clockwise);
}

import { type CellGrid, FLOOR, type Point } from '../grid/map.ts';
import { clipRect, rectBetween, rectContains, wholeOf } from '../grid/rect.ts';
import type { Edit } from './edit.ts';
import type { Editor } from './editor.ts';
import { lift, mostlyOnMap, putDown } from './floating.ts';
import { follow, type Gesture } from './gesture.ts';
import { markersOf, startAndGoals } from './markers.ts';
import type { Selection } from './state.ts';
import { crop, sameCells, sameSize, TRANSFORMS, type Transform } from './tiles.ts';

/** Inside the selection, drags its content. Elsewhere, drags out a new one; a mere click there only deselects. */
export function beginSelecting(edit: Edit, at: Point): Gesture {
  const { state } = edit;
  const held = state.selection;
  return follow(edit, at, (to, from) => {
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
export function copySelection({ map, selection }: Editor<unknown>): CellGrid | null {
  return selection && crop(map, selection);
}

/** Leaves floor or, under content that was moved or pasted, what was there before. The markers stay. */
export function deleteSelection(editor: Editor<unknown>): void {
  editor.apply((edit) => {
    const { map, selection } = edit.state;
    if (!selection) return;
    const { rect, floating } = selection;
    if (!floating) return edit.paint([rect], FLOOR);
    edit.stamp(floating.under, [rect.x, rect.y], markersOf(map));
    edit.state.selection = null;
  });
}

/** The tiles become the selection, with their top left as near to `at` as keeps them on the map. */
export function paste(editor: Editor<unknown>, tiles: CellGrid, at: Point): void {
  const content = { tiles: crop(tiles, wholeOf(tiles)), carried: [] };
  editor.apply((edit) => putDown(edit, content, mostlyOnMap(at, tiles, editor.map)));
}

function transformMap(edit: Edit, transform: Transform): void {
  const { map, selection } = edit.state;
  const tiles = transform.tiles(map);
  const markers = markersOf(map).map((marker) => marker && transform.point(marker, map));
  if (sameCells(tiles, map)) {
    edit.setMarkers(markers);
    return;
  }
  edit.replaceMap({ ...map, ...tiles, ...startAndGoals(markers) });
  if (selection) edit.state.selection = { rect: wholeOf(tiles), floating: null };
}

function transformBlock(edit: Edit, selection: Selection, transform: Transform): void {
  const { rect, beforeTurn } = selection;
  const content = lift(edit, selection);
  const tiles = transform.tiles(content.tiles);
  const carried = content.carried.map((marker) => marker && transform.point(marker, rect));
  const turned = !sameSize(tiles, rect);
  const shift = Math.trunc((rect.width - tiles.width) / 2);
  const corner: Point = [rect.x, rect.y];
  const centred = mostlyOnMap([rect.x + shift, rect.y - shift], tiles, edit.state.map);
  putDown(edit, { tiles, carried }, turned ? (beforeTurn ?? centred) : corner);
  if (turned !== Boolean(beforeTurn))
    edit.state.selection = { ...(edit.state.selection as Selection), beforeTurn: beforeTurn ?? corner };
}

function transformSelection(editor: Editor<unknown>, transform: Transform): void {
  editor.apply((edit) => {
    const { map, selection } = edit.state;
    if (selection && (selection.floating || !sameSize(selection.rect, map))) transformBlock(edit, selection, transform);
    else transformMap(edit, transform);
  });
}

/** Mirrors the selection or, with none, the whole map. Markers inside go with their cells. */
export function flipSelection(editor: Editor<unknown>, direction: 'horizontal' | 'vertical'): void {
  transformSelection(editor, TRANSFORMS[direction]);
}

/** Turns the selection or, with none, the whole map a quarter clockwise. Markers inside go with their cells. */
export function rotateSelection(editor: Editor<unknown>): void {
  transformSelection(editor, TRANSFORMS.clockwise);
}

import { FLOOR, type Point, type Tiles } from '../grid/map.ts';
import { clipRect, rectBetween, rectContains, wholeOf } from '../grid/rect.ts';
import type { Edit } from './edit.ts';
import type { Editor } from './editor.ts';
import { lift, lower, mostlyOnMap } from './floating.ts';
import { follow, type Gesture } from './gesture.ts';
import { markersOf, startAndGoals } from './markers.ts';
import type { Selection } from './sheet.ts';
import { crop, sameSize, sameTiles, TRANSFORMS, type Transform } from './tiles.ts';

/** Inside the selection, drags its content. Elsewhere, drags out a new one; a mere click there only deselects. */
export function beginSelecting(edit: Edit, at: Point): Gesture {
  const { sheet } = edit;
  const held = sheet.selection;
  return follow(edit, at, (to, from) => {
    const pressing = to === from;
    if (held && rectContains(held.rect, at)) {
      const place: Point = [held.rect.x + to[0] - at[0], held.rect.y + to[1] - at[1]];
      const current = sheet.selection as Selection;
      // History may hold the selection as it was pressed, but none of the stops on the way.
      const spare = current === held ? undefined : current.floating?.under.cells;
      if (!pressing) lower(edit, lift(edit, current), place, spare);
    } else {
      const rect = held && pressing ? null : clipRect(rectBetween(at, to), sheet.map);
      sheet.selection = rect && { rect, floating: null };
    }
  });
}

export function selectAll(editor: Editor<unknown>): void {
  editor.apply(({ sheet }) => {
    sheet.selection = { rect: wholeOf(sheet.map), floating: null };
  });
}

export function deselect(editor: Editor<unknown>): void {
  if (!editor.selection) return;
  editor.apply(({ sheet }) => {
    sheet.selection = null;
  });
}

/** The selected cells as they show on the map. */
export function copySelection({ map, selection }: Editor<unknown>): Tiles | null {
  return selection && crop(map, selection);
}

/** Leaves floor or, under content that was moved or pasted, what was there before. The markers stay. */
export function deleteSelection(editor: Editor<unknown>): void {
  editor.apply((edit) => {
    const { map, selection } = edit.sheet;
    if (!selection) return;
    const { rect, floating } = selection;
    if (!floating) return edit.paint([rect], FLOOR);
    edit.stamp(floating.under, [rect.x, rect.y], markersOf(map));
    edit.sheet.selection = null;
  });
}

/** The tiles become the selection, with their top left as near to `at` as keeps them on the map. */
export function paste(editor: Editor<unknown>, tiles: Tiles, at: Point): void {
  const cargo = { tiles: crop(tiles, wholeOf(tiles)), riders: [] };
  editor.apply((edit) => lower(edit, cargo, mostlyOnMap(at, tiles, editor.map)));
}

function transformMap(edit: Edit, transform: Transform): void {
  const { map, selection } = edit.sheet;
  const tiles = transform.tiles(map);
  const markers = markersOf(map).map((marker) => marker && transform.point(marker, map));
  if (sameTiles(tiles, map)) {
    edit.setMarkers(markers);
    return;
  }
  edit.replaceMap({ ...map, ...tiles, ...startAndGoals(markers) });
  if (selection) edit.sheet.selection = { rect: wholeOf(tiles), floating: null };
}

function transformBlock(edit: Edit, selection: Selection, transform: Transform): void {
  const { rect, beforeTurn } = selection;
  const cargo = lift(edit, selection);
  const tiles = transform.tiles(cargo.tiles);
  const riders = cargo.riders.map((rider) => rider && transform.point(rider, rect));
  const turned = !sameSize(tiles, rect);
  const shift = Math.trunc((rect.width - tiles.width) / 2);
  const corner: Point = [rect.x, rect.y];
  const centred = mostlyOnMap([rect.x + shift, rect.y - shift], tiles, edit.sheet.map);
  lower(edit, { tiles, riders }, turned ? (beforeTurn ?? centred) : corner);
  if (turned !== Boolean(beforeTurn))
    edit.sheet.selection = { ...(edit.sheet.selection as Selection), beforeTurn: beforeTurn ?? corner };
}

function transformSelection(editor: Editor<unknown>, transform: Transform): void {
  editor.apply((edit) => {
    const { map, selection } = edit.sheet;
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

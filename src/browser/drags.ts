import { draggedBounds, type Edges } from '../app/modes/edges.ts';
import type { Playground } from '../app/playground.ts';
import { contains, type Point, samePoint } from '../grid/map.ts';

/** In CSS pixels: a hand-tool press that moves less than this is a click. */
const CLICK_SLOP = 5;

/** What a press is doing. Positions are within the pane where it began. */
export interface Drag {
  move(at: Point): void;
  end(at: Point): void;
  cancel(): void;
}

export function pinch({ camera }: Playground, [oldA, oldB]: Point[], [newA, newB]: Point[]): void {
  const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  const span = (a: Point, b: Point): number => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
  const [from, to] = [middle(oldA, oldB), middle(newA, newB)];
  camera.panBy(to[0] - from[0], to[1] - from[1]);
  camera.zoomBy(span(newA, newB) / span(oldA, oldB), to);
}

/** The press counts as one on `pressed` until the pointer leaves the cell it began in. */
export function toolDrag(
  { editing }: Playground,
  from: Point,
  cellAt: (at: Point) => Point,
  { pressed, erase }: { pressed: Point; erase: boolean },
): Drag {
  const first = cellAt(from);
  let moved = false;
  editing.cursor.value = null;
  editing.press(pressed, erase);
  return {
    move(at): void {
      moved ||= !samePoint(cellAt(at), first);
      if (moved) editing.drag(cellAt(at));
    },
    end: () => editing.release(),
    cancel: () => editing.cancel(),
  };
}

export function panDrag({ camera, editing }: Playground, from: Point, cellAt: (at: Point) => Point): Drag {
  let last = from;
  const isClick = (at: Point): boolean => last === from && Math.hypot(at[0] - from[0], at[1] - from[1]) < CLICK_SLOP;
  return {
    move(at): void {
      if (isClick(at)) return;
      camera.panBy(at[0] - last[0], at[1] - last[1]);
      last = at;
    },
    end(at): void {
      const cell = cellAt(at);
      if (isClick(at))
        editing.cursor.value = contains(editing.map, cell) && !samePoint(cell, editing.cursor.value) ? cell : null;
    },
    cancel(): void {},
  };
}

export function resizeDrag({ camera, editing }: Playground, edges: Edges, from: Point): Drag {
  const { resizing } = editing;
  resizing.value = draggedBounds(editing.map, edges, [0, 0]);
  return {
    move(at): void {
      const { scale } = camera.view.value;
      if (resizing.value)
        resizing.value = draggedBounds(editing.map, edges, [(at[0] - from[0]) / scale, (at[1] - from[1]) / scale]);
    },
    end(): void {
      const bounds = resizing.value;
      resizing.value = null;
      if (bounds) editing.editor.resize(bounds.width, bounds.height, [0 - bounds.x, 0 - bounds.y]);
    },
    cancel(): void {
      resizing.value = null;
    },
  };
}

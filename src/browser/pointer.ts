import { MARGIN } from '../app/camera.ts';
import { type Edges, edgesAt } from '../app/edges.ts';
import type { Playground } from '../app/playground.ts';
import { contains, type Point, type Rect, samePoint } from '../grid/map.ts';
import { type Drag, panDrag, pinch, resizeDrag } from './drags.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const PEN_ERASER = 5;
const WHEEL_LINE = 16;

interface PointerOptions {
  /** An embedded page only pans, and leaves the plain wheel to the page around it. */
  readonly embedded: boolean;
  focusPane(index: number): void;
}

/** Mouse, pen and touch on the stage, as one: a single pointer uses the tool, and two pinch and pan. */
export function listenToPointers(
  stage: HTMLElement,
  playground: Playground,
  { embedded, focusPane }: PointerOptions,
): void {
  const { camera, drawing, layout } = playground;
  const pointers = new Map<number, Point>();
  let pane: Rect = { x: 0, y: 0, width: 0, height: 0 };
  let drag: Drag | null = null;

  const onStage = (event: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const within = (viewport: Rect, [x, y]: Point): Point => [x - viewport.x, y - viewport.y];
  const paneAt = (at: Point): number => layout.value.viewports.findIndex((each) => contains(each, within(each, at)));
  const cellAt = (at: Point): Point => camera.toMap(at).map(Math.floor) as unknown as Point;
  const edgesNear = (at: Point): Edges | null =>
    embedded ? null : edgesAt(drawing.map, camera.toMap(at), MARGIN / camera.view.value.scale);

  const begin = (event: PointerEvent, at: Point): Drag => {
    const erase = !embedded && (event.button === RIGHT_BUTTON || event.button === PEN_ERASER);
    const edges = edgesNear(at);
    if (edges && event.button === 0) return resizeDrag(playground, edges, at);
    if (embedded || event.button === MIDDLE_BUTTON || (drawing.tool.value === 'hand' && !erase))
      return panDrag(playground, at, cellAt);
    drawing.cursor.value = null;
    drawing.press(cellAt(at), erase);
    return { move: (to) => drawing.drag(cellAt(to)), end: () => drawing.release(), cancel: () => drawing.cancel() };
  };

  const hover = (event: PointerEvent): void => {
    const viewport = drag ? pane : layout.value.viewports[paneAt(onStage(event))];
    const at = viewport && within(viewport, onStage(event));
    drawing.pointAt(at && event.pointerType !== 'touch' ? cellAt(at) : null);
    if (!drag) stage.style.cursor = at ? cursorFor(playground, edgesNear(at), cellAt(at)) : '';
  };

  stage.addEventListener('pointerdown', (event) => {
    const at = onStage(event);
    if (pointers.size === 0) {
      // A pane's heading lies just above its viewport, and selects it too.
      const index = Math.max(paneAt(at), paneAt([at[0], at[1] + 30]));
      if (index < 0 || !playground.ready.value) return;
      focusPane(paneAt(at) < 0 ? index : paneAt(at));
      if (paneAt(at) < 0) return;
      pane = layout.value.viewports[paneAt(at)];
      drag = begin(event, within(pane, at));
    } else {
      drag?.cancel();
      drag = null;
    }
    pointers.set(event.pointerId, within(pane, at));
    stage.setPointerCapture(event.pointerId);
  });

  stage.addEventListener('pointermove', (event) => {
    if (pointers.has(event.pointerId)) {
      const before = [...pointers.values()];
      pointers.set(event.pointerId, within(pane, onStage(event)));
      if (pointers.size > 1) pinch(playground, before, [...pointers.values()]);
      // A brush follows every position since the last frame, so that a fast curve stays a curve.
      const freehand = drawing.tool.value === 'brush' || drawing.tool.value === 'eraser';
      for (const each of (freehand && event.getCoalescedEvents?.()) || []) drag?.move(within(pane, onStage(each)));
      drag?.move(within(pane, onStage(event)));
    }
    hover(event);
  });

  const lift = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === 'pointerup') drag?.end(within(pane, onStage(event)));
    else drag?.cancel();
    drag = null;
  };
  stage.addEventListener('pointerup', lift);
  stage.addEventListener('pointercancel', lift);
  stage.addEventListener('pointerleave', () => drawing.pointAt(null));
  stage.addEventListener('contextmenu', (event) => event.preventDefault());
  // Otherwise the press would take the focus away from the pane again, or start the browser's own middle-button scroll.
  stage.addEventListener('mousedown', (event) => event.preventDefault());

  const zoom = (event: WheelEvent): void => {
    const viewport = layout.value.viewports[paneAt(onStage(event))];
    if (!viewport || (embedded && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    // A trackpad pinch arrives as small wheel steps with the control key held.
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.002;
    const at = within(viewport, onStage(event));
    camera.zoomBy(Math.exp(-pixels * rate), at);
    drawing.pointAt(cellAt(at));
  };
  stage.addEventListener('wheel', zoom, { passive: false });
}

function cursorFor({ drawing }: Playground, edges: Edges | null, cell: Point): string {
  const { start, goals } = drawing.map;
  if (edges)
    return edges[1] === 0
      ? 'ew-resize'
      : edges[0] === 0
        ? 'ns-resize'
        : edges[0] === edges[1]
          ? 'nwse-resize'
          : 'nesw-resize';
  if (drawing.tool.value === 'hand') return 'grab';
  return samePoint(start, cell) || goals.some((goal) => samePoint(goal, cell)) ? 'move' : 'crosshair';
}

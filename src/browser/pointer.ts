import { type Edges, edgesAt } from '../app/modes/edges.ts';
import type { Playground } from '../app/playground.ts';
import { MARGIN, SMALLEST_MARKER } from '../app/state/camera.ts';
import { markerAt, markerNear } from '../editor/markers.ts';
import { contains, type Point, type Rect } from '../grid/map.ts';
import { type Drag, panDrag, pinch, resizeDrag, toolDrag } from './drags.ts';
import { ON_MAC } from './keys.ts';

const LEFT_BUTTON = 0;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const PEN_ERASER = 5;
const WHEEL_LINE = 16;
/** In CSS pixels: a pane's heading lies this far above its viewport. */
const HEADING = 30;

interface PointerOptions {
  /** An embedded page only pans, and leaves the plain wheel to the page around it. */
  readonly embedded: boolean;
  focusPane(index: number): void;
}

/** Mouse, pen and touch on the stage, as one: a single pointer uses the tool, and two fingers pinch and pan. */
export function listenToPointers(
  stage: HTMLElement,
  playground: Playground,
  { embedded, focusPane }: PointerOptions,
): void {
  const { camera, editing, layout } = playground;
  /** The pointers that are down, on the stage: one mouse or pen, or any number of fingers. */
  const pointers = new Map<number, Point>();
  let touching = false;
  let pane: Rect = { x: 0, y: 0, width: 0, height: 0 };
  let drag: Drag | null = null;

  const onStage = (event: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const within = (viewport: Rect, [x, y]: Point): Point => [x - viewport.x, y - viewport.y];
  const paneAt = (at: Point): number => layout.value.viewports.findIndex((each) => contains(each, within(each, at)));
  const cellAt = (at: Point): Point => camera.toMap(at).map(Math.floor) as unknown as Point;
  /** A mouse shows by its cursor that an edge is in reach. A finger or pen must take the grip drawn at the corner. */
  const edgesNear = ({ pointerType }: PointerEvent, at: Point): Edges | null => {
    if (embedded || editing.tool.value === 'hand') return null;
    const edges = edgesAt(editing.map, camera.toMap(at), MARGIN / camera.view.value.scale);
    return pointerType === 'mouse' || edges?.every((edge) => edge === 1) ? edges : null;
  };
  /** A marker's disc, with its rim, may cover many cells. A tool that takes hold of markers does so anywhere on it. */
  const targetAt = (at: Point, erase: boolean): Point => {
    const tool = editing.tool.value;
    const takesMarkers = tool === 'start' || tool === 'goal' || !(erase || tool === 'select' || tool === 'eyedropper');
    const reach = (SMALLEST_MARKER + 1) / camera.view.value.scale;
    return (takesMarkers && markerNear(editing.map, camera.toMap(at), reach)) || cellAt(at);
  };
  const onMarker = (at: Point): boolean => markerAt(editing.map, targetAt(at, false)) >= 0;

  const begin = (event: PointerEvent, at: Point): Drag | null => {
    const button = ON_MAC && event.ctrlKey && event.button === LEFT_BUTTON ? RIGHT_BUTTON : event.button;
    const erase = button === RIGHT_BUTTON || button === PEN_ERASER;
    if (!erase && button !== LEFT_BUTTON && button !== MIDDLE_BUTTON) return null;
    if (embedded || button === MIDDLE_BUTTON || (editing.tool.value === 'hand' && !erase))
      return panDrag(playground, at, cellAt);
    const edges = erase || onMarker(at) ? null : edgesNear(event, at);
    if (edges) return resizeDrag(playground, edges, at);
    return toolDrag(playground, at, cellAt, { pressed: targetAt(at, erase), erase });
  };
  const cancel = (): void => {
    drag?.cancel();
    drag = null;
  };

  const hover = (event: PointerEvent): void => {
    const viewport = drag ? pane : layout.value.viewports[paneAt(onStage(event))];
    const at = viewport && within(viewport, onStage(event));
    editing.pointAt(at && event.pointerType !== 'touch' ? cellAt(at) : null);
    if (!drag) stage.style.cursor = at ? cursorFor(playground, edgesNear(event, at), onMarker(at)) : '';
  };

  // Either finger of a pinch may land off the stage.
  window.addEventListener('pointerdown', ({ isPrimary }) => touching && !isPrimary && cancel(), { capture: true });
  stage.addEventListener('pointerdown', (event) => {
    const at = onStage(event);
    const isTouch = event.pointerType === 'touch';
    // A touch during a pen's stroke is the palm, and so was one that came just before it.
    if (!playground.ready.value || (isTouch && !touching && pointers.size > 0)) return;
    cancel();
    if (!isTouch) pointers.clear();
    touching = isTouch;
    pointers.set(event.pointerId, at);
    stage.setPointerCapture(event.pointerId);

    const inside = paneAt(at) >= 0;
    const index = inside ? paneAt(at) : paneAt([at[0], at[1] + HEADING]);
    const alone = !isTouch || event.isPrimary;
    if (index < 0) return;
    if (alone) focusPane(index);
    pane = layout.value.viewports[index];
    if (alone && inside) drag = begin(event, within(pane, at));
  });

  stage.addEventListener('pointermove', (event) => {
    if (pointers.has(event.pointerId)) {
      const positions = (): Point[] => [...pointers.values()].map((at) => within(pane, at));
      const before = positions();
      pointers.set(event.pointerId, onStage(event));
      if (pointers.size > 1) pinch(playground, before, positions());
      // A brush follows every position since the last frame, so that a fast curve stays a curve.
      const freehand = editing.tool.value === 'brush' || editing.tool.value === 'eraser';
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
  stage.addEventListener('pointerleave', () => editing.pointAt(null));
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
    editing.pointAt(cellAt(at));
  };
  stage.addEventListener('wheel', zoom, { passive: false });
}

function cursorFor({ editing }: Playground, edges: Edges | null, onMarker: boolean): string {
  if (editing.tool.value === 'hand') return 'grab';
  if (onMarker) return 'move';
  if (edges)
    return edges[1] === 0
      ? 'ew-resize'
      : edges[0] === 0
        ? 'ns-resize'
        : edges[0] === edges[1]
          ? 'nwse-resize'
          : 'nesw-resize';
  return 'crosshair';
}

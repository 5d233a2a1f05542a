import { batch } from '@preact/signals';
import type { Drag, PanePointer, PointerButton } from '../app/modes/mode.ts';
import type { Playground } from '../app/playground.ts';
import type { Camera } from '../app/state/camera.ts';
import type { Point } from '../grid/map.ts';
import { rectContains } from '../grid/rect.ts';
import { ON_MAC } from './keys.ts';

/** By the number that the browser gives it; 5 is a pen's eraser. */
const BUTTONS: Partial<Record<number, PointerButton>> = { 0: 'main', 1: 'pan', 2: 'erase', 5: 'erase' };
const WHEEL_LINE = 16;

function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('button, select, input, a') !== null;
}

function pinch(camera: Camera, [oldA, oldB]: Point[], [newA, newB]: Point[]): void {
  const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  const span = (a: Point, b: Point): number => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
  const [from, to] = [middle(oldA, oldB), middle(newA, newB)];
  camera.panBy(to[0] - from[0], to[1] - from[1]);
  camera.zoomBy(span(newA, newB) / span(oldA, oldB), to);
}

/** Mouse, pen and touch on the stage, as one: a single pointer goes to the mode, and two fingers pinch and pan. */
export function listenToPointers(
  stage: HTMLElement,
  { camera, mode, host }: Pick<Playground, 'camera' | 'mode' | 'host'>,
  focusPane: (pane: Element) => void,
): void {
  /** The pointers that are down, on the stage: one mouse or pen, or any number of fingers. */
  const pointers = new Map<number, Point>();
  let touching = false;
  let pressedPane = 0;
  let drag: Drag | null = null;

  const onStage = (event: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const within = (pane: number, [x, y]: Point): Point => {
    const { x: left, y: top } = camera.layout.value.viewports[pane] ?? { x: 0, y: 0 };
    return [x - left, y - top];
  };
  const paneAt = (at: Point): number => camera.layout.value.viewports.findIndex((each) => rectContains(each, at));
  const pointerIn = (pane: number, event: MouseEvent): PanePointer => ({
    pane,
    at: within(pane, onStage(event)),
    device: ((event as PointerEvent).pointerType || 'mouse') as PanePointer['device'],
  });
  const cancel = (): void => {
    drag?.cancel();
    drag = null;
  };
  const hover = (event: MouseEvent): void => {
    const pane = drag ? pressedPane : paneAt(onStage(event));
    const cursor = mode.value.point(pane < 0 ? null : pointerIn(pane, event));
    if (!drag) stage.style.cursor = cursor;
  };

  // Either finger of a pinch may land off the stage.
  window.addEventListener('pointerdown', ({ isPrimary }) => touching && !isPrimary && cancel(), { capture: true });
  stage.addEventListener('pointerdown', (event) => {
    const at = onStage(event);
    const isTouch = event.pointerType === 'touch';
    // A touch during a pen's stroke is the palm, and so was one that came just before it.
    if (isTouch && !touching && pointers.size > 0) return;
    const onControl = isControl(event.target);
    cancel();
    if (!isTouch) pointers.clear();
    touching = isTouch;
    // A menu that opens under the mouse swallows its release.
    if (isTouch || !onControl) pointers.set(event.pointerId, at);
    if (!onControl) stage.setPointerCapture(event.pointerId);

    const inside = paneAt(at) >= 0;
    const panes = [...stage.querySelectorAll('.pane')];
    const index = inside ? paneAt(at) : panes.findIndex((pane) => pane.contains(event.target as Node));
    const alone = !isTouch || event.isPrimary;
    const button = ON_MAC && event.ctrlKey && event.button === 0 ? 'erase' : BUTTONS[event.button];
    if (index < 0) return;
    if (alone && !onControl) focusPane(panes[index]);
    pressedPane = index;
    if (alone && inside && button) drag = mode.value.press(pointerIn(index, event), button);
  });

  stage.addEventListener('pointermove', (event) => {
    if (pointers.has(event.pointerId)) {
      const positions = (): Point[] => [...pointers.values()].map((at) => within(pressedPane, at));
      const before = positions();
      pointers.set(event.pointerId, onStage(event));
      if (pointers.size > 1) pinch(camera, before, positions());
      const moves = [...((drag?.freehand && event.getCoalescedEvents?.()) || []), event];
      batch(() => {
        for (const move of moves) drag?.move(within(pressedPane, onStage(move)));
      });
    }
    hover(event);
  });

  const lift = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === 'pointerup') drag?.end(within(pressedPane, onStage(event)));
    else drag?.cancel();
    drag = null;
  };
  stage.addEventListener('pointerup', lift);
  stage.addEventListener('pointercancel', lift);
  stage.addEventListener('pointerleave', () => mode.value.point(null));
  stage.addEventListener('contextmenu', (event) => event.preventDefault());
  // Otherwise the press would take the focus away from the pane again, or start the browser's own middle-button scroll.
  stage.addEventListener('mousedown', (event) => isControl(event.target) || event.preventDefault());

  const zoom = (event: WheelEvent): void => {
    const pane = paneAt(onStage(event));
    // An embed leaves the plain wheel to the page around it.
    if (pane < 0 || (host.embedded && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    // A trackpad pinch arrives as small wheel steps with the control key held.
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.002;
    camera.zoomBy(Math.exp(-pixels * rate), within(pane, onStage(event)));
    hover(event);
  };
  stage.addEventListener('wheel', zoom, { passive: false });
}

import type { ReadonlySignal } from '@preact/signals';
import type { Mode } from '../app/modes/mode.ts';
import type { Playground } from '../app/playground.ts';
import type { Point } from '../grid/map.ts';
import { shortcutsOf } from './shortcuts.ts';

export const ON_MAC = /Mac|iP/.test(navigator.platform);

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LONG_STEP = 10;

/** Whether the focused control has its own use for a key. */
export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches(
      '[contenteditable], [contenteditable] *, textarea, input:not([type=checkbox], [type=range], [type=file], [type=radio])',
    )
  );
}

/** A control reached by keyboard keeps its own keys; after a click on one, they are shortcuts again. */
function belongsToControl({ target, key }: KeyboardEvent, reachedByTab: boolean): boolean {
  if (isTyping(target)) return true;
  if (!(target instanceof Element)) return false;
  if (key === 'Home' || key === 'End') return target.matches('select, [type=range]');
  if (!reachedByTab) return false;
  return target.matches('select')
    ? /^[\p{L} ]$/u.test(key)
    : key === ' ' && target.matches('button, input:not([type=range])');
}

/** Shortcuts listen while the event is on its way down, because lil-gui stops it from coming back up. */
export function listenToShortcuts({ mode, dialog }: Pick<Playground, 'mode' | 'dialog'>): void {
  let lastPressed: Node | null = null;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') lastPressed = null;
    const clicked = event.target instanceof Node && event.target.contains(lastPressed);
    if (dialog.value || belongsToControl(event, !clicked)) return;
    const taken = shortcutsOf(event, ON_MAC).some((name) => mode.value.shortcut(name));
    if (taken && event.key !== 'Escape') event.preventDefault();
  };
  const onPress = ({ target }: PointerEvent): void => {
    lastPressed = target instanceof Node ? target : null;
  };
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('pointerdown', onPress, { capture: true });
}

/** The keys that act on the map while a pane has the focus. */
export function listenToPaneKeys(stage: HTMLElement, mode: ReadonlySignal<Mode>): void {
  stage.addEventListener('keydown', (event) => {
    if (!(event.target as Element).matches('.viewport')) return;
    const arrow = event.altKey ? undefined : ARROWS[event.key];
    const length = event.ctrlKey || event.metaKey ? LONG_STEP : 1;
    if (arrow) mode.value.move([arrow[0] * length, arrow[1] * length], event.shiftKey);
    else if (event.key === 'Enter') mode.value.enter(event.shiftKey);
    else return;
    event.preventDefault();
  });
  stage.addEventListener('keyup', ({ key }) => key === 'Shift' && mode.value.endKeyDrag());
  stage.addEventListener('focusout', () => mode.value.endKeyDrag());
}

import type { Puzzles } from '../../app/puzzles/puzzles.ts';
import { WalkingMode } from '../../app/puzzles/walking-mode.ts';
import type { Point } from '../../grid/map.ts';
import { DIAGONAL_OFFSETS, STRAIGHT_OFFSETS } from '../../grid/moves.ts';
import { focusPane } from '../stage.tsx';

const { R, D, L, U } = STRAIGHT_OFFSETS;
const [DR, DL, UL, UR] = DIAGONAL_OFFSETS;
const BY_NAME: Partial<Record<string, Point>> = {
  ArrowRight: R,
  ArrowDown: D,
  ArrowLeft: L,
  ArrowUp: U,
  PageDown: DR,
  End: DL,
  Home: UL,
  PageUp: UR,
};
/** Letters go by their place on the keyboard, so they make a square on any layout. */
const BY_PLACE: Partial<Record<string, Point>> = {
  KeyD: R,
  KeyS: D,
  KeyA: L,
  KeyW: U,
  KeyC: DR,
  KeyZ: DL,
  KeyQ: UL,
  KeyE: UR,
};
/** These have their own use for the keys. */
const CONTROLS = 'dialog, input, textarea, select, [role=tab]:focus-visible, .menu';

/** Direction keys play from anywhere on the page, with no need to reach the map first. Returns how to stop listening. */
export function listenToDirections(puzzles: Puzzles): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const directionOf = ({ key, code }: KeyboardEvent): Point | undefined => BY_NAME[key] ?? BY_PLACE[code];
  const onKeyDown = (event: KeyboardEvent): void => {
    const [mode, direction] = [puzzles.mode.value, directionOf(event)];
    const isOurs = mode === puzzles.shown.value?.mode && !(event.ctrlKey || event.metaKey || event.altKey);
    if (!direction || !isOurs || (event.target as Element).closest?.(CONTROLS)) return;
    event.preventDefault();
    event.stopPropagation();
    focusPane(document);
    // The walker keeps its own pace: the system's repeat begins too late, and would run past every junction.
    if (!(mode instanceof WalkingMode) || mode.movesCursor(event.shiftKey)) mode.move(direction, event.shiftKey);
    else if (!event.repeat) mode.hold(direction);
  };
  const letGo = (event: Event): void => {
    const mode = puzzles.shown.value?.mode;
    if (!(mode instanceof WalkingMode)) return;
    if (!(event instanceof KeyboardEvent) || directionOf(event) === mode.held.value?.direction) mode.held.value = null;
  };
  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('keyup', letGo, options);
  window.addEventListener('blur', letGo, { signal: listening.signal });
  return () => listening.abort();
}

import { COMMAND_IDS, COMMANDS, isEnabled, runCommand } from '../app/commands.ts';
import type { Playground } from '../app/playground.ts';
import { TOOLS, type ToolId } from '../editor/tools.ts';
import { clamp, type Point } from '../grid/map.ts';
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
    target.matches('textarea, input:not([type=checkbox], [type=range], [type=file], [type=radio])')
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
export function listenToShortcuts(playground: Playground, embedded: boolean): void {
  const { editing, clipboard } = playground;
  const commands = COMMAND_IDS.filter((id) => !embedded || ['playback', 'view'].includes(COMMANDS[id].group));
  const tools = embedded ? [] : (Object.keys(TOOLS) as ToolId[]);

  const run = (shortcut: string): boolean => {
    const command = commands.find((id) => COMMANDS[id].keys?.includes(shortcut));
    const tool = tools.find((id) => TOOLS[id].shortcut === shortcut);
    if (command && isEnabled(playground, command)) runCommand(playground, command);
    else if (tool) editing.chooseTool(tool);
    else if (!embedded && /^\d$/.test(shortcut)) editing.chooseValue(Number(shortcut));
    else return false;
    return true;
  };

  let lastPressed: Node | null = null;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') lastPressed = null;
    const clicked = event.target instanceof Node && event.target.contains(lastPressed);
    if (playground.dialog.value || belongsToControl(event, !clicked)) return;
    if (shortcutsOf(event, ON_MAC).some(run) && event.key !== 'Escape') event.preventDefault();
  };
  const onPress = ({ target }: PointerEvent): void => {
    lastPressed = target instanceof Node ? target : null;
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (playground.dialog.value || isTyping(event.target)) return;
    if (!clipboard.pasteIfNewer(event.clipboardData?.getData('text/plain') ?? '')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('paste', onPaste, { capture: true });
  for (const type of ['blur', 'copy', 'cut']) window.addEventListener(type, () => clipboard.noteOtherCopy());
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('pointerdown', onPress, { capture: true });
}

/** In a pane, arrows move the cell cursor, Enter clicks with the tool, and Shift with arrows drags it. */
export function listenToCursorKeys(stage: HTMLElement, { editing, camera }: Playground, embedded: boolean): void {
  let dragging = false;
  const release = (): void => {
    if (dragging) editing.release();
    dragging = false;
  };
  const place = (cell: Point): void => {
    editing.pointAt(null);
    editing.cursor.value = cell;
    camera.reveal(cell);
  };

  stage.addEventListener('keydown', (event) => {
    const { map } = editing;
    const from = editing.cursor.value ?? editing.hover.value ?? map.start ?? [0, 0];
    const arrow = ARROWS[event.key];
    if (arrow && !event.altKey) {
      const length = event.ctrlKey || event.metaKey ? LONG_STEP : 1;
      const to: Point = [
        clamp(from[0] + arrow[0] * length, 0, map.width - 1),
        clamp(from[1] + arrow[1] * length, 0, map.height - 1),
      ];
      if (event.shiftKey && !dragging && !embedded) {
        dragging = true;
        editing.press(from, false);
      }
      if (dragging) editing.drag(to);
      place(to);
    } else if (event.key === 'Enter' && !embedded) {
      editing.press(from, event.shiftKey);
      editing.release();
      place(from);
    } else return;
    event.preventDefault();
  });
  stage.addEventListener('keyup', ({ key }) => key === 'Shift' && release());
  stage.addEventListener('focusout', release);
}

import type { IconNode } from 'lucide';
import { COMMANDS, type CommandId, isEnabled, runCommand } from '../app/commands.ts';
import type { Playground } from '../app/playground.ts';
import { type Attributes, el, icon } from './dom.ts';
import type { Words } from './words.ts';

/** What every piece of the interface is built from. */
export interface Ui {
  readonly playground: Playground;
  readonly words: Words;
}

/** Wraps a reading of state that is not itself a signal, so that it is read again whenever that state may have changed. */
export function onPulse<Data>({ playground }: Ui, read: () => Data): () => Data {
  return () => {
    void [playground.pulse.value, playground.editing.revision.value];
    return read();
  };
}

export function keyLabel(keys: string): string {
  return keys.replace('$mod+', /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl+');
}

export function iconButton(
  shape: IconNode,
  label: () => string,
  attributes: Attributes,
  keys?: string,
): HTMLButtonElement {
  const title = (): string => (keys ? `${label()} (${keyLabel(keys)})` : label());
  return el('button', { type: 'button', class: 'tool', 'aria-label': label, title, ...attributes }, icon(shape));
}

/** A button stays focusable while its command is off, so that undoing the last edit does not throw the focus away. */
export function commandAttributes(ui: Ui, id: CommandId): Attributes {
  return {
    type: 'button',
    'aria-disabled': onPulse(ui, () => !isEnabled(ui.playground, id)),
    onclick: () => runCommand(ui.playground, id),
  };
}

export function commandButton(ui: Ui, id: CommandId, shape: IconNode): HTMLButtonElement {
  return iconButton(shape, () => ui.words.t.commands[id], commandAttributes(ui, id), COMMANDS[id].keys?.[0]);
}

export function commandLink(ui: Ui, id: CommandId, attributes: Attributes = {}): HTMLButtonElement {
  return el('button', { class: 'link', ...commandAttributes(ui, id), ...attributes }, () => ui.words.t.commands[id]);
}

/** A file input that covers its label, so that it is the real control for pointer, keyboard and screen reader alike. */
export function filePicker(onPick: (file: File) => unknown, attributes: Attributes = {}): HTMLInputElement {
  const input = el('input', { type: 'file', class: 'file-picker', title: '', ...attributes });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = '';
    if (file) onPick(file);
  });
  return input;
}

/** Not on the Enter that confirms an input method's text, which Safari marks only by its key code. */
export function blurOnEnter({ key, keyCode, isComposing, target }: KeyboardEvent): void {
  if (key === 'Enter' && !isComposing && keyCode !== 229 && target instanceof HTMLElement) target.blur();
}

import { computed, effect } from '@preact/signals-core';
import { type NumberRange, readNumber } from '../app/typed-number.ts';
import { clamp } from '../grid/map.ts';
import { blurOnEnter, onPulse, type Ui } from './controls.ts';

/**
 * Shows a value in an input, and sets it when typing ends. If `set` throws, the reason is reported and the old value
 * comes back. Returns a function that enters a text as if it were typed.
 */
export function bindText(
  ui: Ui,
  input: HTMLInputElement,
  get: () => string,
  set: (text: string) => unknown,
): (text: string) => void {
  const enter = (text: string): void => {
    try {
      if (text !== get()) set(text.trim());
    } catch (error) {
      ui.playground.notices.report(error);
    }
    input.value = get();
  };
  const latest = computed(onPulse(ui, get));
  effect(() => {
    input.value = latest.value;
  });
  Object.assign(input, { type: 'text', spellcheck: false });
  for (const name of ['autocapitalize', 'autocorrect', 'autocomplete']) input.setAttribute(name, 'off');
  input.addEventListener('keydown', blurOnEnter);
  input.addEventListener('blur', () => enter(input.value));
  return enter;
}

/** Not an input of type number, which drops the characters it does not expect and so turns 0,5 into 5. */
export function bindNumber(
  ui: Ui,
  input: HTMLInputElement,
  { get, set }: { get(): number | null; set(value: number): unknown },
  range: NumberRange,
): void {
  const { min = -Infinity, max = Infinity, step } = range;
  const shown = (): string => String(get() ?? '');
  const enter = bindText(ui, input, shown, (text) => text && set(readNumber(text, range)));
  input.inputMode = step === 1 ? 'numeric' : 'decimal';
  input.addEventListener('keydown', (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || event.isComposing) return;
    event.preventDefault();
    enter(input.value);
    const next = (get() ?? 0) + direction * step * (event.shiftKey ? 10 : 1);
    enter(String(clamp(Number(next.toFixed(10)), min, max)));
  });
}

import type { InputHTMLAttributes, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type NumberRange, readNumber } from '../app/typed-number.ts';
import { clamp } from '../grid/map.ts';
import { useUi } from './context.ts';

interface FieldProps<Value>
  extends Pick<
    InputHTMLAttributes<HTMLInputElement>,
    'class' | 'placeholder' | 'maxLength' | 'inputMode' | 'autofocus' | 'aria-label' | 'aria-labelledby'
  > {
  get(): Value | null;
  /** Called when typing ends. If it throws, the reason is reported and the old value comes back. */
  set(value: Value): unknown;
  /** What the up or down arrow makes of the value. */
  stepped?(direction: number, long: boolean): string;
}

export function TextField({ get, set, stepped, ...rest }: FieldProps<string>): VNode {
  const { notices } = useUi();
  const input = useRef<HTMLInputElement>(null);
  const show = (): void => void Object.assign(input.current ?? {}, { value: get() ?? '' });
  // Not a controlled input, whose half-typed text would be lost whenever something else changed.
  useLayoutEffect(show, [get()]);
  const enter = (text: string): void => {
    if (text !== get()) notices.attempt(() => set(text.trim()));
    show();
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    // Safari marks the Enter that confirms an input method's text only by its key code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'Enter') {
      // Otherwise the same press would go on to whichever control gets the focus.
      event.preventDefault();
      event.currentTarget.blur();
    }
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || !stepped) return;
    event.preventDefault();
    enter(event.currentTarget.value);
    enter(stepped(direction, event.shiftKey));
  };
  const plain = { spellcheck: false, autocapitalize: 'off', autocorrect: false, autocomplete: 'off' } as object;
  const onBlur = (): void => enter(input.current?.value ?? '');
  return <input ref={input} type="text" {...plain} {...rest} onKeyDown={onKeyDown} onBlur={onBlur} />;
}

/** Not an input of type number, which drops the characters it does not expect and so turns 0,5 into 5. */
export function NumberField({ get, set, range, ...rest }: FieldProps<number> & { range: NumberRange }): VNode {
  const { min = -Infinity, max = Infinity, step } = range;
  const stepped = (direction: number, long: boolean): string =>
    String(clamp(Number(((get() ?? 0) + direction * step * (long ? 10 : 1)).toFixed(10)), min, max));
  const text = {
    get: () => String(get() ?? ''),
    set: (typed: string) => typed && set(readNumber(typed, range)),
    stepped,
  };
  return <TextField inputMode={step === 1 ? 'numeric' : 'decimal'} {...text} {...rest} />;
}

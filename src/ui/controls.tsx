import type { IconNode } from 'lucide';
import { type ButtonHTMLAttributes, h, type InputHTMLAttributes, type VNode } from 'preact';
import { COMMANDS, type CommandId } from '../app/commands.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import { useUi } from './context.ts';

export type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;

export function keyLabel(keys: string): string {
  return keys.replace('$mod+', /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl+');
}

export function Icon({ shape }: { shape: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

export function Button(props: ButtonProps): VNode {
  return <button type="button" class="link" {...props} />;
}

export type IconButtonProps = ButtonProps & { shape: IconNode; label: string; keys?: string };

export function IconButton({ shape, label, keys, ...rest }: IconButtonProps): VNode {
  return (
    <Button class="tool" aria-label={label} title={keys ? `${label} (${keyLabel(keys)})` : label} {...rest}>
      <Icon shape={shape} />
    </Button>
  );
}

type CommandButtonProps = Omit<ButtonProps, 'name'> & { name: CommandId; shape?: IconNode };

/** An icon or, with no shape, a link. It stays focusable while its command is off, so that the focus is never thrown away. */
export function CommandButton({ name, shape, children, ...rest }: CommandButtonProps): VNode {
  const { commands, t } = useUi();
  const props = { 'aria-disabled': !commands.isEnabled(name), onClick: () => commands.run(name), ...rest };
  if (!shape) return <Button {...props}>{children ?? t.commands[name]}</Button>;
  return <IconButton shape={shape} label={t.commands[name]} keys={COMMANDS[name].keys?.[0]} {...props} />;
}

/** A file input that covers its label, so that it is the real control for pointer, keyboard and screen reader alike. */
export function FilePicker({ onPick }: { onPick(file: File): unknown }): VNode {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    input.value = '';
    if (file) onPick(file);
  };
  return <input type="file" class="file-picker" title="" onChange={pick} />;
}

interface SelectProps<Value> {
  readonly value: Value;
  readonly values: readonly Value[];
  readonly label?: string;
  nameOf(value: Value): string;
  onChoose(value: Value): unknown;
}

export function Select<Value>({ value, values, label, nameOf, onChoose }: SelectProps<Value>): VNode {
  const option = (each: Value): VNode => <option value={String(each)}>{nameOf(each)}</option>;
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): unknown =>
    onChoose(values[currentTarget.selectedIndex]);
  return (
    <select aria-label={label} value={String(value)} onChange={choose}>
      {values.map(option)}
    </select>
  );
}

type SliderProps = Pick<InputHTMLAttributes<HTMLInputElement>, 'class' | 'title' | 'step'> & {
  value: number;
  min?: number;
  max: number;
  label: string;
  text: string;
  onSlide(value: number): unknown;
};

/** `text` is the value as a screen reader says it. */
export function Slider({ label, text, onSlide, ...rest }: SliderProps): VNode {
  const { value, min = 0, max } = rest;
  const style = { '--played': `${max && (100 * (value - min)) / (max - min)}%` };
  const slide = ({ currentTarget }: { currentTarget: HTMLInputElement }): unknown =>
    onSlide(currentTarget.valueAsNumber);
  return <input type="range" {...rest} style={style} aria-label={label} aria-valuetext={text} onInput={slide} />;
}

export function PaneDot({ pane }: { pane: number }): VNode {
  return <span class="dot" style={{ background: PANE_COLOURS[pane] }} />;
}

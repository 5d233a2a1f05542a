import type { VNode } from 'preact';
import { Select } from '../controls.tsx';
import { NumberField } from '../fields.tsx';

interface RowProps<Value> {
  readonly label: string;
  readonly value: Value;
  set(value: NoInfer<Value>): unknown;
}

type ChoiceProps<Value> = RowProps<Value> & { values: readonly Value[]; nameOf(value: Value): string };

export function Choice<Value>({ label, set, ...rest }: ChoiceProps<Value>): VNode {
  return (
    <label class="form-row">
      <span>{label}</span>
      <Select {...rest} onChoose={set} />
    </label>
  );
}

export function Count({ label, value, set, most }: RowProps<number> & { most: number }): VNode {
  return (
    <label class="form-row">
      <span>{label}</span>
      <NumberField get={() => value} set={set} range={{ min: 1, max: most, step: 1 }} />
    </label>
  );
}

export function Tick({ label, value, set }: RowProps<boolean>): VNode {
  return (
    <label class="row">
      <input type="checkbox" checked={value} onChange={() => set(!value)} />
      {label}
    </label>
  );
}

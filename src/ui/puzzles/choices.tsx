import type { VNode } from 'preact';
import { NumberField } from '../fields.tsx';

interface RowProps<Value> {
  readonly label: string;
  readonly value: Value;
  set(value: NoInfer<Value>): unknown;
}

export function Choice<Value extends string | number>({
  label,
  value,
  set,
  names,
}: RowProps<Value> & { names: readonly (readonly [Value, string])[] }): VNode {
  return (
    <label class="form-row">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => set(names[currentTarget.selectedIndex][0])}>
        {names.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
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

import type { Snapshot } from './search.ts';

type NumberArray = Uint8Array | Uint16Array | Int32Array | Float64Array;

/**
 * A part of a search that changes as it runs. Saving copies the typed arrays and other `Stateful` parts among its
 * fields, and keeps every other value as it is. So any other object in a field must be immutable, and a table shared
 * between searches must sit inside such an object. A `recorder` is not state.
 */
export abstract class Stateful {}

interface SavedState extends Snapshot {
  readonly fields: readonly (readonly [name: string, value: unknown])[];
}

function fieldsOf(part: Stateful): [string, unknown][] {
  return Object.entries(part).filter(([name]) => name !== 'recorder');
}

function isNumberArray(value: unknown): value is NumberArray {
  return ArrayBuffer.isView(value);
}

export function bytesOf(value: unknown): number {
  if (value instanceof Stateful) return fieldsOf(value).reduce((sum, [, field]) => sum + bytesOf(field), 0);
  return isNumberArray(value) ? value.byteLength : 0;
}

export function saveState(part: Stateful): Snapshot {
  const copyOf = (value: unknown): unknown => {
    if (value instanceof Stateful) return saveState(value);
    return isNumberArray(value) ? value.slice() : value;
  };
  const saved: SavedState = {
    bytes: bytesOf(part),
    fields: fieldsOf(part).map(([name, value]) => [name, copyOf(value)]),
  };
  return saved;
}

export function restoreState(part: Stateful, snapshot: Snapshot): void {
  const live = part as Record<string, unknown>;
  for (const [name, saved] of (snapshot as SavedState).fields) {
    const value = live[name];
    if (value instanceof Stateful) restoreState(value, saved as Snapshot);
    else if (!isNumberArray(saved)) live[name] = saved;
    else if (isNumberArray(value) && value.length === saved.length) value.set(saved);
    else live[name] = saved.slice();
  }
}

/** A copy with room for `length` numbers. */
export function enlarged<Numbers extends NumberArray>(numbers: Numbers, length: number = 2 * numbers.length): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(length);
  larger.set(numbers);
  return larger;
}

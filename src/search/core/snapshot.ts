type NumberArray = Uint8Array | Uint16Array | Int32Array | Float64Array;
type Field = number | boolean | NumberArray;

/** Saves, restores or measures one field, and returns the value that the field is to have. */
export type Copy = <Value extends Field>(live: Value) => Value;

/** A part of a search that changes as it runs. */
export interface Stateful {
  /** Passes each field that changes during a query through `copy`, always in the same order. */
  copyState(copy: Copy): void;
}

export type Snapshot = readonly Field[];

function fieldsOf(part: Stateful): Field[] {
  const fields: Field[] = [];
  part.copyState((live) => {
    fields.push(live);
    return live;
  });
  return fields;
}

export function bytesOf(part: Stateful): number {
  return fieldsOf(part).reduce<number>((sum, field) => sum + (typeof field === 'object' ? field.byteLength : 0), 0);
}

export function saveState(part: Stateful): Snapshot {
  return fieldsOf(part).map((field) => (typeof field === 'object' ? field.slice() : field));
}

/** An array that has kept its length is restored in place. */
export function restoreState(part: Stateful, snapshot: Snapshot): void {
  let place = 0;
  part.copyState(<Value extends Field>(live: Value): Value => {
    const saved = snapshot[place++];
    if (typeof saved !== 'object' || typeof live !== 'object') return saved as Value;
    if (live.length !== saved.length) return saved.slice() as Value;
    live.set(saved);
    return live;
  });
}

/** A copy with room for `length` numbers. */
export function enlarged<Numbers extends NumberArray>(numbers: Numbers, length: number = 2 * numbers.length): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(length);
  larger.set(numbers);
  return larger;
}

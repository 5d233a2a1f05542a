type NumberArray = Uint8Array | Uint16Array | Int32Array | Float64Array;
type Field = number | boolean | NumberArray;

/** A part of a search that changes as it runs. */
export interface Stateful {
  /** The names of the fields that change during a query. Each holds a number, boolean, typed array or `Stateful`. */
  changing(): string[];
}

export type Snapshot = readonly Field[];

/** Passes each changing field through `copy`, always in the same order, and gives the field what that returns. */
function copyFields(part: Stateful, copy: (live: Field) => Field): void {
  const fields = part as unknown as Record<string, Field | Stateful | undefined>;
  for (const name of part.changing()) {
    const live = fields[name];
    if (typeof live === 'number' || typeof live === 'boolean' || ArrayBuffer.isView(live)) fields[name] = copy(live);
    else if (live?.changing) copyFields(live, copy);
    else throw new TypeError(`The field ${name} cannot be saved.`);
  }
}

function fieldsOf(part: Stateful): Field[] {
  const fields: Field[] = [];
  copyFields(part, (live) => fields[fields.push(live) - 1]);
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
  copyFields(part, (live) => {
    const saved = snapshot[place++];
    if (typeof saved !== 'object' || typeof live !== 'object') return saved;
    if (live.length !== saved.length) return saved.slice();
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

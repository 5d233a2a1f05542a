export type NumberArray = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** A copy with room for `length` numbers. */
export function enlarged<Numbers extends NumberArray>(numbers: Numbers, length: number = 2 * numbers.length): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(length);
  larger.set(numbers);
  return larger;
}

import { enlarged, type NumberArray } from './arrays.ts';

/** A shorter array is quick to copy. */
const SHORTEST_RESIZABLE = 2 ** 19;
/** An array reserves this many times its length, up to a limit. That takes addresses, and no memory. */
const RESERVED = 64;
const MOST_RESERVED_BYTES = 2 ** 30;

type Resizable = ArrayBufferLike & { readonly resizable?: boolean; maxByteLength: number; resize(bytes: number): void };

/**
 * As `enlarged`, but a long array moves to a resizable buffer and then grows where it lies, since copying one of millions
 * holds a page up. Nothing else may still use `numbers`.
 */
export function enlargedInPlace<Numbers extends NumberArray>(numbers: Numbers, length: number): Numbers {
  if (length < SHORTEST_RESIZABLE) return enlarged(numbers, length);
  const View = numbers.constructor as new (buffer: ArrayBufferLike, offset: number, length: number) => Numbers;
  const [buffer, bytes] = [numbers.buffer as Resizable, length * numbers.BYTES_PER_ELEMENT];
  if (buffer.resizable && bytes <= buffer.maxByteLength) {
    buffer.resize(bytes);
    return new View(buffer, 0, length);
  }
  const maxByteLength = Math.max(bytes, Math.min(RESERVED * bytes, MOST_RESERVED_BYTES));
  const larger = new View(Reflect.construct(ArrayBuffer, [bytes, { maxByteLength }]), 0, length);
  larger.set(numbers);
  return larger;
}

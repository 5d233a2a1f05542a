/** Shorter runs are written cell by cell, which deflate packs better. */
const SHORTEST_RUN = 12;
const LONGEST_CELL_BYTES = 3;
const LONGEST_ENTRY_BYTES = 8;

/** Room that `packRuns` never runs out of. */
export function mostBytesFor(cellCount: number): number {
  return LONGEST_CELL_BYTES * cellCount + LONGEST_ENTRY_BYTES;
}

/**
 * Packs cells into `target` as base-128 numbers: twice (value + 1) mod 65536, plus 1 if a run length follows.
 * Returns the number of bytes, or null as soon as they do not fit.
 */
export function packRuns(cells: Uint16Array, target: Uint8Array): number | null {
  let length = 0;
  const put = (value: number): void => {
    for (; value >= 128; value >>>= 7) target[length++] = value | 128;
    target[length++] = value;
  };
  for (let cell = 0; cell < cells.length; ) {
    if (length + LONGEST_ENTRY_BYTES > target.length) return null;
    const value = cells[cell];
    let end = cell + 1;
    while (end < cells.length && cells[end] === value) end++;
    const isRun = end - cell >= SHORTEST_RUN;
    put(((value + 1) & 0xffff) * 2 + Number(isRun));
    if (isRun) put(end - cell);
    cell = isRun ? end : cell + 1;
  }
  return length;
}

/** Returns null unless the bytes hold exactly `count` cells. */
export function unpackRuns(bytes: Uint8Array, count: number): Uint16Array | null {
  const cells = new Uint16Array(count);
  let at = 0;
  const take = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  };
  let cell = 0;
  while (at < bytes.length && cell < count) {
    const entry = take();
    const end = cell + (entry & 1 ? take() : 1);
    cells.fill((entry >>> 1) - 1, cell, end);
    cell = end;
  }
  return cell === count && at === bytes.length ? cells : null;
}

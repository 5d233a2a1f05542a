/**
 * Visits the cells joined to `seed` by their sides. `claim` says whether a cell belongs, and must say so only once.
 * The queue holds only the front of the flood.
 */
export function flood(width: number, count: number, seed: number, claim: (cell: number) => boolean): void {
  for (let front = claim(seed) ? [seed] : []; front.length > 0; ) {
    const next: number[] = [];
    for (const cell of front) {
      const x = cell % width;
      if (x > 0 && claim(cell - 1)) next.push(cell - 1);
      if (x < width - 1 && claim(cell + 1)) next.push(cell + 1);
      if (cell >= width && claim(cell - width)) next.push(cell - width);
      if (cell + width < count && claim(cell + width)) next.push(cell + width);
    }
    front = next;
  }
}

/** The largest connected stretch of floor: one of its cells, its size, and the size of all the floor. */
export function mainFloor(walls: Uint8Array, width: number): { seed: number; size: number; total: number } {
  const taken = walls.slice();
  const main = { seed: -1, size: 0, total: 0 };
  for (let seed = taken.indexOf(0); seed >= 0; seed = taken.indexOf(0, seed)) {
    const size = fillFloor(taken, width, seed, 1);
    main.total += size;
    if (size > main.size) Object.assign(main, { seed, size });
  }
  return main;
}

/** Sets the floor joined to `seed` to `value`, and returns how many cells that is. */
export function fillFloor(walls: Uint8Array, width: number, seed: number, value: number): number {
  let size = 0;
  flood(width, walls.length, seed, (cell) => {
    if (walls[cell] !== 0) return false;
    walls[cell] = value;
    size++;
    return true;
  });
  return size;
}

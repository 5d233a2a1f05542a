/** Each run of open cells along a line, or round a ring. */
export function gapsAlong(cells: readonly number[], isOpen: (cell: number) => boolean, isRing: boolean): number[][] {
  const firstWall = isRing ? cells.findIndex((cell) => !isOpen(cell)) : 0;
  const gaps: number[][] = [[]];
  for (const cell of firstWall > 0 ? [...cells.slice(firstWall), ...cells.slice(0, firstWall)] : cells) {
    if (isOpen(cell)) gaps[gaps.length - 1].push(cell);
    else if (gaps[gaps.length - 1].length > 0) gaps.push([]);
  }
  return gaps.filter((gap) => gap.length > 0);
}

export function middleOf(gap: readonly number[]): number {
  return gap[gap.length >> 1];
}

/** The top, right, bottom and left sides of a ring `inset` cells in, clockwise, each with both its corners. */
export function ringSides(width: number, height: number, inset: number): number[][] {
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  const [first, last] = [inset * (width + 1), width * height - 1 - inset * (width + 1)];
  const side = (from: number, step: number, length: number): number[] =>
    new Array<number>(Math.max(0, length)).fill(from).map((cell, at) => cell + at * step);
  return [
    side(first, 1, across),
    side(first + across - 1, width, down),
    side(last, -1, across),
    side(last - across + 1, -width, down),
  ];
}

/** The cells of that ring, each once. */
export function ringCells(width: number, height: number, inset: number): number[] {
  return ([] as number[]).concat(...ringSides(width, height, inset).map((side) => side.slice(0, -1)));
}

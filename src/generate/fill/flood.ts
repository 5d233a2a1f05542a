import type { Size } from '../../grid/map.ts';

/** Spreads breadth first, by edges, from `first` through the cells that `claim` takes. It must take each cell at most once. */
export function flood({ width, height }: Size, first: number, claim: (cell: number, from: number) => boolean): void {
  let edge = claim(first, first) ? [first] : [];
  while (edge.length > 0) {
    const next: number[] = [];
    for (const cell of edge) {
      if (cell % width > 0 && claim(cell - 1, cell)) next.push(cell - 1);
      if ((cell + 1) % width > 0 && claim(cell + 1, cell)) next.push(cell + 1);
      if (cell >= width && claim(cell - width, cell)) next.push(cell - width);
      if (cell < width * (height - 1) && claim(cell + width, cell)) next.push(cell + width);
    }
    edge = next;
  }
}

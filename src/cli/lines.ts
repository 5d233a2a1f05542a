import type { GridMap, Point } from '../index.ts';

/** The cells under a path of straight lines, one to each row or column of a line. A jump through a portal has none. */
export function* cellsUnder({ tiles = [] }: GridMap, corners: readonly Point[]): Generator<Point> {
  const portals = new Map(tiles.flatMap((tile) => (tile.kind === 'portal' ? [[`${tile.at}`, tile.label]] : [])));
  for (const [place, to] of corners.entries()) {
    const from = corners[place - 1] ?? to;
    const jumps = portals.has(`${to}`) && portals.get(`${to}`) === portals.get(`${from}`);
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const length = jumps ? 0 : Math.max(Math.abs(across), Math.abs(down));
    for (let step = 1; step < length; step++) {
      yield [from[0] + Math.round((across * step) / length), from[1] + Math.round((down * step) / length)];
    }
    yield to;
  }
}

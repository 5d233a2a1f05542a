import type { Point, Rect } from '../grid/map.ts';
import { rectBetween } from '../grid/rect.ts';

/** The square that a brush covers. An even size reaches one cell further right and down. */
export function brushFootprint([x, y]: Point, size: number): Rect {
  const reach = (size - 1) >> 1;
  return { x: x - reach, y: y - reach, width: size, height: size };
}

interface Stroke {
  readonly size: number;
  /** Whether each cell shares an edge with the next, not just a corner. */
  readonly joinedByEdges: boolean;
  /** Rows from here down are off the map, and cost nothing. */
  readonly mapHeight: number;
}

/** What a brush covers as it is dragged in a straight line, as one span a row. */
export function lineSpans(a: Point, b: Point, { size, joinedByEdges, mapHeight }: Stroke): Rect[] {
  const [[topX, top], [bottomX, bottom]] = a[1] <= b[1] ? [a, b] : [b, a];
  const across = Math.abs(bottomX - topX);
  const down = bottom - top;
  const direction = bottomX < topX ? -1 : 1;
  // How far across the line has come when it enters, and when it leaves, a row counted from its top.
  const entering = (row: number): number => {
    if (row === 0) return 0;
    return across > down ? Math.ceil(((row - 0.5) * across) / down) : Math.round((row * across) / down);
  };
  const leaving = (row: number): number =>
    row === down ? across : Math.max(entering(row), entering(row + 1) - (joinedByEdges ? 0 : 1));

  const before = -brushFootprint([0, 0], size).y;
  const after = size - 1 - before;
  const spans: Rect[] = [];
  for (let y = Math.max(0, top - before); y <= Math.min(mapHeight - 1, bottom + after); y++) {
    const first = topX + direction * entering(Math.max(0, y - after - top));
    const last = topX + direction * leaving(Math.min(down, y + before - top));
    spans.push({ x: Math.min(first, last) - before, y, width: Math.abs(last - first) + size, height: 1 });
  }
  return spans;
}

/** What a brush covers as it goes round the rectangle with these corners. */
export function outlineSides(a: Point, b: Point, size: number): Rect[] {
  const corners = rectBetween(a, b);
  const { x, y } = brushFootprint([corners.x, corners.y], size);
  const width = corners.width + size - 1;
  const height = corners.height + size - 1;
  return [
    { x, y, width, height: size },
    { x, y: y + height - size, width, height: size },
    { x, y, width: size, height },
    { x: x + width - size, y, width: size, height },
  ];
}

import type { CellGrid, Point, Rect, Size } from './map.ts';

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function rectAt([x, y]: Point): Rect {
  return { x, y, width: 1, height: 1 };
}

/** The rectangle with these two cells in opposite corners. */
export function rectBetween([ax, ay]: Point, [bx, by]: Point): Rect {
  return { x: Math.min(ax, bx), y: Math.min(ay, by), width: Math.abs(ax - bx) + 1, height: Math.abs(ay - by) + 1 };
}

export function rectContains({ x, y, width, height }: Rect, point: Point): boolean {
  return point[0] >= x && point[1] >= y && point[0] < x + width && point[1] < y + height;
}

/** The part of `rect` that lies on a map of this size, or null if none does. */
export function clipRect(rect: Rect, size: Size): Rect | null {
  const x = Math.max(0, rect.x);
  const y = Math.max(0, rect.y);
  const width = Math.min(size.width, rect.x + rect.width) - x;
  const height = Math.min(size.height, rect.y + rect.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/** The smallest rectangle that holds both. */
export function unionRect(a: Rect | null, b: Rect | null): Rect | null {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** Writable views of the cells under `rect`, top row first. What lies off the map is left out. */
export function rowsOf(grid: CellGrid, rect: Rect): Uint16Array[] {
  const clipped = clipRect(rect, grid);
  if (!clipped) return [];
  return Array.from({ length: clipped.height }, (_, row) => {
    const first = (clipped.y + row) * grid.width + clipped.x;
    return grid.cells.subarray(first, first + clipped.width);
  });
}

/** Up to this many cells are written sooner one by one than by a call. */
const SHORT_SPAN = 24;

export function fillSpan(cells: Uint16Array, value: number, first: number, end: number): void {
  if (end - first > SHORT_SPAN) cells.fill(value, first, end);
  else for (let cell = first; cell < end; cell++) cells[cell] = value;
}

export function fillRect(grid: CellGrid, rect: Rect, value: number): void {
  const clipped = clipRect(rect, grid);
  if (!clipped) return;
  for (let y = clipped.y; y < clipped.y + clipped.height; y++) {
    const first = y * grid.width + clipped.x;
    fillSpan(grid.cells, value, first, first + clipped.width);
  }
}

import { type CellGrid, FLOOR, type Point, type Rect, type Size } from '../grid/map.ts';
import { clipRect, fillRect } from '../grid/rect.ts';

/** Copies `source` onto `target` with its top left at a point. What falls off the edge is left out. */
export function stamp(target: CellGrid, source: CellGrid, [x, y]: Point): void {
  const shared = clipRect({ x, y, width: source.width, height: source.height }, target);
  if (!shared) return;
  const rowsAtOnce = x === 0 && source.width === target.width ? shared.height : 1;
  for (let row = shared.y; row < shared.y + shared.height; row += rowsAtOnce) {
    const first = (row - y) * source.width + shared.x - x;
    target.cells.set(source.cells.subarray(first, first + rowsAtOnce * shared.width), row * target.width + shared.x);
  }
}

/** A copy of the cells under `rect`, with floor where it lies off the map. `into` is memory of that size to reuse. */
export function crop(source: CellGrid, { x, y, width, height }: Rect, into?: Uint16Array): CellGrid {
  const piece = { width, height, cells: into ?? new Uint16Array(width * height) };
  if (x < 0 || y < 0 || x + width > source.width || y + height > source.height) {
    const [right, bottom] = [source.width - x, source.height - y];
    fillRect(piece, { x: 0, y: 0, width, height: -y }, FLOOR);
    fillRect(piece, { x: 0, y: bottom, width, height: height - bottom }, FLOOR);
    fillRect(piece, { x: 0, y: 0, width: -x, height }, FLOOR);
    fillRect(piece, { x: right, y: 0, width: width - right, height }, FLOOR);
  }
  stamp(piece, source, [-x, -y]);
  return piece;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function sameCells(a: CellGrid, b: CellGrid): boolean {
  if (!sameSize(a, b)) return false;
  for (let cell = 0; cell < a.cells.length; cell++) if (a.cells[cell] !== b.cells[cell]) return false;
  return true;
}

/** A flip or a turn, of a block of cells and of any point on it. */
export interface Transform {
  grid(source: CellGrid): CellGrid;
  /** `size` is the block's before the transform. */
  point(point: Point, size: Size): Point;
}

/** Turning works in bands this many rows tall, so that reading down a column stays in the processor's cache. */
const BAND_HEIGHT = 16;

export const TRANSFORMS = {
  horizontal: {
    grid({ width, height, cells }): CellGrid {
      const flipped = new Uint16Array(width * height);
      for (let first = 0; first < cells.length; first += width) {
        for (let x = 0, last = first + width - 1; x < width; x++) flipped[first + x] = cells[last - x];
      }
      return { width, height, cells: flipped };
    },
    point: ([x, y], { width }) => [width - 1 - x, y],
  },
  vertical: {
    grid(source): CellGrid {
      const { width, height } = source;
      const cells = new Uint16Array(width * height);
      for (let y = 0; y < height; y++)
        cells.set(source.cells.subarray(y * width, (y + 1) * width), (height - 1 - y) * width);
      return { width, height, cells };
    },
    point: ([x, y], { height }) => [x, height - 1 - y],
  },
  clockwise: {
    grid({ width, height, cells }): CellGrid {
      const turned = new Uint16Array(width * height);
      for (let top = 0; top < height; top += BAND_HEIGHT) {
        const bottom = Math.min(height, top + BAND_HEIGHT);
        for (let x = 0; x < width; x++) {
          for (let y = top; y < bottom; y++) turned[x * height + height - 1 - y] = cells[y * width + x];
        }
      }
      return { width: height, height: width, cells: turned };
    },
    point: ([x, y], { height }) => [height - 1 - y, x],
  },
} satisfies Record<string, Transform>;

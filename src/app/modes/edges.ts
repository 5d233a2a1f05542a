import { clamp, MAX_SIDE, type Point, type Rect, type Size } from '../../grid/map.ts';

/** Which edge is held on each axis: -1 the left or top, 1 the right or bottom, 0 neither. */
export type Edges = readonly [across: number, down: number];

/** The edges that lie within `reach` of a point just outside the map, all in cells. */
export function edgesAt({ width, height }: Size, [x, y]: Point, reach: number): Edges | null {
  if (x < -reach || y < -reach || x > width + reach || y > height + reach) return null;
  if (x >= 0 && y >= 0 && x < width && y < height) return null;
  const side = (at: number, length: number): number =>
    at >= length - Math.min(reach, length / 3) ? 1 : at < Math.min(reach, length / 3) ? -1 : 0;
  return [side(x, width), side(y, height)];
}

/** The map's new bounds, in its present coordinates, when the edges have been dragged by `[across, down]` cells. */
export function draggedBounds(map: Size, edges: Edges, [across, down]: Point): Rect {
  const width = clamp(map.width + Math.round(across) * edges[0], 1, MAX_SIDE);
  const height = clamp(map.height + Math.round(down) * edges[1], 1, MAX_SIDE);
  return { x: edges[0] < 0 ? map.width - width : 0, y: edges[1] < 0 ? map.height - height : 0, width, height };
}

import { DONE, UNSEEN } from '../grid/marks.ts';
import { type Colour, WHITE, withAlpha } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import type { PreparedSearch, Search } from '../search/core/search.ts';
import { drawNumber } from './numbers.ts';
import type { Projection } from './projection.ts';
import type { Shading } from './shading.ts';
import type { ShapeLayer } from './shape-layer.ts';

/** In CSS pixels: however far out the view is, a route is this thick. */
const THINNEST_ROUTE = 2.5;
/** In CSS pixels: a shorter leap would be only a speck. */
const SHORTEST_LEAP = 2.5;
const MOST_GRAPH_EDGES = 15_000;

interface Stroke {
  readonly colour: Colour;
  /** A share of the cell size. */
  readonly thickness: number;
  /** Moves the line down and right, by a share of its thickness, so that routes sharing cells lie side by side. */
  readonly shift?: number;
}

/** A line through the first `count` cells. Straight runs, and bends smaller than a pixel or two, are merged. */
export function drawRoute(
  shapes: ShapeLayer,
  at: Projection,
  cells: ArrayLike<number>,
  count: number,
  stroke: Stroke,
): void {
  if (count === 0) return;
  const thickness = Math.max(THINNEST_ROUTE * at.pixelRatio, at.scale * stroke.thickness);
  const shift = (stroke.shift ?? 0) * thickness;
  const shortest = at.tiled ? 0 : 1.5 * at.pixelRatio * Math.max(1, Math.sqrt(count / 50_000));
  let from = cells[0];
  for (let index = 1; index < count; index++) {
    const cell = cells[index];
    const endsRun = index === count - 1 || !at.inVisibleRows(cell);
    if (!at.inVisibleRows(cell) && !at.inVisibleRows(cells[index - 1])) from = cell;
    if (from === cell || (!endsRun && cell - cells[index - 1] === cells[index + 1] - cell && at.map.width > 2))
      continue;
    const [fromX, fromY, x, y] = [at.centreX(from), at.centreY(from), at.centreX(cell), at.centreY(cell)];
    if (!endsRun && Math.abs(x - fromX) + Math.abs(y - fromY) < shortest) continue;
    shapes.line(fromX + shift, fromY + shift, x + shift, y + shift, thickness, stroke.colour);
    from = cell;
  }
}

/** Puts the number of each visible cell of the path on a bead. */
export function drawBeads(
  shapes: ShapeLayer,
  at: Projection,
  shading: Shading,
  colour: Colour,
  growing: ReadonlyMap<number, number>,
): void {
  const { search } = shading;
  const { route, drawn } = search;
  for (let index = 0; index < drawn; index++) {
    const cell = route[index];
    if (at.blockOf(cell) < 0 || search.markOf(cell) === UNSEEN) continue;
    const radius = at.scale * (at.cellSize < 24 ? 0.46 : 0.33) * (growing.get(cell) ?? 1);
    shapes.disc(at.centreX(cell) + 0.5, at.centreY(cell) + 0.5, radius, colour);
    drawNumber(shapes, at, cell, shading.numberOf(cell), WHITE, at.cellSize < 24 ? 0.8 : 0.62);
  }
}

/** A small arrow at the edge of each seen cell, towards the cell it was reached from. */
export function drawArrows(shapes: ShapeLayer, at: Projection, search: Search, colours: Colours): void {
  const { blocks, map, scale } = at;
  const colour = withAlpha(colours.ink, 190);
  const thickness = Math.max(at.pixelRatio, scale * 0.04);
  for (let row = blocks.y; row < blocks.y + blocks.height; row++) {
    for (let cell = row * map.width + blocks.x, end = cell + blocks.width; cell < end; cell++) {
      const parent = search.markOf(cell) === UNSEEN ? -1 : search.parentOf(cell);
      if (parent < 0) continue;
      const [x, y] = [at.centreX(cell), at.centreY(cell)];
      const angle = Math.atan2(at.centreY(parent) - y, at.centreX(parent) - x);
      const [tipX, tipY] = [x + Math.cos(angle) * scale * 0.62, y + Math.sin(angle) * scale * 0.62];
      for (const [turn, length] of ARROW_STROKES) {
        const [backX, backY] = [Math.cos(angle + turn) * length * scale, Math.sin(angle + turn) * length * scale];
        shapes.line(tipX, tipY, tipX - backX, tipY - backY, thickness, colour);
      }
    }
  }
}

const ARROW_STROKES = [
  [0, 0.3],
  [0.65, 0.15],
  [-0.65, 0.15],
] as const;

/** A leaping search marks few cells, and they would be lost among small ones, so its leaps are drawn too. */
export function drawLeaps(
  shapes: ShapeLayer,
  at: Projection,
  search: Search,
  discovered: readonly number[],
  colours: Colours,
): void {
  const colour = withAlpha(colours.start, 120);
  const seen = discovered.filter((cell) => search.markOf(cell) !== UNSEEN);
  for (const cell of seen) {
    const parent = search.parentOf(cell);
    if (parent < 0) continue;
    const [fromX, fromY, x, y] = [at.centreX(parent), at.centreY(parent), at.centreX(cell), at.centreY(cell)];
    if (Math.abs(x - fromX) + Math.abs(y - fromY) >= SHORTEST_LEAP * at.pixelRatio)
      shapes.line(fromX, fromY, x, y, at.pixelRatio, colour);
  }
  for (const cell of at.tiled ? [] : seen) {
    if (search.markOf(cell) !== DONE)
      shapes.disc(at.centreX(cell), at.centreY(cell), 1.75 * at.pixelRatio, colours.found);
  }
}

/** A prepared search's graph, as far as it is sparse enough on screen to make out. */
export function drawGraph(
  shapes: ShapeLayer,
  at: Projection,
  graph: NonNullable<PreparedSearch['graph']>,
  colours: Colours,
): void {
  const { nodes, edges } = graph;
  const shareInView = (at.blocks.width * at.blocks.height * at.stride ** 2) / (at.map.width * at.map.height);
  if ((edges.length / 2) * shareInView > MOST_GRAPH_EDGES) return;
  const faint = withAlpha(colours.goal, 90);
  for (let index = 0; index < edges.length; index += 2) {
    const [from, to] = [edges[index], edges[index + 1]];
    shapes.line(at.centreX(from), at.centreY(from), at.centreX(to), at.centreY(to), at.pixelRatio, faint);
  }
  const radius = Math.max(at.pixelRatio, at.scale * 0.1);
  for (const node of nodes) shapes.disc(at.centreX(node), at.centreY(node), radius, withAlpha(colours.goal, 150));
}

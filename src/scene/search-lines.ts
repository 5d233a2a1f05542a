import { DONE, UNSEEN } from '../grid/marks.ts';
import { withAlpha } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import type { PreparedSearch, Search } from '../search/core/search.ts';
import type { Projection } from './projection.ts';
import type { Surface } from './surface.ts';

/** In CSS pixels: a shorter leap would be only a speck. */
const SHORTEST_LEAP = 2.5;
const MOST_GRAPH_EDGES = 15_000;

/** A small arrow at the edge of each cell, towards its parent. One with none gives -1. */
export function drawArrows(
  surface: Surface,
  at: Projection,
  parentOf: (cell: number) => number,
  colours: Colours,
): void {
  const { blocks, map, scale } = at;
  const colour = withAlpha(colours.ink, 190);
  const thickness = Math.max(at.pixelRatio, scale * 0.04);
  for (let row = blocks.y; row < blocks.y + blocks.height; row++) {
    for (let cell = row * map.width + blocks.x, end = cell + blocks.width; cell < end; cell++) {
      const parent = parentOf(cell);
      if (parent < 0) continue;
      const [x, y] = [at.centreX(cell), at.centreY(cell)];
      const angle = Math.atan2(at.centreY(parent) - y, at.centreX(parent) - x);
      const [tipX, tipY] = [x + Math.cos(angle) * scale * 0.62, y + Math.sin(angle) * scale * 0.62];
      for (const [turn, length] of ARROW_STROKES) {
        const [backX, backY] = [Math.cos(angle + turn) * length * scale, Math.sin(angle + turn) * length * scale];
        surface.line(tipX, tipY, tipX - backX, tipY - backY, thickness, colour);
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
  surface: Surface,
  at: Projection,
  search: Search,
  discovered: readonly number[],
  colours: Colours,
  faint: boolean,
): void {
  const colour = withAlpha(colours.start, faint ? 40 : 120);
  const seen = discovered.filter((cell) => search.markOf(cell) !== UNSEEN);
  for (const cell of seen) {
    const parent = search.parentOf(cell);
    if (parent < 0) continue;
    const [fromX, fromY, x, y] = [at.centreX(parent), at.centreY(parent), at.centreX(cell), at.centreY(cell)];
    if (Math.abs(x - fromX) + Math.abs(y - fromY) >= SHORTEST_LEAP * at.pixelRatio)
      surface.line(fromX, fromY, x, y, at.pixelRatio, colour);
  }
  for (const cell of at.closeUp ? [] : seen) {
    if (search.markOf(cell) !== DONE)
      surface.disc(at.centreX(cell), at.centreY(cell), 1.75 * at.pixelRatio, colours.found);
  }
}

/** A prepared search's graph, as far as it is sparse enough on screen to make out. */
export function drawGraph(
  surface: Surface,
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
    surface.line(at.centreX(from), at.centreY(from), at.centreX(to), at.centreY(to), at.pixelRatio, faint);
  }
  const radius = Math.max(at.pixelRatio, at.scale * 0.1);
  for (const node of nodes) surface.disc(at.centreX(node), at.centreY(node), radius, withAlpha(colours.goal, 150));
}

import { formatNumber } from '../base/message.ts';
import { cellAt } from '../grid/map.ts';
import { WHITE } from '../paint/colour.ts';
import { STEP_X, STEP_Y } from '../search/core/directions.ts';
import type { Picture } from './picture.ts';
import { NUMBERED_CELL } from './projection.ts';
import type { Surface } from './surface.ts';
import { colourOfCharacter } from './walkers.ts';

/** A line round the cells within a walker's range, and on each a disc with its cost. Those on its way are filled. */
export function drawRange(
  surface: Surface,
  { projection: at, colours, pane, tiles, state: { map } }: Picture,
  range: ReadonlyMap<number, number>,
): void {
  const [half, { width }] = [at.scale / 2, at.map];
  const [{ walk, character }] = pane.walkers;
  const share = at.cellSize < 1.5 * NUMBERED_CELL ? 0.92 : 0.72;
  const goals = new Set(map.goals.map((goal) => cellAt(map, goal)));
  const way = new Set(Array.from({ length: walk.steps }, (_, place) => walk.cellAt(place + 1)));
  for (const [cell, cost] of range) {
    if (at.blockOf(cell) < 0) continue;
    const [paper, ink] = way.has(cell) ? [colourOfCharacter(character), WHITE] : [WHITE, colours.start];
    const [x, y] = [at.centreX(cell), at.centreY(cell)];
    // On a tile or a goal, the disc keeps to a corner.
    const [shift, radius] = tiles.has(cell) || goals.has(cell) ? [half * 0.52, half * 0.46] : [0, half * share];
    const text = formatNumber(+cost.toFixed(1));
    surface.disc(x + shift, y + shift, radius, paper);
    if (at.cellSize >= NUMBERED_CELL)
      surface.text(text, x + shift, y + shift, radius * (text.length > 3 ? 0.8 : 1.05), ink);
    for (let side = 0; side < 4; side++) {
      const [across, down] = [STEP_X[side], STEP_Y[side]];
      const column = (cell % width) + across;
      if (column >= 0 && column < width && range.has(cell + across + down * width)) continue;
      const [edgeX, edgeY] = [x + across * half, y + down * half];
      const [alongX, alongY] = [down * half, across * half];
      surface.line(edgeX - alongX, edgeY - alongY, edgeX + alongX, edgeY + alongY, 3 * at.pixelRatio, colours.start);
    }
  }
}

import { formatNumber } from '../base/message.ts';
import { WHITE, withAlpha } from '../paint/colour.ts';
import { STEP_X, STEP_Y } from '../search/core/directions.ts';
import type { Picture } from './picture.ts';
import { NUMBERED_CELL } from './projection.ts';
import type { Surface } from './surface.ts';

/** A line round the cells within a walker's range, and on each a disc with its cost. */
export function drawRange(
  surface: Surface,
  { projection: at, colours }: Picture,
  range: ReadonlyMap<number, number>,
): void {
  const [half, { width }] = [at.scale / 2, at.map];
  for (const [cell, cost] of range) {
    const [x, y] = [at.centreX(cell), at.centreY(cell)];
    surface.disc(x, y, half * 0.72, withAlpha(WHITE, 215));
    if (at.cellSize >= NUMBERED_CELL) surface.text(formatNumber(+cost.toFixed(1)), x, y, half * 0.72, colours.start);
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

import { WALL } from '../grid/map.ts';
import { hedgeParts } from '../paint/garden-art.ts';
import { isWater } from '../paint/grounds.ts';
import { isGarden } from '../paint/palette.ts';
import { RIPPLE } from '../paint/tile-art.ts';
import type { Picture } from './picture.ts';
import type { Surface } from './surface.ts';

const [SPRING_MS, RIPPLE_MS] = [220, 600];
/** When more cells than this change in one frame, the map has been replaced rather than painted. */
const MOST_SPROUTS = 120;

/** Makes freshly painted hedges spring up, and freshly painted water ripple. */
export class Sprouts {
  /** When each was painted. */
  readonly bornAt = new Map<number, number>();
  /** The cells in view, as they last were. */
  private seen: number[] = [];

  /** Compares the cells in view with those last seen. With `lively` false it only takes note of them. */
  look({ projection, ground }: Picture, lively: boolean, nowMs: number): void {
    const [before, fresh]: number[][] = [this.seen, []];
    this.seen = [];
    projection.forEachCell((cell) => {
      const value = ground.grid.cells[cell];
      if (lively && value !== before[this.seen.length] && (value === WALL || isWater(value, ground.heaviest)))
        fresh.push(cell);
      this.seen.push(value);
    });
    for (const cell of fresh.length > MOST_SPROUTS ? [] : fresh) this.bornAt.set(cell, nowMs);
  }

  /** Forgets those that have settled. Returns whether there were any. */
  settle({ ground }: Picture, nowMs: number): boolean {
    const { size } = this.bornAt;
    for (const [cell, bornMs] of this.bornAt) {
      const value = ground.grid.cells[cell];
      if (nowMs - bornMs >= (value === WALL ? SPRING_MS : isWater(value, ground.heaviest) ? RIPPLE_MS : 0))
        this.bornAt.delete(cell);
    }
    return this.bornAt.size < size;
  }

  draw(surface: Surface, { projection: at, ground }: Picture, nowMs: number): void {
    const { palette } = ground;
    if (this.bornAt.size === 0 || !isGarden(palette)) return;
    const hedge = { key: `hedge ${palette.wall}`, margin: 12, parts: hedgeParts(palette, 0, 0) };
    for (const [cell, bornMs] of this.bornAt) {
      const [x, y] = [at.centreX(cell), at.centreY(cell)];
      if (ground.grid.cells[cell] === WALL) {
        const left = 1 - (nowMs - bornMs) / SPRING_MS;
        // It overshoots a little, and grows from its foot.
        const zoom = 1 + 1.9 * left ** 2 - 2.5 * left ** 3;
        surface.sprite(hedge, x, y + (1 - zoom) * at.scale * 0.4, at.scale, { zoom });
      } else {
        const share = (nowMs - bornMs) / RIPPLE_MS;
        for (const reach of [0.55, 1])
          surface.sprite(RIPPLE, x, y, at.scale, {
            zoom: reach * (0.3 + Math.sqrt(share)),
            opacity: 0.8 * (1 - share),
          });
      }
    }
  }
}

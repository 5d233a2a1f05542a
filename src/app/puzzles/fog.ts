import { cellAt, contains, type GridMap, type Point, pointOf } from '../../grid/map.ts';
import type { WalkGame } from '../../puzzles/walk/game.ts';

/** In cells. */
const SIGHT = 2.3;

/** What a walker has seen. Taking steps back forgets nothing, so exploring is free. */
export class Fog {
  /** By cell: 1 once it has been in sight. */
  readonly seen: Uint8Array;
  private readonly stoodOn = new Set<number>();

  constructor({ cells }: GridMap) {
    this.seen = new Uint8Array(cells.length);
  }

  look({ trail, walk: { map } }: WalkGame): void {
    const reach = Math.floor(SIGHT);
    for (const { state } of trail) {
      if (this.stoodOn.has(state.cell)) continue;
      this.stoodOn.add(state.cell);
      const [x, y] = pointOf(map, state.cell);
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          const point: Point = [x + across, y + down];
          if (Math.hypot(across, down) <= SIGHT && contains(map, point)) this.seen[cellAt(map, point)] = 1;
        }
      }
    }
  }
}

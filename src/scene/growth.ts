const GROWTH_MS = 160;
/** When more cells than this change in one frame, they would flicker rather than pop. */
const MOST_GROWING = 64;

/** Times the small pop with which a changed cell appears. */
export class Growth {
  private readonly bornAt = new Map<number, number>();

  /** Returns the size, from 0 to 1, of each cell still growing. `changed` is null after a jump, which is not animated. */
  sizes(changed: readonly number[] | null, nowMs: number): Map<number, number> {
    if (!changed || changed.length > MOST_GROWING) this.bornAt.clear();
    else for (const cell of changed) this.bornAt.set(cell, nowMs);
    const sizes = new Map<number, number>();
    for (const [cell, bornMs] of this.bornAt) {
      const remaining = 1 - (nowMs - bornMs) / GROWTH_MS;
      if (remaining > 0) sizes.set(cell, 1 - 0.45 * remaining ** 2);
      else this.bornAt.delete(cell);
    }
    return sizes;
  }
}

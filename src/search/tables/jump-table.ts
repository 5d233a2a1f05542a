import type { SearchGrid } from '../core/search-grid.ts';
import type { Graph } from '../graphs/graph.ts';
import type { JumpPointGraph } from '../graphs/jump-points.ts';
import { canNumber, NumberedJumps } from '../graphs/numbered-jumps.ts';

/** Jumps are remembered once searches have passed one cell in this many, which pays for the table. */
const CELLS_PER_WORK = 32;

/** Remembers where jumps end, for a map that is searched again and again. It changes no answer. */
export class JumpTable {
  /** That of the queries before the latest, without the table. */
  private work = 0;
  private latest: JumpPointGraph | null = null;
  private numbered: NumberedJumps | null = null;

  graphFor(grid: SearchGrid, query: JumpPointGraph): Graph {
    if (query.goalX < 0) return query;
    if (this.numbered === null) {
      this.work += this.latest?.work ?? 0;
      this.latest = query;
      if (this.work < grid.cells.length / CELLS_PER_WORK || !canNumber(grid)) return query;
      this.numbered = new NumberedJumps(grid);
    }
    return this.numbered.answering(query);
  }

  /** After a wall has come or gone. */
  repair(): void {
    this.work = 0;
    this.latest = this.numbered = null;
  }
}

import { signal } from '@preact/signals';
import { ChangeLog } from '../../base/change-log.ts';
import { type CellGrid, pointOf, type Rect } from '../../grid/map.ts';

const SHORTEST_MS = 2000;
const LONGEST_MS = 8000;
const MS_PER_CELL = 8;
const MOST_FRAMES_BEHIND = 8;

/** Replays the making of a maze on a copy, so that the map itself is whole all along. */
export class CarvingReplay {
  readonly grid: CellGrid;
  readonly changedCells = new ChangeLog<Rect>(MOST_FRAMES_BEHIND);
  /** How many cells have been carved. */
  readonly shown = signal(0);
  private readonly final: Uint16Array;
  private readonly order: Int32Array;
  private startedMs: number | null = null;

  constructor({ width, height, cells }: CellGrid, { from, order }: { from: number; order: Int32Array }) {
    this.grid = { width, height, cells: new Uint16Array(cells.length).fill(from) };
    this.final = cells;
    this.order = order;
  }

  get done(): boolean {
    return this.shown.value === this.order.length;
  }

  /** Carves the cells that are due. */
  advance(nowMs: number): void {
    const { order, grid } = this;
    this.startedMs ??= nowMs;
    const durationMs = Math.min(LONGEST_MS, SHORTEST_MS + order.length * MS_PER_CELL);
    const due = Math.min(order.length, Math.ceil((order.length * (nowMs - this.startedMs)) / durationMs));
    let first = grid.cells.length - 1;
    let last = 0;
    for (const cell of order.subarray(this.shown.value, due)) {
      grid.cells[cell] = this.final[cell];
      first = Math.min(first, cell);
      last = Math.max(last, cell);
    }
    const [top, bottom] = [pointOf(grid, first)[1], pointOf(grid, last)[1]];
    this.changedCells.add({ x: 0, y: top, width: grid.width, height: Math.max(0, bottom - top + 1) });
    this.shown.value = due;
  }
}

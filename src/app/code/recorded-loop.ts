import { DONE, FOUND, IMPROVED, type Mark, UNSEEN } from '../../grid/marks.ts';
import { EXPAND, IMPROVE, type OperationCode, type QueueEntry } from '../../search/core/operations.ts';
import type { Path } from '../../search/core/path.ts';
import { SearchLoop } from '../../search/core/search-loop.ts';
import type { SearchSettings } from '../../search/core/settings.ts';
import type { Recording } from './recorder.ts';

/** How many operations ahead the queue's order is looked for. */
const LOOKAHEAD = 2 ** 14;

/**
 * Plays a recording as if it were a search being run. A snapshot holds only the counters of a loop, so after one is
 * restored the cells are brought into line with them.
 */
export class RecordedLoop extends SearchLoop {
  private readonly recording: Recording;
  private readonly marks: Uint8Array;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  /** How many of the recording's operations the cells show. */
  private played = 0;
  private isRunning = false;

  constructor(settings: SearchSettings, recording: Recording) {
    super(settings);
    const { length } = settings.grid.cells;
    this.recording = recording;
    this.marks = new Uint8Array(length);
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
  }

  markOf(cell: number): Mark {
    this.catchUp();
    return this.marks[cell] as Mark;
  }

  costOf(cell: number): number {
    this.catchUp();
    return this.costs[cell];
  }

  parentOf(cell: number): number {
    this.catchUp();
    return this.marks[cell] === UNSEEN ? -1 : this.parents[cell];
  }

  override trace(): Path {
    const { path, pathCosts } = this.recording;
    return { cells: path.toReversed(), costAt: (place) => pathCosts[path.length - 1 - place] };
  }

  override total(): number {
    return this.recording.pathCosts.at(-1) as number;
  }

  /** The waiting cells in the order that the search goes on to examine them. */
  override *upcoming(): Generator<QueueEntry> {
    const { codes, cells } = this.recording;
    this.catchUp();
    const listed = new Set<number>();
    for (let index = this.played; index < Math.min(codes.length, this.played + LOOKAHEAD); index++) {
      const cell = cells[index];
      if (codes[index] !== EXPAND || !this.isWaiting(cell) || listed.has(cell)) continue;
      listed.add(cell);
      yield { cell, key: this.costs[cell], fromGoal: false };
    }
  }

  protected reset(): void {
    this.marks.fill(UNSEEN);
    this.played = 0;
  }

  protected addSource(cell: number): void {
    this.marks[cell] = FOUND;
    this.parents[cell] = -1;
    this.costs[cell] = this.recording.pathCosts[0] ?? (this.endpoints.countStart ? this.settings.grid.cells[cell] : 0);
  }

  protected run(budget: number): number {
    const { codes, cells, costs, path } = this.recording;
    this.catchUp();
    const count = Math.min(budget, codes.length - this.played);
    this.isRunning = true;
    for (let left = count; left > 0; left--) {
      const [code, cell, cost] = [codes[this.played] as OperationCode, cells[this.played], costs[this.played]];
      const previous = this.costs[cell];
      this.openCount += Number(code !== EXPAND) - Number(this.isWaiting(cell));
      this.peakOpenCount = Math.max(this.peakOpenCount, this.openCount);
      this.examined += Number(code === EXPAND);
      this.current = this.showNext(this.current);
      this.recorder?.record(code, cell, cost, previous);
    }
    this.isRunning = false;
    this.finished = this.played === codes.length;
    if (this.finished) this.reached = path.at(-1) ?? -1;
    return budget - count;
  }

  private isWaiting(cell: number): boolean {
    return this.marks[cell] === FOUND || this.marks[cell] === IMPROVED;
  }

  private catchUp(): void {
    const due = Math.max(0, this.operations - 1);
    if (this.played === due || this.isRunning) return;
    this.reset();
    if (this.sourcesAdded > 0) this.addSource(this.endpoints.sources[0]);
    for (let current = -1; this.played < due; ) current = this.showNext(current);
  }

  /** Takes and returns the cell being examined. */
  private showNext(current: number): number {
    const { marks, recording } = this;
    const code = recording.codes[this.played];
    const cell = recording.cells[this.played];
    // A cell that is found again, as in another state, keeps its parent, so that following parents comes to an end.
    if (marks[cell] === UNSEEN || (code === IMPROVE && marks[cell] !== DONE))
      this.parents[cell] = code === EXPAND ? -1 : current;
    marks[cell] = code === EXPAND ? DONE : code === IMPROVE ? IMPROVED : FOUND;
    this.costs[cell] = recording.costs[this.played++];
    return code === EXPAND ? cell : current;
  }
}

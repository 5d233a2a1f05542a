import { ChangeLog } from '../base/change-log.ts';
import { DISCOVER, EXPAND, IMPROVE, type OperationCode, type Recorder } from '../search/core/operations.ts';
import type { RecordedOperation } from './replay.ts';

/** Past this many changed cells it is cheaper to redraw everything in view. */
export const MOST_TOUCHED = 65_536;
const MOST_DISCOVERED = 20_000;
const MOST_VISITS = 65535;

/** Notes what playback needs of the operations it hears. */
export class OperationListener implements Recorder {
  /** How often each cell has been examined, when that is on show. */
  readonly visits: Uint16Array | null;
  /** For a search that leaps: the first cells it has ever been heard to find, in order. Rewinding does not shorten it. */
  readonly discovered: number[] | null;
  breakpoints: ReadonlySet<number> = new Set();
  /** The position of the first operation heard on a breakpoint, or 0. */
  hit = 0;
  /** The position of the operation heard last. Whoever advances the search unheard moves it on. */
  position = 0;
  /** The cells of the latest operations, counted by position. */
  readonly touched = new ChangeLog<number>(MOST_TOUCHED);
  private lastDiscoveredAt = 0;
  private code: OperationCode = EXPAND;
  private cell = -1;
  private cost = 0;
  private previousCost = 0;

  constructor(visits: Uint16Array | null, leaps: boolean) {
    this.visits = visits;
    this.discovered = leaps ? [] : null;
  }

  /** Whether it must hear every operation, and not just the last of a batch. */
  get needsEveryOperation(): boolean {
    const listing = this.discovered !== null && this.discovered.length < MOST_DISCOVERED;
    return listing || this.visits !== null || this.breakpoints.size > 0;
  }

  /** Has no meaning once the search is done, since its end may have gone unheard. */
  get last(): RecordedOperation | null {
    const { position, code, cell, cost, previousCost } = this;
    return position === 0 ? null : { position, code, cell, cost, previousCost };
  }

  record(code: OperationCode, cell: number, cost: number, previousCost: number): void {
    this.position++;
    this.code = code;
    this.cell = cell;
    this.cost = cost;
    this.previousCost = code === IMPROVE ? previousCost : cost;
    if (this.visits && code === EXPAND && this.visits[cell] < MOST_VISITS) this.visits[cell]++;
    if (
      this.discovered &&
      code === DISCOVER &&
      this.position > this.lastDiscoveredAt &&
      this.discovered.length < MOST_DISCOVERED
    ) {
      this.discovered.push(cell);
      this.lastDiscoveredAt = this.position;
    }
    if (this.breakpoints.size > 0 && this.hit === 0 && this.breakpoints.has(cell)) this.hit = this.position;
    this.touched.add(cell);
  }

  /** Goes back to just after `last`, or to the beginning. */
  rewind(last: RecordedOperation | null, visits: Uint16Array | null): void {
    Object.assign(this, last ?? { position: 0 });
    if (visits) this.visits?.set(visits);
    else this.visits?.fill(0);
    this.touched.restart(this.position);
  }
}

import type { Plan } from '../search/plan.ts';
import { ALGORITHMS } from '../search/registry.ts';
import type { Search, Snapshot } from '../search/search.ts';
import { type Checkpoint, Checkpoints } from './checkpoints.ts';
import { begun, CHUNK, type Course, type Operation, type Query } from './replay.ts';
import { type Profile, type Summary, summaryOf } from './summary.ts';
import { Tape } from './tape.ts';

/** Replaying this many operations takes a few milliseconds, so checkpoints need lie no closer. */
const QUICK_REPLAY = 2 ** 17;
/** Copying more than this at once would stall a frame. */
const LARGEST_CHECKPOINT_BYTES = 24 * 2 ** 20;

interface SavedLane extends Checkpoint {
  readonly snapshot: Snapshot;
  readonly last: Operation | null;
  readonly visits: Uint16Array | null;
}

/** One pane's search, movable to any position. Going back restores an earlier state and runs forward from it. */
export class Lane implements Course {
  readonly plan: Plan;
  readonly search: Search;
  tape: Tape;
  query: Query;
  /** Known once this search, or its profile, has reached the end. */
  summary: Summary | null = null;
  profile: Profile | null = null;
  private readonly checkpoints: Checkpoints<SavedLane>;
  /** Where to save on the way forward after a rewind, so that further steps back are quick. */
  private foothold = 0;

  constructor({ plan, query }: Course, options: { historyBytes: number; countVisits: boolean }) {
    this.plan = plan;
    this.query = query;
    this.search = begun(this);
    this.tape = new Tape(
      options.countVisits ? new Uint16Array(query.cellCount) : null,
      ALGORITHMS[plan.algorithm].leaps,
    );
    this.checkpoints = new Checkpoints(options.historyBytes);
  }

  get historyBytes(): number {
    return this.checkpoints.bytes;
  }

  /** Starts a new query on the same terrain, reusing the search's memory. */
  ask(query: Query): void {
    this.query = query;
    this.summary = this.profile = null;
    this.tape = new Tape(this.tape.visits, this.tape.landings !== null);
    this.checkpoints.clear();
    this.restore(undefined);
  }

  isAt(position: number): boolean {
    const { operations, done } = this.search;
    return operations === position || (done && operations < position);
  }

  /** Does one chunk of the work of getting to `position`. */
  moveTowards(position: number): void {
    const { search } = this;
    const checkpoint = this.checkpoints.latestAt(position);
    if (search.operations > position) {
      this.restore(checkpoint);
      this.foothold = position - QUICK_REPLAY / 2;
    } else if (checkpoint && checkpoint.position > search.operations + QUICK_REPLAY && !this.tape.breakpoints.size) {
      this.restore(checkpoint);
    } else {
      this.advance(Math.min(CHUNK, position - search.operations));
      if (search.done) this.summary ??= summaryOf(search, this.query.cellCount);
      else this.saveIfDue();
    }
  }

  private advance(count: number): void {
    const { search, tape } = this;
    const unheard = tape.attentive ? 0 : count - 1;
    if (unheard > 0) search.advance(unheard);
    tape.position = search.operations;
    search.recorder = tape;
    search.advance(count - unheard);
    search.recorder = null;
  }

  private restore(checkpoint: SavedLane | undefined): void {
    if (checkpoint) this.search.restore(checkpoint.snapshot);
    else begun(this, this.search);
    this.tape.rewind(checkpoint?.last ?? null, checkpoint?.visits ?? null);
    this.foothold = 0;
  }

  private saveIfDue(): void {
    const { search, tape, checkpoints } = this;
    const position = search.operations;
    const atFoothold = this.foothold > 0 && position >= this.foothold;
    if (atFoothold) this.foothold = 0;
    const gap = position - (checkpoints.latestAt(position)?.position ?? 0);
    if (gap < QUICK_REPLAY) return;
    const bytes = search.stateBytes + (tape.visits?.byteLength ?? 0);
    if (bytes > Math.min(checkpoints.budget, LARGEST_CHECKPOINT_BYTES)) return;
    // An operation costs about as much as copying 32 bytes, so this spacing keeps saving to a tenth of the time.
    if (!atFoothold && gap < bytes / 3) return;
    checkpoints.add({
      position,
      bytes,
      snapshot: search.save(),
      last: tape.last,
      visits: tape.visits?.slice() ?? null,
    });
  }
}

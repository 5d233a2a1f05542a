import type { PreparedSearch, Search } from '../search/core/search.ts';
import { bytesOf, restoreState, type Snapshot, saveState } from '../search/core/snapshot.ts';
import { type Checkpoint, Checkpoints } from './checkpoints.ts';
import { MOST_TOUCHED, OperationListener } from './operation-listener.ts';
import { type CellQuery, chunkOf, type RecordedOperation, type SearchSpec, startSearch } from './replay.ts';
import { type Profile, type Summary, summaryOf } from './summary.ts';

/** Replaying this many operations takes a few milliseconds, so checkpoints need lie no closer. */
const QUICK_REPLAY = 2 ** 17;
/** Copying more than this at once would stall a frame. */
const LARGEST_CHECKPOINT_BYTES = 24 * 2 ** 20;

interface SavedPlayer extends Checkpoint {
  readonly snapshot: Snapshot;
  readonly last: RecordedOperation | null;
  readonly visits: Uint16Array | null;
}

/** One pane's search, movable to any position. Going back restores an earlier state and runs forward from it. */
export class SearchPlayer implements SearchSpec {
  readonly prepared: PreparedSearch;
  readonly search: Search;
  listener: OperationListener;
  query: CellQuery;
  /** Known once this search, or its profile, has reached the end. */
  summary: Summary | null = null;
  profile: Profile | null = null;
  private readonly checkpoints: Checkpoints<SavedPlayer>;
  /** Where to save on the way forward after a rewind, so that further steps back are quick. */
  private nextCheckpointAt = 0;

  constructor({ prepared, query }: SearchSpec, options: { historyBytes: number; countVisits: boolean }) {
    this.prepared = prepared;
    this.query = query;
    this.search = startSearch(this);
    this.listener = new OperationListener(
      options.countVisits ? new Uint16Array(query.cellCount) : null,
      prepared.algorithm.leaps,
    );
    this.checkpoints = new Checkpoints(options.historyBytes);
  }

  get historyBytes(): number {
    return this.checkpoints.bytes;
  }

  /** Starts a new query on the same grid, reusing the search's memory. */
  setQuery(query: CellQuery): void {
    this.query = query;
    this.summary = this.profile = null;
    this.listener = new OperationListener(this.listener.visits, this.listener.discovered !== null);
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
      this.nextCheckpointAt = position - QUICK_REPLAY / 2;
    } else if (
      checkpoint &&
      checkpoint.position > search.operations + QUICK_REPLAY &&
      !this.listener.breakpoints.size
    ) {
      this.restore(checkpoint);
    } else {
      this.advance(position - search.operations);
      if (search.done) this.summary ??= summaryOf(search, this.query.cellCount);
      else this.saveIfDue();
    }
  }

  private advance(distance: number): void {
    const { search, listener } = this;
    const count = Math.min(chunkOf(this), distance);
    const unheard = listener.needsEveryOperation || distance <= MOST_TOUCHED ? 0 : count - 1;
    if (unheard > 0) {
      search.advance(unheard);
      listener.position = search.operations;
      listener.touched.restart(search.operations);
    }
    search.recorder = listener;
    search.advance(count - unheard);
    search.recorder = null;
  }

  private restore(checkpoint: SavedPlayer | undefined): void {
    if (checkpoint) restoreState(this.search, checkpoint.snapshot);
    else startSearch(this, this.search);
    this.listener.rewind(checkpoint?.last ?? null, checkpoint?.visits ?? null);
    this.nextCheckpointAt = 0;
  }

  private saveIfDue(): void {
    const { search, listener, checkpoints } = this;
    const position = search.operations;
    const checkpointIsDue = this.nextCheckpointAt > 0 && position >= this.nextCheckpointAt;
    if (checkpointIsDue) this.nextCheckpointAt = 0;
    const gap = position - (checkpoints.latestAt(position)?.position ?? 0);
    if (gap < QUICK_REPLAY) return;
    const bytes = bytesOf(search) + (listener.visits?.byteLength ?? 0);
    if (bytes > Math.min(checkpoints.budget, LARGEST_CHECKPOINT_BYTES)) return;
    // An operation costs about as much as copying 32 bytes, so this spacing keeps saving to a tenth of the time.
    if (!checkpointIsDue && gap < bytes / 3) return;
    checkpoints.add({
      position,
      bytes,
      snapshot: saveState(search),
      last: listener.last,
      visits: listener.visits?.slice() ?? null,
    });
  }
}

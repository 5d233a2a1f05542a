import type { PaneState, SceneState } from '../app/state/scene-state.ts';
import { type CellQuery, chunkOf, startSearch } from '../playback/replay.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { EXPAND } from '../search/core/operations.ts';
import type { Search } from '../search/core/search.ts';
import { NUMBERED_CELL } from './projection.ts';

const CHUNKS_PER_FRAME = 32;

/** The turn at which each cell is first examined, from a second run of the search. Runs agree, so it never goes back. */
class ExaminedOrder {
  private readonly shown: Search;
  private readonly replay: Search;
  private readonly turns: Int32Array;
  private readonly operationsPerFrame: number;

  constructor(player: SearchPlayer) {
    const turns = new Int32Array(player.query.cellCount);
    let turn = 0;
    this.shown = player.search;
    this.turns = turns;
    this.operationsPerFrame = CHUNKS_PER_FRAME * chunkOf(player);
    this.replay = startSearch(player);
    this.replay.recorder = {
      record(code, cell): void {
        if (code !== EXPAND) return;
        turn++;
        turns[cell] ||= turn;
      },
    };
  }

  /** Does a frame's share of reaching the search on show. Returns whether it is there. */
  catchUp(): boolean {
    const { replay, shown } = this;
    replay.advance(Math.min(this.operationsPerFrame, shown.operations - replay.operations));
    return replay.done || replay.operations >= shown.operations;
  }

  /** From 1; NaN for a cell not yet examined. */
  of(cell: number): number {
    const turn = this.turns[cell];
    return turn > 0 && turn <= this.shown.examined ? turn : Number.NaN;
  }
}

const orders = new WeakMap<SearchPlayer, { query: CellQuery; order: ExaminedOrder }>();

export function examinedOrderOf(player: SearchPlayer): ExaminedOrder {
  let known = orders.get(player);
  if (known?.query !== player.query) {
    known = { query: player.query, order: new ExaminedOrder(player) };
    orders.set(player, known);
  }
  return known.order;
}

/** Where a pane shows the order examined, does a frame's share of counting it. Returns whether more remains. */
export function isCounting({ state, pane }: { state: SceneState; pane: PaneState }): boolean {
  return (
    pane.player !== null &&
    state.display.cellNumber === 'order' &&
    state.view.scale >= NUMBERED_CELL &&
    !examinedOrderOf(pane.player).catchUp()
  );
}

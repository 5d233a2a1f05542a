import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { GridMap } from '../../grid/map.ts';
import { sameRules } from '../../grid/rules.ts';
import { dijkstra } from '../../search/algorithms/dijkstra.ts';
import { createLiveSolver, type LiveSolver } from '../../search/game/live-solver.ts';
import { appMessage } from '../messages.ts';
import type { EditorState } from '../state/editor-state.ts';

/** A field over more cells than this square has could not be redone within a frame of each edit. */
const LARGEST_SIDE = 512;

export type Outcome<Answer> = { readonly answer: Answer; readonly refusal: null } | { answer: null; refusal: Message };

/** Keeps one solver in step with the editor, as a game would: by `set`. */
export class EditedSolver {
  private solver: LiveSolver | null = null;
  private madeFor: GridMap | null = null;
  private seen = 0;
  private readonly editing: EditorState;

  constructor(editing: EditorState) {
    this.editing = editing;
  }

  ask<Answer>(query: (solver: LiveSolver, map: GridMap) => Answer): Outcome<Answer> {
    const { map } = this.editing;
    if (map.cells.length > LARGEST_SIDE ** 2)
      return { answer: null, refusal: appMessage('demoTooLarge', LARGEST_SIDE) };
    try {
      return { answer: query(this.solverFor(map), map), refusal: null };
    } catch (error) {
      if (error instanceof MeiroError) return { answer: null, refusal: error.reason };
      throw error;
    }
  }

  private solverFor(map: GridMap): LiveSolver {
    const { solver, madeFor, editing } = this;
    const changes = editing.changedCells.since(this.seen);
    const onlyCellsDiffer =
      madeFor?.cells === map.cells && madeFor.tiles === map.tiles && sameRules(madeFor.rules, map.rules);
    if (!solver || !changes || !onlyCellsDiffer) {
      this.solver = createLiveSolver(map, { algorithm: dijkstra, visit: 'nearest' });
      this.madeFor = { ...map };
    } else {
      for (const { x: left, y: top, width, height } of changes) {
        for (let y = top; y < top + height; y++) {
          for (let x = left; x < left + width; x++) solver.set([x, y], map.cells[y * map.width + x]);
        }
      }
    }
    this.seen = editing.changedCells.count;
    return this.solver as LiveSolver;
  }
}

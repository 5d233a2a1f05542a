import { computed, signal } from '@preact/signals';
import { cellAt, type Point } from '../../grid/map.ts';
import type { CellFocus } from '../state/cell-focus.ts';
import type { Demo, DemoPicture } from '../state/demos.ts';
import type { EditorState } from '../state/editor-state.ts';
import { EditedSolver } from './edited-solver.ts';

export const MOST_BUDGET = 40;

/** Where the walker at the start can go on a budget, and its way to the cell that is pointed at. */
export class MovementRange implements Demo {
  readonly moving = false;
  readonly budget = signal(12);
  /** By cell: its cost. */
  readonly costs = computed(() =>
    this.solver.ask((solver, map) => {
      const reached = solver.reach(map.start as Point, this.budget.value);
      return new Map(reached.map(({ at, cost }) => [cellAt(map, at), cost]));
    }),
  );
  private readonly solver: EditedSolver;
  private readonly editing: EditorState;
  private readonly focus: CellFocus;

  constructor({ editing, focus }: { editing: EditorState; focus: CellFocus }) {
    this.solver = new EditedSolver(editing);
    this.editing = editing;
    this.focus = focus;
  }

  get picture(): DemoPicture {
    const [{ map }, range, pointed] = [this.editing, this.costs.value.answer, this.focus.inspected.value];
    const { start } = map;
    if (!range || !start) return { walkers: [] };
    const way =
      pointed && range.has(cellAt(map, pointed))
        ? this.solver.ask((solver) => solver.solve(start, pointed).path).answer
        : null;
    const cells = (way ?? [start]).map((point) => cellAt(map, point));
    const walk = {
      steps: cells.length - 1,
      cellAt: (place: number): number => cells[place],
      costAt: (place: number): number => range.get(cells[place]) ?? 0,
    };
    return { range, walkers: [{ character: 0, walk, place: 0, cheerMs: null }] };
  }

  advance(): void {}
}

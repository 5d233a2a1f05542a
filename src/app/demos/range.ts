import { computed } from '@preact/signals';
import { cellAt } from '../../grid/map.ts';
import type { CellFocus } from '../state/cell-focus.ts';
import type { Demo, DemoPicture, Demos } from '../state/demos.ts';
import type { EditorState } from '../state/editor-state.ts';
import { EditedSolver } from './edited-solver.ts';

/** Where the walker at the start can go on a budget, and its way to the cell that is pointed at or else to a goal. */
export class MovementRange implements Demo {
  readonly moving = false;
  /** By cell: its cost. */
  readonly costs = computed(() =>
    this.solver.ask((solver, map) => {
      const reached = map.start ? solver.reach(map.start, this.demos.budget.value) : [];
      return new Map(reached.map(({ at, cost }) => [cellAt(map, at), cost]));
    }),
  );
  private readonly solver: EditedSolver;
  private readonly editing: EditorState;
  private readonly focus: CellFocus;
  private readonly demos: Demos;

  constructor({ editing, focus, demos }: { editing: EditorState; focus: CellFocus; demos: Demos }) {
    this.solver = new EditedSolver(editing);
    this.editing = editing;
    this.focus = focus;
    this.demos = demos;
  }

  get picture(): DemoPicture {
    const [{ map }, range, pointed] = [this.editing, this.costs.value.answer, this.focus.inspected.value];
    const { start } = map;
    if (!range || !start) return { walkers: [] };
    const ends = (pointed ? [pointed] : map.goals).filter((end) => range.has(cellAt(map, end)));
    const way = ends.length > 0 ? this.solver.ask((solver) => solver.solve(start, ends).path).answer : null;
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

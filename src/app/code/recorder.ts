import { cellAt, type GridMap } from '../../grid/map.ts';
import { enlarged } from '../../search/core/arrays.ts';
import { DISCOVER, EXPAND, IMPROVE, type OperationCode } from '../../search/core/operations.ts';
import type { Problem } from '../../search/problem.ts';

/** A finished search, as a pane plays it: its operations after the finding of the start, and its path from the start. */
export interface Recording {
  readonly codes: Uint8Array;
  readonly cells: Int32Array;
  readonly costs: Float64Array;
  /** Empty unless it can be walked to a goal. */
  readonly path: Int32Array;
  readonly pathCosts: Float64Array;
}

export class Operations {
  length = 0;
  private codes = new Uint8Array(256);
  private cells = new Int32Array(256);
  private costs = new Float64Array(256);

  add(code: OperationCode, cell: number, cost: number): void {
    if (this.length === this.codes.length) {
      [this.codes, this.cells, this.costs] = [enlarged(this.codes), enlarged(this.cells), enlarged(this.costs)];
    }
    this.codes[this.length] = code;
    this.cells[this.length] = cell;
    this.costs[this.length++] = cost;
  }

  taken(): Pick<Recording, 'codes' | 'cells' | 'costs'> {
    const { codes, cells, costs, length } = this;
    return { codes: codes.slice(0, length), cells: cells.slice(0, length), costs: costs.slice(0, length) };
  }
}

interface Known {
  readonly cell: number;
  cost: number;
  isDone: boolean;
}

/**
 * Turns a search's calls for successors into operations. It cannot see the search's own numbers, so a cost is the
 * lowest by way of the states examined so far.
 */
export class Recorder {
  readonly known = new Map<number, Known>();
  private readonly byCell: Map<number, number[]> | null;
  private readonly map: GridMap;
  private readonly problem: Problem;
  private readonly operations: Operations;

  constructor(map: GridMap, problem: Problem, operations: Operations, listsCells = false) {
    this.map = map;
    this.problem = problem;
    this.operations = operations;
    this.byCell = listsCells ? new Map() : null;
    this.find(problem.start, problem.startCost);
  }

  /** The cheapest waiting state on a cell, or else any that is known. Needs `listsCells`. */
  stateOn(cell: number): number | undefined {
    const rank = (state: number): number => {
      const { isDone, cost } = this.known.get(state) as Known;
      return isDone ? Number.MAX_VALUE : cost;
    };
    return this.byCell?.get(cell)?.reduce((best, state) => (rank(state) < rank(best) ? state : best));
  }

  /** The state must be known. */
  next(state: number): ReturnType<Problem['next']> {
    const { known, operations } = this;
    const current = known.get(state) as Known;
    const steps = this.problem.next(state);
    current.isDone = true;
    operations.add(EXPAND, current.cell, current.cost);
    for (const step of steps) {
      const cost = current.cost + step.cost;
      const other = known.get(step.state);
      if (!other) operations.add(DISCOVER, this.find(step.state, cost), cost);
      else if (cost < other.cost - 1e-7) {
        other.cost = cost;
        if (!other.isDone) operations.add(IMPROVE, other.cell, cost);
      }
    }
    return steps;
  }

  private find(state: number, cost: number): number {
    const cell = cellAt(this.map, this.problem.point(state));
    this.known.set(state, { cell, cost, isDone: false });
    this.byCell?.set(cell, [...(this.byCell.get(cell) ?? []), state]);
    return cell;
  }
}

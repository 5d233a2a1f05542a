import { DONE, FOUND, type Mark, UNSEEN } from '../../grid/marks.ts';
import { ARRIVAL_BITS, type CostView, SOURCE } from './node-table.ts';
import type { Copy, Stateful } from './snapshot.ts';

// A state is, from the top: `floor` plus the steps, whether the cell is done, and the direction of arrival.
const STEPS_SHIFT = 5;
export const BELOW_STEPS = (1 << STEPS_SHIFT) - 1;
export const DONE_BIT = 1 << (STEPS_SHIFT - 1);
const HIGHEST_STATE = 2 ** 30;

/**
 * The mark and step count of each cell, in one number. Each query counts on from above the last one's numbers, so
 * nothing is cleared between them: a state below `floor` is unseen.
 */
export class StepTable implements CostView, Stateful {
  states: Int32Array;
  floor = 1 << STEPS_SHIFT;
  /** A cell shows `firstCost` plus `stepCost` for each step. */
  firstCost = 0;
  stepCost = 1;

  constructor(cellCount: number) {
    this.states = new Int32Array(cellCount);
  }

  /** `mostSteps` is at least the highest count on the table. */
  clear(mostSteps: number): void {
    this.floor += (mostSteps + 1) << STEPS_SHIFT;
    if (this.floor + (this.states.length << STEPS_SHIFT) < HIGHEST_STATE) return;
    this.states.fill(0);
    this.floor = 1 << STEPS_SHIFT;
  }

  copyState(copy: Copy): void {
    this.states = copy(this.states);
    this.floor = copy(this.floor);
  }

  addSource(cell: number): void {
    this.states[cell] = this.floor + SOURCE;
  }

  markOf(cell: number): Mark {
    const state = this.states[cell];
    if (state < this.floor) return UNSEEN;
    return state & DONE_BIT ? DONE : FOUND;
  }

  costOf(cell: number): number {
    return this.shown(this.unitsOf(cell));
  }

  unitsOf(cell: number): number {
    return (this.states[cell] - this.floor) >> STEPS_SHIFT;
  }

  shown(steps: number): number {
    return this.firstCost + steps * this.stepCost;
  }

  parentOf(cell: number, offsets: readonly number[]): number {
    const arrival = this.states[cell] & ARRIVAL_BITS;
    return arrival === SOURCE ? -1 : cell - offsets[arrival];
  }
}

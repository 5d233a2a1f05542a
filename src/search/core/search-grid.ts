import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import { type CellGrid, type GridMap, MAX_WEIGHT, type Moves, type Point, WALL } from '../../grid/map.ts';
import { OPEN_SIDES_NEEDED } from '../../grid/moves.ts';
import { type BitGrid, emptyBitGrid } from '../tables/bit-grid.ts';
import { fillMoveMasks } from '../tables/move-masks.ts';
import { FIRST_DIAGONAL, STEP_X } from './directions.ts';
import { diagonalUnits, type Units, WHOLE_STEPS } from './units.ts';

const CELLS_PER_SLICE = 1 << 18;

interface WeightRange {
  lowestWeight: number;
  highestWeight: number;
  openCells: number;
}

/** What makes a search's node more than a cell, or its edge other than a step to a neighbour. */
export type StateRule = 'portals' | 'doors' | 'knight' | 'turnCost' | 'breaks' | 'visit';

/** The tiles and rules of a map that is not plain. */
export interface GridRules {
  readonly map: GridMap;
  /** Why they cannot be searched together, or null. */
  readonly fault: Message | null;
  readonly stateRules: readonly StateRule[];
  /** Whether moves other than the four straight ones cost what those do. */
  readonly equalSteps: boolean;
  /** The moves there would be without arrows. */
  readonly freeMasks: Uint8Array;
  /** The moves of a search that walks routes from their end. */
  readonly backwardMasks: Uint8Array;
}

/** A copy of a map's cells under one movement rule, and the tables that searches derive from it. */
export interface SearchGrid extends CellGrid, Readonly<WeightRange> {
  readonly moves: Moves;
  /** Whether every open cell has the same weight. */
  readonly uniform: boolean;
  /** Whether every step costs the same. */
  readonly stepsAreAlike: boolean;
  readonly units: Units;
  /** By direction: the length of a step, in units. */
  readonly lengths: Float64Array;
  readonly open: BitGrid;
  /** By cell: its set of legal moves. */
  readonly masks: Uint8Array;
  readonly rules?: GridRules;
  /** Why an end cannot be at a point that the grid has as a wall, unless the map has one there too. */
  blocked?(role: 'start' | 'goal', point: Point): Message | null;
  readonly tables: Map<string, { building: Task<unknown> } | { built: unknown }>;
}

/** In units: the weight of the cell that a step enters, times the step's length. */
export function stepCost({ cells, lengths }: SearchGrid, entered: number, direction: number): number {
  return cells[entered] * lengths[direction];
}

function scanRow(cells: Uint16Array, width: number, y: number, open: BitGrid, range: WeightRange): void {
  let { lowestWeight, highestWeight, openCells } = range;
  for (let x = 0; x < width; x += 32) {
    const first = y * width + x;
    let word = 0;
    for (let cell = first + Math.min(32, width - x) - 1; cell >= first; cell--) {
      const weight = cells[cell];
      // Walls fall at random, so they are told apart by arithmetic, not by a branch.
      const isOpen = (weight - WALL) >>> 31;
      word = (word << 1) | isOpen;
      openCells += isOpen;
      if (weight < lowestWeight) lowestWeight = weight;
      if ((weight & -isOpen) > highestWeight) highestWeight = weight;
    }
    open.words[y * open.stride + (x >> 5)] = word;
  }
  range.lowestWeight = lowestWeight;
  range.highestWeight = highestWeight;
  range.openCells = openCells;
}

/** Compiles walls, weights and moves to neighbours. The cells must not change while the grid is in use. */
export function* compilePlainGrid(grid: CellGrid, moves: Moves): Task<SearchGrid> {
  const { width, height, cells } = grid;
  const open = emptyBitGrid(width, height);
  const range: WeightRange = { lowestWeight: MAX_WEIGHT, highestWeight: 0, openCells: 0 };
  const masks = new Uint8Array(cells.length + 3);
  const view = new DataView(masks.buffer);
  const rowsPerSlice = Math.ceil(CELLS_PER_SLICE / width);
  // A row's moves are known once the row below it has been scanned.
  for (let y = 0; y <= height; y++) {
    if (y < height) scanRow(cells, width, y, open, range);
    if (y > 0) fillMoveMasks(view, open, y - 1, width, OPEN_SIDES_NEEDED[moves]);
    if (y > 0 && y % rowsPerSlice === 0) yield y / height;
  }
  const { highestWeight, openCells } = range;
  const lowestWeight = Math.min(range.lowestWeight, highestWeight);
  const uniform = lowestWeight === highestWeight;
  const units = moves === '4' ? WHOLE_STEPS : diagonalUnits(Math.max(1, highestWeight) * openCells);
  const lengths = new Float64Array(STEP_X.length).fill(units.straight).fill(units.diagonal, FIRST_DIAGONAL);
  const stepsAreAlike = uniform && moves === '4';
  return {
    width,
    height,
    cells,
    moves,
    ...range,
    lowestWeight,
    uniform,
    stepsAreAlike,
    units,
    lengths,
    open,
    masks,
    tables: new Map(),
  };
}

/** Builds a table once per grid. Callers share one build, so any of them may stop and another carry it on. */
export function* derived<Table>(grid: SearchGrid, name: string, build: (grid: SearchGrid) => Task<Table>): Task<Table> {
  for (;;) {
    const entry = grid.tables.get(name) ?? { building: build(grid) };
    if ('built' in entry) return entry.built as Table;
    // Out of the cache while it runs, so that a build that throws is not left there.
    grid.tables.delete(name);
    const step = entry.building.next();
    grid.tables.set(name, step.done ? { built: step.value } : entry);
    if (!step.done) yield step.value;
  }
}

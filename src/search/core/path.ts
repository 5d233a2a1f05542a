import { FIRST_DIAGONAL, RIGHT } from './directions.ts';
import { type SearchGrid, stepCost } from './search-grid.ts';

/** Below this length a plain array is quicker to make. */
const LONG_PATH = 1 << 12;

export type CellList = number[] | Int32Array;

export interface Path {
  /** From the goal back. */
  readonly cells: CellList;
  /** The graph's node at each place, where it has one for each. */
  readonly nodes?: readonly number[];
  /** The number that `cells[place]` shows as part of the path. */
  costAt(place: number): number;
  /** The true cost from the start to `place`, if that is not `costAt`. */
  priceAt?(place: number): number;
}

/** An answer as a solver gives it. */
export interface Route {
  /** From the goal back: every cell, or only some. */
  readonly cells: CellList;
  readonly steps: number;
  readonly cost: number;
}

export function priceAt(path: Path, place: number): number {
  return (path.priceAt ?? path.costAt)(place);
}

/** Room for a path, which may have millions of cells. */
export function cellList(length: number): CellList {
  return length < LONG_PATH ? new Array<number>(length) : new Int32Array(length);
}

function runningCosts(grid: SearchGrid, cells: CellList, countStart: boolean): Float64Array {
  const { width } = grid;
  const running = new Float64Array(cells.length).fill(
    countStart ? stepCost(grid, cells[cells.length - 1], RIGHT) : 0,
    -1,
  );
  for (let place = cells.length - 2; place >= 0; place--) {
    const from = cells[place + 1];
    const to = cells[place];
    const gap = Math.abs(to - from);
    // On a map two cells wide, consecutive cells may also be diagonal neighbours.
    const straight = gap === width || (gap === 1 && (width !== 2 || from >> 1 === to >> 1));
    running[place] = running[place + 1] + stepCost(grid, to, straight ? RIGHT : FIRST_DIAGONAL);
  }
  return running;
}

/** Prices steps that a search ignored or leapt over, once the first is asked for. */
export function pricesAlong(grid: SearchGrid, cells: CellList, countStart: boolean): (place: number) => number {
  let running: Float64Array | undefined;
  return (place) => {
    running ??= runningCosts(grid, cells, countStart);
    return running[place] / grid.units.straight;
  };
}

/** The path along some waypoints. Gaps are crossed by diagonal steps, where the rules have them, then straight ones. */
export function pathThrough(grid: SearchGrid, waypoints: CellList, countStart: boolean): Path {
  const { width } = grid;
  const diagonals = grid.moves !== '4';
  let cell = waypoints[0];
  let x = cell % width;
  const cells = [cell];
  for (let index = 1; index < waypoints.length; index++) {
    const waypoint = waypoints[index];
    const waypointX = waypoint % width;
    while (cell !== waypoint) {
      const across = Math.sign(waypointX - x) | 0;
      const down = across === 0 || diagonals ? Math.sign(waypoint - waypointX - (cell - x)) : 0;
      x += across;
      cell += across + Math.imul(down, width);
      cells.push(cell);
    }
  }
  return { cells, costAt: pricesAlong(grid, cells, countStart) };
}

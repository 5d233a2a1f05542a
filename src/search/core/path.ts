import type { SearchGrid } from './search-grid.ts';

/** Below this length a plain array is quicker to make. */
const LONG_ROUTE = 2 ** 12;

export type CellList = number[] | Int32Array;

/** Room for a route, which may have millions of cells. */
export function cellList(length: number): CellList {
  return length < LONG_ROUTE ? new Array<number>(length) : new Int32Array(length);
}

/** The cells along some waypoints. Gaps are crossed by diagonal steps, where the rules have them, then straight ones. */
export function filledIn({ width, moves }: SearchGrid, waypoints: CellList): CellList {
  const diagonals = moves !== '4';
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
  return cells;
}

/** The cost of the step between two neighbours, in units. */
function stepUnits({ width, cells, units }: SearchGrid, from: number, to: number): number {
  const gap = Math.abs(to - from);
  // On a map two cells wide, consecutive cells may also be diagonal neighbours.
  const straight = gap === width || (gap === 1 && (width !== 2 || from >> 1 === to >> 1));
  return cells[to] * (straight ? units.straight : units.diagonal);
}

/** The answer to a query. */
export class Route {
  /** From the goal back. */
  readonly cells: ArrayLike<number>;
  /** The true cost, with the start's share. */
  readonly cost: number;
  private readonly grid: SearchGrid;
  private readonly startUnits: number;
  private runningUnits: Float64Array | null = null;

  constructor(grid: SearchGrid, cells: ArrayLike<number>, startCost: number) {
    this.cells = cells;
    this.grid = grid;
    this.startUnits = startCost * grid.units.straight;
    const stepsAreAlike = grid.uniform && grid.moves === '4';
    this.cost = stepsAreAlike
      ? startCost + (cells.length - 1) * grid.lowestWeight
      : this.addUp(null) / grid.units.straight;
  }

  /** The cost from the start up to `cells[place]`. */
  costAt(place: number): number {
    if (!this.runningUnits) {
      this.runningUnits = new Float64Array(this.cells.length).fill(this.startUnits, -1);
      this.addUp(this.runningUnits);
    }
    return this.runningUnits[place] / this.grid.units.straight;
  }

  private addUp(running: Float64Array | null): number {
    const { cells, grid } = this;
    let total = this.startUnits;
    for (let place = cells.length - 2; place >= 0; place--) {
      total += stepUnits(grid, cells[place + 1], cells[place]);
      if (running !== null) running[place] = total;
    }
    return total;
  }
}

/** Finds a cell's place in a route at once. It is a cache, filled as far as it is asked, and no part of a search's state. */
export class RouteIndex {
  private route: Route | null = null;
  private places: Int32Array | null = null;
  private filled = 0;

  /** -1 for a cell not among the first `count`. Entries left by earlier routes fail the check, so none is ever cleared. */
  placeOf(route: Route, count: number, cell: number, cellCount: number): number {
    this.places ??= new Int32Array(cellCount);
    const { places } = this;
    if (this.route !== route) [this.route, this.filled] = [route, 0];
    for (; this.filled < count; this.filled++) places[route.cells[this.filled]] = this.filled;
    const place = places[cell];
    return place < count && route.cells[place] === cell ? place : -1;
  }
}

import type { Terrain } from './terrain.ts';

/** The answer to a query, cell by cell from the goal back. */
export class Route {
  readonly cells: number[] = [];
  /** The true cost, with the start's share. */
  readonly cost: number;
  private readonly terrain: Terrain;
  private readonly totalUnits: number;
  private runningCosts: Float64Array | null = null;

  /** Fills the gaps between waypoints with diagonal steps, where the rules have them, and then straight ones. */
  constructor(terrain: Terrain, waypoints: readonly number[], startCost: number) {
    const { width, cells: weights, units } = terrain;
    const diagonals = terrain.moves !== '4';
    let cell = waypoints[0];
    let x = cell % width;
    let straightWeight = startCost;
    let diagonalWeight = 0;
    this.cells.push(cell);
    for (const waypoint of waypoints) {
      const waypointX = waypoint % width;
      while (cell !== waypoint) {
        const across = Math.sign(waypointX - x);
        const down = across === 0 || diagonals ? Math.sign(waypoint - waypointX - (cell - x)) : 0;
        if (across !== 0 && down !== 0) diagonalWeight += weights[cell];
        else straightWeight += weights[cell];
        x += across;
        cell += across + down * width;
        this.cells.push(cell);
      }
    }
    this.terrain = terrain;
    this.totalUnits = straightWeight * units.straight + diagonalWeight * units.diagonal;
    this.cost = this.totalUnits / units.straight;
  }

  /** The cost from the start up to `cells[index]`. */
  costAt(index: number): number {
    this.runningCosts ??= this.addUp();
    return this.runningCosts[index];
  }

  private addUp(): Float64Array {
    const { width, cells: weights, units } = this.terrain;
    const costs = new Float64Array(this.cells.length);
    let remaining = this.totalUnits;
    costs[0] = this.cost;
    for (let index = 1; index < costs.length; index++) {
      const from = this.cells[index];
      const to = this.cells[index - 1];
      const across = (to % width) - (from % width);
      remaining -= weights[to] * (across === 0 || to - from === across ? units.straight : units.diagonal);
      costs[index] = remaining / units.straight;
    }
    return costs;
  }
}

/** Finds a cell's place in a route at once. It is a cache, filled when first asked, and no part of a search's state. */
export class RouteIndex {
  private route: Route | null = null;
  private places: Int32Array | null = null;

  /** -1 for a cell off the route. Entries left by earlier routes fail the check, so none is ever cleared. */
  placeOf(route: Route, cell: number, cellCount: number): number {
    this.places ??= new Int32Array(cellCount);
    const { places } = this;
    if (this.route !== route) {
      this.route = route;
      for (let place = 0; place < route.cells.length; place++) places[route.cells[place]] = place;
    }
    const place = places[cell];
    return place < route.cells.length && route.cells[place] === cell ? place : -1;
  }
}

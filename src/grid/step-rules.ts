import {
  cellAt,
  contains,
  DIRECTIONS,
  type Direction,
  FLOOR,
  type GridMap,
  type Point,
  pointOf,
  type Tile,
  WALL,
} from './map.ts';
import { directionOf, OPEN_SIDES_NEEDED, offsetsOf } from './moves.ts';
import { keyLabels, portalCells, tilesByCell } from './tiles.ts';

/** All that decides where a walker may go next, and at what cost. */
export interface WalkerState {
  readonly cell: number;
  /** Null before the first step unless the rules give a facing, and always where turns cost nothing. */
  readonly facing: Direction | null;
  /** A bit for each of `StepRules.keyLabels` that is held. */
  readonly keys: number;
  /** How many steps have entered a wall. */
  readonly breaks: number;
  /** Under `visit: 'all'`, a bit for each of `StepRules.goalCells` that has been reached. Otherwise 0. */
  readonly visited: number;
}

export interface Step {
  readonly state: WalkerState;
  /** With the cost of turning. */
  readonly cost: number;
  readonly kind: 'move' | 'portal';
  readonly quarterTurns: number;
}

/** The rule that forbids a step. */
export type Obstacle =
  | { readonly rule: 'outside' | 'moves' | 'wall' | 'corner' | 'breaks' | 'unitSize' }
  | { readonly rule: 'arrow'; readonly to: Direction }
  | { readonly rule: 'door'; readonly label: string };

export function stateKey({ cell, facing, keys, breaks, visited }: WalkerState): string {
  return `${cell} ${facing} ${keys} ${breaks} ${visited}`;
}

function quarterTurnsBetween(from: Direction | null, to: Direction | null): number {
  if (!from || !to) return 0;
  const apart = Math.abs(DIRECTIONS.indexOf(from) - DIRECTIONS.indexOf(to));
  return apart === 3 ? 1 : apart;
}

/** A bit of its own for each offset up to a knight's, and 0 for any other. */
function offsetBit(across: number, down: number): number {
  return Math.abs(across) > 2 || Math.abs(down) > 2 ? 0 : 1 << (5 * down + across + 12);
}

/**
 * The definition of a legal step and its cost, under every tile and rule. Searches have quicker forms of their own.
 * The map must pass `assertSearchable`. Make another when its tiles, goals or rules change.
 */
export class StepRules {
  readonly map: GridMap;
  readonly keyLabels: readonly string[];
  /** In the map's order, each once. */
  readonly goalCells: readonly number[];
  private readonly goalIndex: Map<number, number>;
  private readonly tiles: Map<number, Tile>;
  private readonly portals: Map<string, number[]>;
  private readonly offsets: readonly Point[];
  /** Has the `offsetBit` of each offset. */
  private readonly offsetBits: number;

  constructor(map: GridMap) {
    this.map = map;
    this.keyLabels = keyLabels(map);
    this.goalCells = [...new Set(map.goals.map((goal) => cellAt(map, goal)))];
    this.goalIndex = new Map(this.goalCells.map((cell, index) => [cell, index]));
    this.tiles = tilesByCell(map);
    this.portals = portalCells(map);
    this.offsets = offsetsOf(map.rules.moves);
    this.offsetBits = this.offsets.reduce((bits, offset) => bits | offsetBit(offset[0], offset[1]), 0);
  }

  /** A walker at `at` holds the key and has reached the goal that it stands on. */
  start(at: Point): WalkerState {
    const { turnCost, facing = null } = this.map.rules;
    return this.arrive({ cell: -1, facing: null, keys: 0, breaks: 0, visited: 0 }, at, turnCost ? facing : null);
  }

  /** What a walk from `at` costs before its first step. */
  startCost(at: Point): number {
    return this.map.rules.countStart ? this.weightAt(at) : 0;
  }

  isFinished({ cell, visited }: WalkerState): boolean {
    return this.goalIndex.has(cell) && (this.map.rules.visit !== 'all' || visited === 2 ** this.goalCells.length - 1);
  }

  /** Every legal step: moves first, then jumps through a portal. */
  stepsFrom(state: WalkerState): Step[] {
    const [x, y] = pointOf(this.map, state.cell);
    const moves = this.offsets
      .map(([across, down]): Point => [x + across, y + down])
      .filter((to) => !this.moveObstacle(state, to));
    const tile = this.tileAt(state.cell);
    const partners = tile?.kind === 'portal' ? (this.portals.get(tile.label) ?? []) : [];
    return [
      ...moves.map((to) => this.move(state, to)),
      ...partners.filter((cell) => cell !== state.cell).map((cell) => this.jump(state, pointOf(this.map, cell))),
    ];
  }

  /** The legal steps that end at `to`. There are two when a portal's partner is also one move away. */
  stepsTo(state: WalkerState, to: Point): Step[] {
    const steps = this.moveObstacle(state, to) ? [] : [this.move(state, to)];
    if (this.areJoined(state.cell, to)) steps.push(this.jump(state, to));
    return steps;
  }

  /** Why no step ends at `to`, or null if one does. */
  obstacle(state: WalkerState, to: Point): Obstacle | null {
    return this.areJoined(state.cell, to) ? null : this.moveObstacle(state, to);
  }

  /** What a legal move costs, apart from turning. */
  moveCost(cell: number, to: Point): number {
    const { width, rules } = this.map;
    const y = (cell / width) | 0;
    const isDiagonal = Math.abs((to[0] - (cell - y * width)) * (to[1] - y)) === 1;
    const weight = this.weightAt(to);
    return (weight === WALL ? FLOOR : weight) * (isDiagonal && rules.diagonal !== 'same' ? Math.SQRT2 : 1);
  }

  tileAt(cell: number): Tile | undefined {
    return this.tiles.size === 0 ? undefined : this.tiles.get(cell);
  }

  keysHeld({ keys }: WalkerState): string[] {
    return this.keyLabels.filter((_, index) => keys & (1 << index));
  }

  /** The heaviest weight that a walker placed at this point covers, or `WALL` if it does not fit there. */
  weightAt(at: Point): number {
    const { width, height, cells, rules } = this.map;
    const x = at[0];
    const y = at[1];
    const size = rules.unitSize ?? 1;
    if (x < 0 || y < 0 || x + size > width || y + size > height) return WALL;
    if (size === 1) return cells[y * width + x];
    let heaviest = 0;
    for (let row = y; row < y + size; row++) {
      for (let column = x; column < x + size; column++) heaviest = Math.max(heaviest, cells[row * width + column]);
    }
    return heaviest;
  }

  private keyBit(label: string): number {
    return this.keyLabels.includes(label) ? 1 << this.keyLabels.indexOf(label) : 0;
  }

  private areJoined(cell: number, to: Point): boolean {
    const here = this.tileAt(cell);
    if (here?.kind !== 'portal' || !contains(this.map, to)) return false;
    const there = this.tileAt(cellAt(this.map, to));
    return there !== here && there?.kind === 'portal' && there.label === here.label;
  }

  private isOpenSide(side: Point): boolean {
    return this.weightAt(side) !== WALL && this.tileAt(cellAt(this.map, side))?.kind !== 'door';
  }

  private moveObstacle(state: WalkerState, to: Point): Obstacle | null {
    const { map } = this;
    const { moves, breaks = 0, unitSize = 1 } = map.rules;
    const y = (state.cell / map.width) | 0;
    const x = state.cell - y * map.width;
    const across = to[0] - x;
    const down = to[1] - y;
    if (!contains(map, to)) return { rule: 'outside' };
    if ((this.offsetBits & offsetBit(across, down)) === 0) return { rule: 'moves' };
    const here = this.tileAt(state.cell);
    if (here?.kind === 'arrow' && here.to !== directionOf(across, down)) return { rule: 'arrow', to: here.to };
    if (this.weightAt(to) === WALL) {
      if (unitSize > 1) return { rule: 'unitSize' };
      if (state.breaks >= breaks) return { rule: breaks > 0 ? 'breaks' : 'wall' };
    }
    const there = this.tileAt(cellAt(map, to));
    if (there?.kind === 'door' && !(state.keys & this.keyBit(there.label))) return { rule: 'door', label: there.label };
    if (Math.abs(across * down) !== 1) return null;
    const openSides = Number(this.isOpenSide([x, to[1]])) + Number(this.isOpenSide([to[0], y]));
    return openSides < OPEN_SIDES_NEEDED[moves] ? { rule: 'corner' } : null;
  }

  private move(state: WalkerState, to: Point): Step {
    const { turnCost = 0 } = this.map.rules;
    const [x, y] = pointOf(this.map, state.cell);
    const facing = turnCost ? directionOf(to[0] - x, to[1] - y) : null;
    const quarterTurns = quarterTurnsBetween(state.facing, facing);
    const cost = this.moveCost(state.cell, to) + quarterTurns * turnCost;
    return { state: this.arrive(state, to, facing, this.weightAt(to) === WALL), cost, kind: 'move', quarterTurns };
  }

  private jump(state: WalkerState, to: Point): Step {
    return { state: this.arrive(state, to, state.facing), cost: this.weightAt(to), kind: 'portal', quarterTurns: 0 };
  }

  private arrive(before: WalkerState, at: Point, facing: Direction | null, breaksWall = false): WalkerState {
    const cell = cellAt(this.map, at);
    const tile = this.tileAt(cell);
    const goal = this.map.rules.visit === 'all' ? this.goalIndex.get(cell) : undefined;
    return {
      cell,
      facing,
      keys: before.keys | (tile?.kind === 'key' ? this.keyBit(tile.label) : 0),
      breaks: before.breaks + Number(breaksWall),
      visited: before.visited | (goal === undefined ? 0 : 1 << goal),
    };
  }
}

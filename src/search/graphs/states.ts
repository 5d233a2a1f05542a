import { DIRECTIONS, type Direction, FLOOR, WALL } from '../../grid/map.ts';
import { KNIGHT_OFFSETS, OPEN_SIDES_NEEDED } from '../../grid/moves.ts';
import { enlarged } from '../core/arrays.ts';
import { FIRST_DIAGONAL, STEP_X, STEP_Y } from '../core/directions.ts';
import type { Endpoints, SearchState } from '../core/operations.ts';
import type { GridRules } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import { SortedSet } from '../core/sorted-set.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import type { StateHeuristicFactory } from '../heuristics/states.ts';
import { ARROW, DOOR, KEY, KIND_BITS, PORTAL, type TileCodes } from '../tables/tile-codes.ts';
import { type Graph, packXY, Successors, unpackX, unpackY } from './graph.ts';
import { FACING_SHIFT, StateTable } from './state-table.ts';

// A layer is: the keys held, below the direction faced; a bit for each goal visited; and the breaks used.
const KEY_BITS = 0x3ff_ffff;
const NO_FACING = 4;
/** At `4 * facing + direction`. With no facing yet, no step is a turn. */
const QUARTER_TURNS = /* @__PURE__ */ Uint8Array.of(0, 1, 2, 1, 1, 0, 1, 2, 2, 1, 0, 1, 1, 2, 1, 0, 0, 0, 0, 0);

/** Four numbers for each move, in the order they are tried: across, down, its direction, and its length in units. */
function movesOf({ grid, moveTable: { order } }: SearchSettings): Int32Array {
  const directions = grid.moves === '4' ? order : [...order, ...order.map((straight) => straight + FIRST_DIAGONAL)];
  const offsetOf = (direction: number): readonly number[] =>
    grid.moves === 'knight'
      ? KNIGHT_OFFSETS[2 * (direction & 3) + (direction >> 2)]
      : [STEP_X[direction], STEP_Y[direction]];
  return Int32Array.from(
    directions.flatMap((direction) => [...offsetOf(direction), direction, grid.lengths[direction]]),
  );
}

/** A map under every tile and rule. A node is a walker's state, numbered when an edge first leads to it. */
export class StateGraph implements Graph {
  declare readonly table: StateTable;
  declare readonly heuristic: Heuristic | null;
  /** By cell: its cheapest node plus 1, or 0. Empty unless asked for. */
  declare readonly best: Int32Array;
  /** The portals of one label in one layer count as one state here, with the lowest cost at which one was left. */
  private readonly jumps = new StateTable();
  private jumpCosts = new Float64Array(1);
  declare private readonly tiles: TileCodes;
  declare private readonly cells: Uint16Array;
  declare private readonly width: number;
  declare private readonly height: number;
  declare private readonly unit: number;
  declare private readonly moves: Int32Array;
  declare private readonly sidesNeeded: number;
  declare private readonly turnCost: number;
  declare private readonly breaks: number;
  /** None unless all are to be visited. */
  declare private readonly toVisit: SortedSet;

  constructor(
    settings: SearchSettings,
    tiles: TileCodes,
    ends: Endpoints,
    heuristicFor: StateHeuristicFactory | null,
    keepsBest: boolean,
  ) {
    const { cells, width, height, units, moves, rules } = settings.grid;
    const { turnCost = 0, facing, breaks = 0, visit } = (rules as GridRules).map.rules;
    this.table = new StateTable(turnCost > 0);
    this.tiles = tiles;
    this.cells = cells;
    this.width = width;
    this.height = height;
    this.unit = units.straight;
    this.moves = movesOf(settings);
    this.sidesNeeded = moves === '8' || moves === '8-cut' ? OPEN_SIDES_NEEDED[moves] : 0;
    this.turnCost = turnCost;
    this.breaks = breaks;
    this.toVisit = visit === 'all' ? ends.goals : new SortedSet([]);
    const [start] = ends.sources;
    const faced = turnCost && facing ? DIRECTIONS.indexOf(facing) : NO_FACING;
    this.arrive(start % width, (start / width) | 0, faced << FACING_SHIFT, 0, 0);
    this.best = new Int32Array(keepsBest ? cells.length : 0);
    if (keepsBest) this.best[start] = 1;
    this.heuristic = heuristicFor?.(ends, (node) => this.visitedAt(Math.max(0, node))) ?? null;
  }

  get nodeCount(): number {
    return this.table.count;
  }

  /** The cell's cheapest state. Without `best` it is asked only about the start, which is node 0. */
  nodeOf(cell: number): number {
    return this.best.length === 0 ? 0 : this.best[cell] - 1;
  }

  cellOf(node: number): number {
    const at = this.table.packedXYOf(node);
    return (Math.imul(unpackY(at), this.width) + unpackX(at)) | 0;
  }

  hasVisitedAll(node: number): boolean {
    return this.visitedAt(node) === 2 ** this.toVisit.members.length - 1;
  }

  stateOf(node: number): SearchState {
    const at = this.table.pageOf(node);
    const held = this.table.firstOf(node);
    const [visited, breaks] = this.table.pages.subarray(at + 2, at + 4);
    return {
      facing: (DIRECTIONS[held >> FACING_SHIFT] as Direction | undefined) ?? null,
      keys: this.tiles.keys.filter((_, bit) => held & (1 << bit)),
      breaks,
      visited: this.toVisit.members.filter((_, bit) => visited & (1 << bit)),
    };
  }

  /**
   * Jumps through a portal are listed only if `out.baseCost` is below that of every earlier call for its label and layer, which
   * keeps many portals linear. So Infinity lists none once the node has been examined, and NaN lists them all.
   */
  successors(node: number, _parent: number, out: Successors): void {
    const { table, moves, cells, width, height, turnCost, sidesNeeded } = this;
    const { codes } = this.tiles;
    const at = table.pageOf(node);
    const held = table.firstOf(node);
    const visited = table.pages[at | 2];
    const breaks = table.pages[at | 3];
    const xy = table.packedXYOf(node);
    const x = unpackX(xy);
    const y = unpackY(xy);
    const cell = (Math.imul(y, width) + x) | 0;
    const here = codes[cell];
    const mayBreak = breaks < this.breaks;
    // Whether a step onto bare ground in this block stays on this page.
    const keepsPage = this.toVisit.members.length === 0 && (turnCost === 0 || held >> FACING_SHIFT !== NO_FACING);
    for (let move = 0; move < moves.length; move += 4) {
      const toX = (x + moves[move]) | 0;
      const toY = (y + moves[move | 1]) | 0;
      const direction = moves[move | 2];
      if ((toX | toY) < 0 || toX >= width || toY >= height) continue;
      if ((here & KIND_BITS) === ARROW && here !== (ARROW | direction)) continue;
      const next = (Math.imul(toY, width) + toX) | 0;
      const weight = cells[next];
      if (weight === WALL && mayBreak === false) continue;
      const there = codes[next];
      if ((there & KIND_BITS) === DOOR && (held & (1 << there)) === 0) continue;
      if (
        direction >= FIRST_DIAGONAL &&
        this.isOpenSide(cell + toX - x) + this.isOpenSide(next + x - toX) < sidesNeeded
      )
        continue;
      let stepCost = (weight === WALL ? FLOOR : weight) * moves[move | 3];
      let turned = held;
      if (turnCost !== 0) {
        stepCost += turnCost * QUARTER_TURNS[((held >> FACING_SHIFT) << 2) | direction];
        turned = (held & KEY_BITS) | (direction << FACING_SHIFT);
      }
      const near = keepsPage && ((((toX ^ x) | (toY ^ y)) >> 2) | there) === 0 && weight !== WALL;
      const to = near
        ? table.nodeOn(at, toX, toY, turned)
        : this.arrive(toX, toY, turned, visited, weight === WALL ? breaks + 1 : breaks);
      out.add(to, packXY(toX, toY), stepCost);
    }
    if (here === PORTAL) this.addJumps(cell, held, visited, breaks, out);
  }

  /** The cost in units of the cheapest edge from one node to another. */
  costBetween(from: number, to: number, scratch: Successors = new Successors()): number {
    const { table } = this;
    scratch.count = 0;
    scratch.baseCost = Infinity;
    this.successors(from, -1, scratch);
    const keepsFacing = table.firstOf(from) === table.firstOf(to);
    const jumps = keepsFacing && this.joinsByPortal(this.cellOf(from), this.cellOf(to));
    let least = jumps ? this.cells[this.cellOf(to)] * this.unit : Infinity;
    for (let at = 0; at < scratch.count; at++)
      if (scratch.pairs[2 * at] === to) least = Math.min(least, scratch.costs[at]);
    return least;
  }

  /** Whether two cells are portals of one label. */
  joinsByPortal(cell: number, other: number): boolean {
    const { portals } = this.tiles;
    return portals.has(cell) && portals.get(cell) === portals.get(other);
  }

  private visitedAt(node: number): number {
    return this.table.pages[this.table.pageOf(node) | 2];
  }

  private isOpenSide(cell: number): number {
    return +(this.cells[cell] !== WALL && (this.tiles.codes[cell] & KIND_BITS) !== DOOR);
  }

  /** The node of a walker who has come to a cell, and taken the key or reached the goal there. */
  private arrive(x: number, y: number, held: number, visited: number, breaks: number): number {
    const { toVisit } = this;
    const cell = (Math.imul(y, this.width) + x) | 0;
    const code = this.tiles.codes[cell];
    const key = (code & KIND_BITS) === KEY ? 1 << code : 0;
    const goal = toVisit.has(cell) ? 1 << toVisit.rankOf(cell) : 0;
    return this.table.nodeOn(this.table.pageAt(x, y, held | key, visited | goal, breaks), x, y, held);
  }

  private addJumps(cell: number, held: number, visited: number, breaks: number, out: Successors): void {
    const { width, jumps } = this;
    const cost = out.baseCost;
    const portals = this.tiles.portals.get(cell) as readonly number[];
    const known = jumps.count;
    const [firstX, firstY] = [portals[0] % width, (portals[0] / width) | 0];
    const jump = jumps.nodeOn(jumps.pageAt(firstX, firstY, held, visited, breaks), firstX, firstY, held);
    if (jump < known && cost >= this.jumpCosts[jump]) return;
    if (jump === this.jumpCosts.length) this.jumpCosts = enlarged(this.jumpCosts);
    this.jumpCosts[jump] = cost;
    for (const to of portals) {
      const x = to % width;
      const y = (to / width) | 0;
      if (to !== cell) out.add(this.arrive(x, y, held, visited, breaks), packXY(x, y), this.cells[to] * this.unit);
    }
  }
}

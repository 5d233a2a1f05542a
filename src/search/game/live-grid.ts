import { complete } from '../../base/task.ts';
import { cellAt, DIRECTIONS, FLOOR, type GridMap, WALL } from '../../grid/map.ts';
import { FIRST_DIAGONAL } from '../core/directions.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { diagonalUnits } from '../core/units.ts';
import { RULE_SUPPORT } from '../rules/with-rules.ts';
import { repairMoves } from './repair-moves.ts';
import { withTablesRepaired } from './repair-tables.ts';
import { WeightCounts } from './weight-counts.ts';

/** Repairing one cell takes about as long as compiling this many. */
const CELLS_PER_REPAIR = 64;
/** Where edits come in greater numbers between queries, compiling anew is quicker than remembering them. */
const FEWEST_REPAIRS = 64;

/** Scattered writes to a large map each wait for memory. Made together, their waits overlap. */
const WRITES_PER_BATCH = 64;

function heaviestIn({ width, cells }: GridMap, left: number, top: number, size: number): number {
  let heaviest = 0;
  for (let y = top; y < top + size; y++) {
    for (let x = left; x < left + size; x++) heaviest = Math.max(heaviest, cells[y * width + x]);
  }
  return heaviest;
}

/** A grid that follows edits. They are only noted as they come, and worked in when the grid is next asked for. */
export class LiveGrid {
  private changes = 0;
  /** Pairs of a cell and its value, not yet written to the map. */
  private readonly writes: number[] = [];
  private writesEnd = 0;
  private readonly map: GridMap;
  private readonly tileCells = new Set<number>();
  /** By cell: an arrow's direction. */
  private readonly arrows = new Map<number, number>();
  private readonly mostRepairs: number;
  /** Null while it has to be compiled anew. */
  private grid: SearchGrid | null;
  /** Three numbers for each edit not yet worked in: its cell, the old value and the new. */
  private edits: number[] = [];
  private counts: WeightCounts | null = null;

  /** It takes the map's cells for its own. */
  constructor(map: GridMap) {
    this.map = map;
    this.grid = complete(RULE_SUPPORT.compile(map, true));
    const repairs = Math.max(FEWEST_REPAIRS, map.cells.length / CELLS_PER_REPAIR);
    const { unitSize = 1 } = map.rules;
    this.mostRepairs = repairs / Math.max(unitSize ** 2, unitSize ** 4 / CELLS_PER_REPAIR);
    for (const tile of map.tiles ?? []) {
      this.tileCells.add(cellAt(map, tile.at));
      if (tile.kind === 'arrow') this.arrows.set(cellAt(map, tile.at), DIRECTIONS.indexOf(tile.to));
    }
  }

  /** How many edits have changed a cell. */
  get version(): number {
    if (this.writesEnd > 0) this.flush();
    return this.changes;
  }

  set(cell: number, weight: number): void {
    this.writes[this.writesEnd++] = cell;
    this.writes[this.writesEnd++] = weight;
    if (this.writesEnd === 2 * WRITES_PER_BATCH) this.flush();
  }

  private flush(): void {
    const { writes, writesEnd } = this;
    const { cells } = this.map;
    let differing = 0;
    for (let at = 0; at < writesEnd; at += 2) differing |= cells[writes[at]] ^ writes[at + 1];
    for (let at = 0; differing !== 0 && at < writesEnd; at += 2) this.write(writes[at], writes[at + 1]);
    this.writesEnd = 0;
  }

  private write(cell: number, weight: number): void {
    const old = this.map.cells[cell];
    if (old === weight) return;
    this.map.cells[cell] = weight;
    this.changes++;
    const hidesOrShowsTile = (old === WALL || weight === WALL) && this.tileCells.size > 0 && this.tileCells.has(cell);
    if (hidesOrShowsTile || this.edits.length / 3 + 1 > this.mostRepairs) this.grid = null;
    else this.edits.push(cell, old, weight);
  }

  /** The grid with every edit. It is the same object for as long as what was prepared on it still holds. */
  current(): SearchGrid {
    if (this.writesEnd > 0) this.flush();
    if (this.grid !== null && this.edits.length === 0) return this.grid;
    this.grid = this.grid === null ? this.compiled() : this.repaired(this.grid);
    this.edits = [];
    return this.grid;
  }

  private compiled(): SearchGrid {
    const { map } = this;
    this.counts = null;
    const tiles = map.tiles?.filter(({ at }) => map.cells[cellAt(map, at)] !== WALL);
    return complete(RULE_SUPPORT.compile({ ...map, tiles }, true));
  }

  private repaired(grid: SearchGrid): SearchGrid {
    const { edits, map } = this;
    const { width, height } = map;
    const { unitSize = 1 } = map.rules;
    const flipped: number[] = [];
    const change = (cell: number, old: number, weight: number): void => {
      grid.cells[cell] = weight;
      this.counts?.replace(old, weight);
      if ((old === WALL) !== (weight === WALL)) flipped.push(cell);
    };
    for (let at = 0; at < edits.length; at += 3) {
      if (unitSize === 1) {
        change(edits[at], edits[at + 1], edits[at + 2]);
        continue;
      }
      const [editX, editY] = [edits[at] % width, (edits[at] / width) | 0];
      for (let y = Math.max(0, editY - unitSize + 1); y <= Math.min(editY, height - unitSize); y++) {
        for (let x = Math.max(0, editX - unitSize + 1); x <= Math.min(editX, width - unitSize); x++) {
          change(y * width + x, grid.cells[y * width + x], heaviestIn(map, x, y, unitSize));
        }
      }
    }
    for (const cell of flipped) repairMoves(grid, cell % width, (cell / width) | 0, this.arrows);
    return this.withRange(withTablesRepaired(grid, flipped));
  }

  /** The grid with the weights' range, and what compiling derives from it, brought up to date. */
  private withRange(grid: SearchGrid): SearchGrid {
    this.counts ??= new WeightCounts(grid.cells);
    this.counts.narrow();
    const { lowest, highest, openCells } = this.counts;
    const { moves, breaks, turnCost } = this.map.rules;
    const equalSteps = moves === '4' || grid.rules?.equalSteps === true;
    const lowestWeight = breaks ? Math.min(FLOOR, lowest) : lowest;
    const highestWeight = breaks ? Math.max(FLOOR, highest) : highest;
    const units = equalSteps ? grid.units : diagonalUnits(Math.max(1, highest) * openCells);
    const sameRange = lowestWeight === grid.lowestWeight && highestWeight === grid.highestWeight;
    if (sameRange && units.straight === grid.units.straight && openCells <= grid.openCells) return grid;
    const uniform = lowestWeight === highestWeight;
    return {
      ...grid,
      lowestWeight,
      highestWeight,
      uniform,
      stepsAreAlike: uniform && !turnCost && equalSteps,
      units,
      lengths: grid.lengths.map((_, direction) => (direction < FIRST_DIAGONAL ? units.straight : units.diagonal)),
      // Loops make room for this many, and any wall may yet be opened.
      openCells: grid.cells.length,
    };
  }
}

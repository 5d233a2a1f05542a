import { cellAt, FLOOR, type GridMap, type Point } from '../../grid/map.ts';
import type { BuildPuzzle, Game } from '../puzzle.ts';
import { judge, type Verdict } from './claims.ts';

/** The player paints a few cells to make a claim true. The puzzle's own map is never changed. */
export class BuildGame implements Game {
  readonly moves: number[] = [];
  readonly puzzle: BuildPuzzle;
  readonly map: GridMap;
  private readonly taken: Set<number>;
  private judged: Verdict | null = null;

  constructor(puzzle: BuildPuzzle) {
    const { map } = puzzle;
    const taken = [map.start as Point, ...map.goals, ...(map.tiles ?? []).map(({ at }) => at)];
    this.puzzle = puzzle;
    this.map = { ...map, cells: map.cells.slice() };
    this.taken = new Set(taken.map((point) => cellAt(map, point)));
  }

  get verdict(): Verdict {
    this.judged ??= judge(this.puzzle, this.map);
    return this.judged;
  }

  get stars(): number {
    // An author who is solving the puzzle for the first time sets the standard.
    const spare = this.moves.length - (this.puzzle.solution.length || this.moves.length);
    return !this.verdict.holds ? 0 : spare <= 0 ? 3 : spare === 1 ? 2 : 1;
  }

  /** Only plain floor with nothing on it takes paint. */
  canPaint(cell: number): boolean {
    return this.puzzle.map.cells[cell] === FLOOR && !this.taken.has(cell);
  }

  /** Paints a cell, or wipes one that was painted. */
  play(cell: number): boolean {
    const { moves, puzzle } = this;
    const painted = moves.includes(cell);
    if (!this.canPaint(cell) || (!painted && moves.length >= puzzle.budget)) return false;
    if (painted) moves.splice(moves.indexOf(cell), 1);
    else moves.push(cell);
    this.map.cells[cell] = painted ? FLOOR : puzzle.paint;
    this.judged = null;
    return true;
  }

  /** A cell of the author's solution that is still to paint or, with none or no paint left, one to wipe. */
  hint(): number | undefined {
    const [{ solution, budget }, { moves }] = [this.puzzle, this];
    const missing = moves.length < budget ? solution.find((cell) => !moves.includes(cell)) : undefined;
    return missing ?? moves.find((cell) => !solution.includes(cell));
  }
}

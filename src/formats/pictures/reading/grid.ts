import type { Message } from '../../../base/message.ts';
import type { Rect } from '../../../grid/map.ts';
import { picturesMessage } from '../messages.ts';
import { type Band, bandsOf, wallShareOf } from './bands.ts';
import { type Cells, readBlocks, readSolid } from './cells.ts';
import { findLattices, type Lattice } from './lattice.ts';
import { columnsOf, FIRST_MARK, rowsOf, type Stencil } from './shades.ts';
import { readLines } from './thin-lines.ts';

/** A map's cells, and the middle of each column and row in the picture. */
export interface Grid {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** Row by row, 1 for a wall. */
  readonly walls: Uint8Array;
  readonly notes: Message[];
  /** Whether the corridors are thin lines between thick walls, which more often means that the colours are swapped. */
  readonly hasThinFloor?: boolean;
}

const FEWEST_ROOMS = 3;

function roomsNote(columns: readonly unknown[], rows: readonly unknown[]): Message {
  return picturesMessage('usedRooms', columns.length >> 1, rows.length >> 1);
}

/** Drops outer bands that only repeat the next one, as where the outer wall is thicker than the rest. */
function gridOf(
  { columns, rows, walls, notes }: Cells,
  note: (across: Band[], down: Band[]) => Message,
  hasLines: boolean,
): Grid {
  const kept = (bands: readonly Band[], others: readonly Band[], step: number, otherStep: number): number[] => {
    const repeats = (outer: number, inner: number): boolean =>
      (hasLines || bands[outer].isCut) &&
      others.every((_, at) => walls[outer * step + at * otherStep] === walls[inner * step + at * otherStep]);
    let [from, to] = [0, bands.length - 1];
    while (
      from < to &&
      repeats(from, from + 1) &&
      !(hasLines && bands[from].isSeam && !repeats(from + 1, Math.min(to, from + 2)))
    )
      from++;
    while (
      from < to &&
      repeats(to, to - 1) &&
      !(hasLines && bands[to].isSeam && !repeats(to - 1, Math.max(from, to - 2)))
    )
      to--;
    return [...bands.keys()].slice(from, to + 1);
  };
  const [xs, ys] = [kept(columns, rows, 1, columns.length), kept(rows, columns, columns.length, 1)];
  const inner = new Uint8Array(xs.length * ys.length);
  for (const [row, y] of ys.entries()) {
    inner.set(walls.subarray(y * columns.length + xs[0]).subarray(0, xs.length), row * xs.length);
  }
  const [across, down] = [xs.map((x) => columns[x]), ys.map((y) => rows[y])];
  const middles = (bands: Band[]): number[] => bands.map(({ middle }) => middle);
  return { columns: middles(across), rows: middles(down), walls: inner, notes: [note(across, down), ...notes] };
}

/**
 * Joins the rooms in fours, if no wall parts those of any four. Grid lines or noise can hide the coarser lattice.
 * Null if only a cell or two of a soft picture speak against that, since they are as likely noise as walls.
 */
function coarsest(grid: Grid, { isCrisp }: Stencil): Grid | null {
  const width = grid.columns.length;
  const middleOf = (at: number): number => (at % 4 === 0 ? at : at - (at % 4) + 2);
  const differs = (wall: number, cell: number): boolean =>
    wall !== grid.walls[middleOf(Math.floor(cell / width)) * width + middleOf(cell % width)];
  const canHalve = ({ length }: readonly number[]): boolean => length % 4 === 1 && length > 4 * FEWEST_ROOMS;
  if (!canHalve(grid.columns) || !canHalve(grid.rows)) return grid;
  const strays = grid.walls.reduce((sum, wall, cell) => sum + Number(differs(wall, cell)), 0);
  if (strays > 0) return isCrisp || 50 * strays > grid.walls.length ? grid : null;
  const [columns, rows] = [grid.columns, grid.rows].map((middles) => middles.filter((_, at) => at % 2 === 0));
  const walls = grid.walls.filter((_, cell) => (cell % width) % 2 === 0 && Math.floor(cell / width) % 2 === 0);
  return { columns, rows, walls, notes: grid.notes.with(0, roomsNote(columns, rows)) };
}

function readOnLattices(stencil: Stencil, box: Rect, across: Lattice, down: Lattice): Grid | null {
  const blur = stencil.isCrisp ? 0 : 0.6;
  const bands = (hasThinSeams: boolean): [Band[], Band[]] => [
    bandsOf(across, box.x, box.x + box.width, blur, hasThinSeams),
    bandsOf(down, box.y, box.y + box.height, blur, hasThinSeams),
  ];
  const shares = [across, down].map(wallShareOf);
  const unevenness = shares.map((share) => Math.abs(share - 0.5));
  const blocks = (side: number) => (): Message => picturesMessage('usedScale', Number(side.toFixed(1)));
  const periods = [box.width / across.pitch, box.height / down.pitch];
  const hasRooms = Math.max(...periods) >= FEWEST_ROOMS - 0.1;

  const isEven = Math.max(...unevenness) < 0.07;
  const solid = Math.max(...unevenness) < 0.17 && (isEven || hasRooms) && readSolid(stencil, ...bands(false));
  if (solid) return coarsest(gridOf(solid, isEven ? blocks(across.pitch / 2) : roomsNote, false), stencil);
  if (Math.min(...unevenness) < 0.07) return null;
  const seamed = bands(true);
  const ruled = Math.min(...unevenness) > 0.15 && readBlocks(stencil, ...seamed);
  if (ruled) return gridOf(ruled, blocks(across.pitch), false);

  const areWalls = shares[0] < 0.5;
  if (!hasRooms || areWalls !== shares[1] < 0.5) return null;
  const ink = areWalls ? stencil.ink : stencil.ink.map((value, code) => (code < FIRST_MARK ? 1 - value : 0));
  const lines = readLines({ ...stencil, ink }, ...seamed, (0.5 - unevenness[0]) * across.pitch);
  if (!lines || (!areWalls && stencil.hasMarks)) return null;
  if (areWalls) return coarsest(gridOf(lines, roomsNote, true), stencil);
  return {
    ...gridOf({ ...lines, walls: lines.walls.map((isLine) => 1 - isLine) }, roomsNote, true),
    hasThinFloor: true,
  };
}

/** The coarsest regular grid that agrees with the pixels in the box, or null. */
export function fitGrid(stencil: Stencil, box: Rect): Grid | null {
  const acrosses = findLattices(stencil, rowsOf(stencil, box));
  const downs = acrosses.length > 0 ? findLattices(stencil, columnsOf(stencil, box)) : [];
  const pairs = acrosses.flatMap((across) => downs.map((down) => [across, down]));
  const isSquare = ([across, down]: Lattice[]): boolean => Math.abs(Math.log(across.pitch / down.pitch)) < 0.06;
  // Stretched cells need more evidence: many of them each way, with walls of a like share.
  const isStretched = ([across, down]: Lattice[]): boolean => {
    const [first, second] = [across, down].map((lattice) => Math.abs(wallShareOf(lattice) - 0.5));
    const isAlike = Math.abs(first - second) < 0.1 && Math.abs(Math.log(across.pitch / down.pitch)) < 1;
    const ratio = Math.max(across.pitch / down.pitch, down.pitch / across.pitch);
    const mayBeSquare = Math.abs(ratio - 2) < 0.03 && first > 0.48;
    return isAlike && !mayBeSquare && Math.min(box.width / across.pitch, box.height / down.pitch) >= 4;
  };
  for (const [index, pair] of pairs.entries()) {
    // A small part of a pitch that fits will fit too, and only clear blocks of that size give a reason to take it.
    const areClearBlocks = pair[0].pitch >= 5 && Math.abs(wallShareOf(pair[0]) - 0.5) > 0.45;
    if (pair[0].pitch < acrosses[0].pitch / 2.5 && !areClearBlocks) continue;
    const grid =
      (isSquare(pair) || (index === 0 && isStretched(pair))) && readOnLattices(stencil, box, pair[0], pair[1]);
    if (grid) return grid;
  }
  return null;
}

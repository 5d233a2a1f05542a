import { picturesMessage } from '../messages.ts';
import { type Band, CellInk } from './bands.ts';
import type { Cells } from './cells.ts';
import type { Stencil } from './shades.ts';

/** In pixels. A soft dot any thinner may leave no trace. */
const THINNEST_DOT = 2.2;
const SAMPLED_CELLS = 8000;

/** The usual strength of a seam without a line and of one with a line, or null if the seams do not fall into two kinds. */
function usualStrengths(strengths: Float32Array): [number, number] | null {
  const step = Math.ceil(strengths.length / SAMPLED_CELLS) | 1;
  const sample = Float32Array.from({ length: strengths.length / step }, (_, at) => strengths[at * step]);
  const sorted = sample.filter((strength) => strength >= 0).sort();
  const split = (sorted[0] + sorted[Math.floor(0.9 * sorted.length)]) / 2;
  const count = sorted.findIndex((strength) => strength > split);
  // Lines that close nearly every room are grid lines round blocks.
  if (count < sorted.length / 10) return null;
  const [absent, present] = [sorted[count >> 1], sorted[(count + sorted.length) >> 1]];
  return present - absent > 0.3 ? [absent, present] : null;
}

/** What the pixels show of each cell among thin lines. */
interface Measures {
  /** 1 for a room that is filled in. */
  readonly walls: Uint8Array;
  /** The ink along a seam between two rooms, and -1 elsewhere. */
  readonly strengths: Float32Array;
  /** For a seam, the ink at its faintest as a share of the mean. For a post, the ink of its dot. */
  readonly weakest: Float32Array;
}

/** False if a room is neither empty nor filled. */
function measureRow(
  ink: CellInk,
  columns: readonly Band[],
  row: Band,
  first: number,
  { walls, strengths, weakest }: Measures,
): boolean {
  const inks = ink.stencil.ink;
  for (let x = 0, cell = first; x < columns.length; x++, cell++) {
    const column = columns[x];
    const isUpright = column.isSeam;
    const code = ink.uniformCode(column, row);
    if (code >= 0 && inks[code] === 0) {
      if (isUpright !== row.isSeam) strengths[cell] = 0;
      continue;
    }
    ink.measure(column, row);
    if (isUpright !== row.isSeam) {
      strengths[cell] = isUpright ? ink.darkestColumn : ink.darkestRow;
      weakest[cell] = (isUpright ? ink.lightestRow : ink.lightestColumn) / ink.mean;
    } else if (isUpright) weakest[cell] = Math.min(ink.darkestColumn, ink.darkestRow);
    else if (ink.solid < 0) return false;
    else walls[cell] = ink.solid;
  }
  return true;
}

/** Whether lines run between empty rooms. If nearly all lie along filled ones, they are only parts of thick walls. */
function hasFreeLines(walls: Uint8Array, strengths: Float32Array, columns: readonly Band[]): boolean {
  let [lines, free] = [0, 0];
  for (let cell = 0; cell < walls.length; cell++) {
    if (strengths[cell] < 0 || walls[cell] === 0) continue;
    const step = columns[cell % columns.length].isSeam ? 1 : columns.length;
    lines++;
    if (!walls[cell - step] && !walls[cell + step]) free++;
  }
  return 10 * free >= lines;
}

/** Gives a post to each corner that a line reaches, since lines end and turn in many styles. Returns the other corners. */
function joinPosts(walls: Uint8Array, columns: readonly Band[], rows: readonly Band[]): number[] {
  const width = columns.length;
  const lone: number[] = [];
  for (let y = rows[0].isSeam ? 0 : 1; y < rows.length; y += 2) {
    for (let x = columns[0].isSeam ? 0 : 1; x < width; x += 2) {
      const post = y * width + x;
      walls[post] =
        (y > 0 ? walls[post - width] : 0) |
        (y < rows.length - 1 ? walls[post + width] : 0) |
        (x > 0 ? walls[post - 1] : 0) |
        (x < width - 1 ? walls[post + 1] : 0);
      if (walls[post] === 0) lone.push(post);
    }
  }
  return lone;
}

/** Thin lines between wide rooms. The lines are the stencil's ink, be they walls or corridors. */
export function readLines(
  stencil: Stencil,
  columns: readonly Band[],
  rows: readonly Band[],
  lineWidth: number,
): Cells | null {
  const walls = new Uint8Array(columns.length * rows.length);
  const [strengths, weakest] = [new Float32Array(walls.length).fill(-1), new Float32Array(walls.length)];
  const ink = new CellInk(stencil);
  const measures = { walls, strengths, weakest };
  if (!rows.every((row, y) => measureRow(ink, columns, row, y * columns.length, measures))) return null;
  const usual = usualStrengths(strengths);
  if (!usual) return null;
  const [absent, present] = usual;
  const isFaint = !stencil.isCrisp && lineWidth < THINNEST_DOT;
  const mostNoise = isFaint ? 0.22 : 0.3;
  for (let cell = 0; cell < walls.length; cell++) {
    if (strengths[cell] < 0) continue;
    const strength = (strengths[cell] - absent) / (present - absent);
    // Half a line, or a line with a door in it, is not on this grid.
    if (strength > mostNoise && (strength < 0.42 || weakest[cell] < 0.25)) return null;
    walls[cell] = Number(strength > mostNoise);
  }
  if (!hasFreeLines(walls, strengths, columns)) return null;
  const lone = joinPosts(walls, columns, rows);
  // A dot is the first thing that compression loses, so all stand where many show, or where a few could not have.
  const shown = lone.filter((post) => weakest[post] > absent + 0.2 * (present - absent));
  const standing = 4 * shown.length >= lone.length || (isFaint && 16 * lone.length < walls.length) ? lone : shown;
  for (const post of standing) walls[post] = 1;
  const added = standing.length - shown.length;
  return { columns, rows, walls, notes: added > 0 ? [picturesMessage('addedPosts', added)] : [] };
}

import type { Message } from '../../../base/message.ts';
import { picturesMessage } from '../messages.ts';
import { type Band, CellInk } from './bands.ts';
import type { Stencil } from './shades.ts';

/** Cells that were checked against the pixels. */
export interface Cells {
  readonly columns: readonly Band[];
  readonly rows: readonly Band[];
  /** Row by row, 1 for a wall. */
  readonly walls: Uint8Array;
  readonly notes: Message[];
}

/** A cell with this much of the other colour holds a letter or a dot, not just noise. */
const BLEMISH = 0.12;
const SAMPLED_CELLS = 20_000;

/** Every band is a column or a row of solid blocks. */
export function readSolid(stencil: Stencil, columns: readonly Band[], rows: readonly Band[]): Cells | null {
  const walls = new Uint8Array(columns.length * rows.length);
  const ink = new CellInk(stencil);
  let [cell, blemished] = [0, 0];
  for (const row of rows) {
    for (const column of columns) {
      const { solid, mean, darkestRow, lightestRow } = ink.measure(column, row);
      if (solid < 0) return null;
      if (Math.abs(mean - solid) > BLEMISH && darkestRow - lightestRow > 2 * BLEMISH) blemished++;
      walls[cell++] = solid;
    }
  }
  return { columns, rows, walls, notes: blemished > 0 ? [picturesMessage('ignoredBlemishes', blemished)] : [] };
}

/** Whether the seams between blocks are no more than grid lines: each is the same all along. */
function areSeamsPlain(
  ink: CellInk,
  { columns, rows, walls }: Cells,
  bands: readonly Band[],
  isUpright: boolean,
): boolean {
  const [across, along] = isUpright ? [columns, rows] : [rows, columns];
  const [step, lineStep] = isUpright ? [1, columns.length] : [columns.length, 1];
  const first = bands.indexOf(across[0]);
  let [ruled, faint, open, broken] = [0, 0, 0, 0];
  const mostBroken = ink.stencil.hasMarks ? 4 : 0;
  for (let index = 1; index < across.length; index++) {
    const seam = bands[first + 2 * index - 1];
    const [least, most] = [
      [1, 1],
      [0, 0],
    ];
    for (const [line, band] of along.entries()) {
      const kind = walls[line * lineStep + index * step];
      if (kind !== walls[line * lineStep + (index - 1) * step]) continue;
      if (isUpright) ink.measure(seam, band);
      else ink.measure(band, seam);
      const [lightest, darkest] = isUpright
        ? [ink.lightestColumn, ink.darkestColumn]
        : [ink.lightestRow, ink.darkestRow];
      // A mark hides the seam.
      if (lightest > darkest) continue;
      least[kind] = Math.min(least[kind], kind ? lightest : darkest);
      most[kind] = Math.max(most[kind], kind ? lightest : darkest);
    }
    // A patch may be painted over a line or two.
    if (most[0] - least[0] > 0.5 && ++broken > mostBroken) return false;
    if (most[1] - least[1] > 0.6) return false;
    if (least[0] > 0.9 && most[0] > 0) ruled++;
    else if (most[0] < 0.1 && least[0] < 1) open++;
    else if (least[0] > 0.25) faint++;
  }
  // A few whole lines among open seams are walls.
  return ruled + broken === 0 || (ruled + faint > broken && ruled + faint >= open);
}

/** The wide bands are blocks, and the seams between them nothing or grid lines. */
export function readBlocks(stencil: Stencil, columns: readonly Band[], rows: readonly Band[]): Cells | null {
  const [across, down] = [columns, rows].map((bands) => bands.filter(({ isSeam }) => !isSeam));
  const { codes, ink: inks, width } = stencil;
  const hasBlock = (isWall: boolean): boolean =>
    down.some((row) =>
      across.some(({ middle }) => inks[codes[Math.floor(row.middle) * width + Math.floor(middle)]] > 0.5 === isWall),
    );
  const cells = hasBlock(true) && hasBlock(false) ? readSolid(stencil, across, down) : null;
  if (!cells?.walls.includes(0) || !cells.walls.includes(1)) return null;
  const ink = new CellInk(stencil);
  return areSeamsPlain(ink, cells, columns, true) && areSeamsPlain(ink, cells, rows, false) ? cells : null;
}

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

/** Thin lines between wide rooms. The lines are the stencil's ink, be they walls or corridors. */
export function readLines(stencil: Stencil, columns: readonly Band[], rows: readonly Band[]): Cells | null {
  const width = columns.length;
  const walls = new Uint8Array(width * rows.length);
  const [strengths, weakest] = [0, 1].map(() => new Float32Array(walls.length).fill(-1));
  const ink = new CellInk(stencil);
  const posts: number[] = [];
  for (let y = 0, cell = 0; y < rows.length; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const isUpright = columns[x].isSeam;
      ink.measure(columns[x], rows[y]);
      if (isUpright !== rows[y].isSeam) {
        strengths[cell] = isUpright ? ink.darkestColumn : ink.darkestRow;
        weakest[cell] = (isUpright ? ink.lightestRow : ink.lightestColumn) / ink.mean;
      } else if (isUpright) {
        posts.push(cell);
        weakest[cell] = Math.min(ink.darkestColumn, ink.darkestRow);
      } else if (ink.solid < 0) return null;
      else walls[cell] = ink.solid;
    }
  }
  const usual = usualStrengths(strengths);
  if (!usual) return null;
  const [absent, present] = usual;
  for (let cell = 0; cell < walls.length; cell++) {
    if (strengths[cell] < 0) continue;
    const strength = (strengths[cell] - absent) / (present - absent);
    // Half a line, or a line with a door in it, is not on this grid.
    if (strength > 0.3 && (strength < 0.42 || weakest[cell] < 0.25)) return null;
    walls[cell] = Number(strength > 0.3);
  }
  // Lines end and turn in many styles, so a post stands wherever one reaches it.
  const lone: number[] = [];
  for (const post of posts) {
    const x = post % width;
    const isReached =
      walls[post - width] || walls[post + width] || (x > 0 && walls[post - 1]) || (x < width - 1 && walls[post + 1]);
    if (isReached) walls[post] = 1;
    else lone.push(post);
  }
  // A dot is the first thing that compression loses, so where many show, all stand.
  const shown = lone.filter((post) => weakest[post] > absent + 0.2 * (present - absent));
  for (const post of 4 * shown.length >= lone.length ? lone : shown) walls[post] = 1;
  return { columns, rows, walls, notes: [] };
}

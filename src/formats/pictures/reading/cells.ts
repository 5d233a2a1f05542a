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

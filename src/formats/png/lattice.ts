import type { Message } from '../../base/message.ts';
import type { Rect, Size } from '../../grid/map.ts';
import { greatestDivisor } from '../divisor.ts';
import { picturesMessage } from './messages.ts';

/** A picture in two tones: 1 for a wall's pixel. */
export interface Stencil extends Size {
  readonly walls: Uint8Array;
}

const FEWEST_ROOMS = 3;

/** The maze without the blank paper around it. A map with no outer wall keeps all its floor. */
function withoutMargin({ width, height, walls }: Stencil): Rect {
  const whole = { x: 0, y: 0, width, height };
  if (!walls.includes(1)) return whole;
  const [top, bottom] = [walls.indexOf(1), walls.lastIndexOf(1)].map((pixel) => Math.floor(pixel / width));
  let [left, right] = [width, 0];
  for (let y = top; y <= bottom; y++) {
    const row = walls.subarray(y * width, (y + 1) * width);
    if (row.includes(1)) [left, right] = [Math.min(left, row.indexOf(1)), Math.max(right, row.lastIndexOf(1))];
  }
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  let outline = 0;
  for (let x = left; x <= right; x++) outline += walls[top * width + x] + walls[bottom * width + x];
  for (let y = top; y <= bottom; y++) outline += walls[y * width + left] + walls[y * width + right];
  const isMaze = box.width * box.height * 4 >= width * height && outline >= 1.5 * (box.width + box.height);
  return isMaze ? box : whole;
}

/** The offsets at which a column or a row differs from the one before, and the far edge. */
function edgesOf({ width, walls }: Stencil, box: Rect): [number[], number[]] {
  const columns = new Uint8Array(box.width + 1).fill(1, box.width);
  const rows = new Uint8Array(box.height + 1).fill(1, box.height);
  for (let y = 0; y < box.height; y++) {
    const first = (box.y + y) * width + box.x;
    let differs = 0;
    for (let x = 1; x < box.width; x++) columns[x] |= walls[first + x] ^ walls[first + x - 1];
    for (let x = 0; y > 0 && x < box.width; x++) differs |= walls[first + x] ^ walls[first + x - width];
    rows[y] = differs;
  }
  const offsets = (flags: Uint8Array): number[] => [...flags.keys()].filter((offset) => flags[offset]);
  return [offsets(columns), offsets(rows)];
}

/** The distance from wall to wall, where thin walls lie between wider rooms. */
function roomPitch(edges: readonly number[], thickness: number, box: Size): number | undefined {
  const span = greatestDivisor(box.width - thickness, box.height - thickness);
  const longest = (Math.min(box.width, box.height) - thickness) / FEWEST_ROOMS;
  for (let pitch = Math.floor(longest); pitch > 2 * thickness; pitch--) {
    if (span % pitch === 0 && edges.every((edge) => edge % pitch === 0 || edge % pitch === thickness)) return pitch;
  }
  return undefined;
}

/** The pixel columns and rows that stand for the map's cells. */
export function findLattice(stencil: Stencil, notes: Message[]): { columns: number[]; rows: number[] } {
  const box = withoutMargin(stencil);
  const [across, down] = edgesOf(stencil, box);
  const edges = [...across, ...down];
  const thickness = across[0];
  const pitch = roomPitch(edges, thickness, box);
  const scale = edges.length > 2 ? edges.reduce(greatestDivisor) : 1;
  const samples = (from: number, length: number): number[] =>
    pitch
      ? Array.from(
          { length: (2 * (length - thickness)) / pitch + 1 },
          (_, tile) => from + (tile >> 1) * pitch + (tile % 2) * thickness,
        )
      : Array.from({ length: length / scale }, (_, tile) => from + tile * scale);
  const [columns, rows] = [samples(box.x, box.width), samples(box.y, box.height)];
  if (pitch) notes.push(picturesMessage('usedRooms', columns.length >> 1, rows.length >> 1));
  else if (scale > 1) notes.push(picturesMessage('usedScale', scale));
  return { columns, rows };
}

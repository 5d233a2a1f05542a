import { cellAt, FLOOR, type GridMap, type Point, pointOf, type Tile, WALL } from '../../grid/map.ts';
import { STRAIGHT_OFFSETS } from '../../grid/moves.ts';
import { type Colour, colourOf, inkOn, WHITE } from '../../paint/colour.ts';
import { groundScale } from '../../paint/grounds.ts';
import { coloursOf, LIGHT_PALETTE } from '../../paint/palette.ts';
import { tileColourOf } from '../../paint/tile-art.ts';
import { assertWritable } from '../assert-map.ts';
import { heaviestOf } from '../rows.ts';

/** What a map is drawn on, in pixels, where there is no browser. */
export interface Pen {
  rect(x: number, y: number, width: number, height: number, colour: Colour): void;
  /** Through `[x0, y0, x1, y1, …]`, with round ends, so one point makes a disc. */
  line(points: readonly number[], thickness: number, colour: Colour): void;
  /** Centred on the point. */
  text(text: string, x: number, y: number, size: number, colour: Colour): void;
}

/** Where a map lies in its picture, which has the same margin all round. */
interface Framing {
  readonly margin: number;
  /** Pixels a cell. Below 1, cells are sampled. */
  readonly cell: number;
  readonly width: number;
  readonly height: number;
}

const [USUAL_SIDE, LARGEST_CELL, MARGIN] = [1200, 48, 12];
/** From this size, cells have grid lines and tiles; from the next, numbers. */
const [DETAILED_FROM, NUMBERED_FROM] = [10, 22];
/** Drops the low bits of each channel, so that the shades of many weights fit a PNG's palette. */
const COARSE = 0xfffcfcfc;
const COLOURS = coloursOf(LIGHT_PALETTE);

/** Gives each cell a pixel at least, as far as a longer side of `limit`. */
export function frame(map: GridMap, limit: number): Framing {
  assertWritable(map);
  const longer = Math.max(map.width, map.height);
  // An odd step does not fall on only the walls, or only the rooms, of a maze.
  const cell =
    longer > limit
      ? 1 / (Math.ceil(longer / limit) | 1)
      : Math.max(1, Math.min(LARGEST_CELL, Math.floor(USUAL_SIDE / longer)));
  const [width, height] = [map.width, map.height].map((cells) => Math.ceil(cells * cell) + 2 * MARGIN);
  return { margin: MARGIN, cell, width, height };
}

/** A door is a bar, a key a small disc and a portal a large one. */
function paintTile(pen: Pen, tile: Tile, [x, y]: Point, size: number): void {
  const colour = colourOf(tileColourOf(tile));
  if (tile.kind === 'arrow') {
    const [across, down] = STRAIGHT_OFFSETS[tile.to].map((step) => step * size * 0.14);
    const wing = (side: number): number[] => [x - across + side * down, y - down + side * across];
    pen.line([...wing(1.8), x + across, y + down, ...wing(-1.8)], size * 0.12, colour);
    return;
  }
  const reach = tile.kind === 'door' ? size * 0.2 : 0;
  pen.line([x - reach, y, x + reach, y], size * (tile.kind === 'portal' ? 0.72 : 0.54), colour);
  pen.text(tile.kind === 'door' ? tile.label.toUpperCase() : tile.label, x, y, size * 0.4, inkOn(colour));
}

/** A plain map is read back from the corners of its cells, so no mark may reach them. */
export function paintMap(map: GridMap, framing: Framing, pen: Pen): void {
  const { width, height, cells } = map;
  const { margin, cell: size } = framing;
  const heaviest = heaviestOf(cells);
  const colourOfValue = groundScale(LIGHT_PALETTE, heaviest);
  const grounds = new Uint32Array(WALL + 1).fill(COLOURS.wall, WALL);
  for (let weight = 0; weight <= Math.max(FLOOR, heaviest); weight++)
    grounds[weight] = colourOfValue(weight) & (weight > FLOOR ? COARSE : -1);
  const middleOf = ([x, y]: Point): Point => [margin + (x + 0.5) * size, margin + (y + 0.5) * size];
  const [step, side] = [Math.max(1, Math.round(1 / size)), Math.max(1, size)];
  const columns = Math.ceil(width / step);

  pen.rect(0, 0, framing.width, framing.height, COLOURS.floor);
  for (let x = 1; size >= DETAILED_FROM && x <= width; x++)
    pen.rect(margin + x * size - 1, margin, 1, height * size, COLOURS.gridLine);
  for (let y = 1; size >= DETAILED_FROM && y <= height; y++)
    pen.rect(margin, margin + y * size - 1, width * size, 1, COLOURS.gridLine);
  for (let y = 0, row = 0; y < height; y += step, row++) {
    let [from, fill] = [0, grounds[cells[y * width]]];
    for (let column = 1; column <= columns; column++) {
      const next = column < columns ? grounds[cells[y * width + column * step]] : -1;
      if (next === fill) continue;
      if (fill !== COLOURS.floor)
        pen.rect(margin + from * side, margin + row * side, (column - from) * side, side, fill);
      from = column;
      fill = next;
    }
  }
  const markers = new Map(map.goals.map((goal) => [cellAt(map, goal), 'G']));
  if (map.start) markers.set(cellAt(map, map.start), 'S');
  const tiles = (size >= DETAILED_FROM && map.tiles) || [];
  const covered = new Set([...markers.keys(), ...tiles.map(({ at }) => cellAt(map, at))]);
  for (const tile of tiles) paintTile(pen, tile, middleOf(tile.at), size);
  for (const [cell, letter] of markers) {
    const middle = middleOf(pointOf(map, cell));
    pen.line(middle, size * 0.72, letter === 'S' ? COLOURS.start : COLOURS.goal);
    if (size >= 20) pen.text(letter, ...middle, size * 0.42, WHITE);
  }
  for (const [cell, weight] of size >= NUMBERED_FROM ? cells.entries() : []) {
    if (weight === WALL || weight === FLOOR) continue;
    const [[x, y], label] = [middleOf(pointOf(map, cell)), String(weight)];
    if (covered.has(cell))
      pen.text(label, x - size * (0.44 - 0.06 * label.length), y - size * 0.36, size * 0.22, COLOURS.ink);
    else pen.text(label, x, y, size * Math.min(0.4, 1.3 / label.length), COLOURS.ink);
  }
}

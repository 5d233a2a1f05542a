import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import seedrandom from 'seedrandom';
import { generate } from '../../src/generate/generate.ts';
import { FLOOR, WALL } from '../../src/grid/map.ts';

export const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
export const [GREEN, RED, BLUE] = [
  [0, 190, 40],
  [230, 20, 20],
  [30, 60, 240],
];

/** Walls and floor, with a start and a goal colour that stand out from both. */
const SCHEMES = [
  [BLACK, WHITE, GREEN, RED],
  [BLACK, WHITE, BLUE, RED],
  [[70, 70, 70], [245, 240, 225], GREEN, RED],
  [[76, 175, 80], WHITE, BLUE, RED],
  [[20, 40, 140], [250, 250, 200], GREEN, RED],
  [WHITE, BLACK, GREEN, RED],
  [[250, 220, 60], [20, 20, 60], GREEN, RED],
];

/** Pixels to paint rectangles on, at any fraction of a pixel. */
export function sheetOf(width, height, paper) {
  const data = new Uint8ClampedArray(width * height * 4).map((_, at) => paper[at % 4] ?? 255);
  const rect = (left, top, across, down, colour) => {
    for (let y = Math.max(0, Math.round(top)); y < Math.min(height, Math.round(top + down)); y++) {
      for (let x = Math.max(0, Math.round(left)); x < Math.min(width, Math.round(left + across)); x++) {
        data.set(colour, 4 * (y * width + x));
      }
    }
  };
  return { width, height, data, rect };
}

/** Averages squares of pixels, which gives soft edges. */
function shrunk({ width, height, data }, factor) {
  const [across, down] = [Math.floor(width / factor), Math.floor(height / factor)];
  const sums = new Float32Array(across * down * 4);
  for (let y = 0; y < down * factor; y++) {
    for (let x = 0; x < across * factor; x++) {
      const to = 4 * (Math.floor(y / factor) * across + Math.floor(x / factor));
      for (let channel = 0; channel < 4; channel++)
        sums[to + channel] += data[4 * (y * width + x) + channel] / factor ** 2;
    }
  }
  return { width: across, height: down, data: new Uint8ClampedArray(sums) };
}

/** A random maze, and one of the many ways in which people draw it. */
export function drawnMaze(seed) {
  const random = seedrandom(String(seed));
  const pick = (list) => list[Math.floor(random() * list.length)];
  const between = (low, high) => low + random() * (high - low);
  const chance = (share) => random() < share;
  const odd = (count) => 1 + 2 * Math.floor(between(0, count >> 1));

  const [width, height] = [8 + odd(16), 8 + odd(16)];
  const generator = pick(['backtracker', 'prim', 'kruskal', 'wilson', 'division']);
  const map = generate(generator, { width, height, seed, braid: pick([0, 0, 0.4]) });
  const [wall, floor, ...markers] = pick(SCHEMES);
  const isThin = chance(0.5);
  const style = {
    isThin,
    wall: `${wall}`,
    isSmooth: chance(0.4),
    isWhole: chance(0.4),
    hasPatches: chance(0.35),
    margin: pick([0, 0, 3, 14, 30]),
    hasGridLines: chance(0.2),
    specks: chance(0.25) ? 3 : 0,
    quality: chance(0.3) ? Math.round(between(60, 95)) : 0,
    line: between(1, 4),
    room: isThin ? between(8, 18) : between(6, 14),
  };
  Object.assign(style, { hasTitle: style.margin === 30 && chance(0.6), hasFrame: style.margin >= 14 && chance(0.35) });
  if (style.isWhole) [style.line, style.room] = [Math.round(style.line), Math.round(style.room)];
  if (!isThin) style.line = style.room;

  const ends = style.hasPatches
    ? [
        [odd(width), 1],
        [odd(width), height - 2],
      ]
    : pick([
        [
          [odd(width), 0],
          [odd(width), height - 1],
        ],
        [
          [0, odd(height)],
          [width - 1, odd(height)],
        ],
      ]);
  for (const [x, y] of ends) map.cells[y * width + x] = FLOOR;

  const { line, room, margin } = style;
  const factor = style.isSmooth ? 3 : 1;
  const edge = (tile) => margin + (tile >> 1) * (line + room) + (tile % 2) * line;
  const [right, bottom] = [edge(width), edge(height)];
  const sheet = sheetOf(Math.round(right + margin) * factor, Math.round(bottom + margin) * factor, floor);
  const rect = (x, y, across, down, colour) =>
    sheet.rect(x * factor, y * factor, across * factor, down * factor, colour);
  const tile = (x, y, colour, inset = 0) =>
    rect(
      edge(x) + inset,
      edge(y) + inset,
      edge(x + 1) - edge(x) - 2 * inset,
      edge(y + 1) - edge(y) - 2 * inset,
      colour,
    );
  const blend = (share) => floor.map((value, channel) => value + share * (wall[channel] - value));
  const rule = (step, colour) => {
    for (let x = step; x < width; x += step) rect(edge(x), margin, 1, bottom - margin, colour);
    for (let y = step; y < height; y += step) rect(margin, edge(y), right - margin, 1, colour);
  };

  if (style.hasGridLines && isThin) rule(2, blend(0.15));
  for (const [cell, value] of map.cells.entries())
    if (value === WALL) tile(cell % width, Math.floor(cell / width), wall);
  if (style.hasGridLines && !isThin) rule(1, blend(pick([0.2, 0.45, 1])));
  const inset = pick([0, room / 5]);
  if (style.hasPatches) for (const [end, [x, y]] of ends.entries()) tile(x, y, markers[end], inset);
  if (style.hasTitle) {
    for (let x = margin + between(0, 20), letters = 0; letters < 6; letters++, x += 7) {
      for (const stroke of [
        [x, 10, 1.5, 9],
        [x, pick([10, 14, 18]), 5, 1.5],
        [x + 4, 13, 1.5, 6],
      ])
        rect(...stroke, wall);
    }
  }
  if (style.hasFrame) {
    for (const at of [2, bottom + margin - 4]) rect(2, at, right + margin - 4, 2, wall);
    for (const at of [2, right + margin - 4]) rect(at, 2, 2, bottom + margin - 4, wall);
  }
  for (let speck = 0; speck < style.specks; speck++)
    rect(between(0, right + margin), between(0, bottom + margin), 1, 1, wall);

  const pixels = shrunk(sheet, factor);
  const file = style.quality ? encodeJpeg(pixels, style.quality).data : encodePng(pixels, { zlib: { level: 0 } });
  return { map, ends, style, file };
}

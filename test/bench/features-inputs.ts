import { deflateSync } from 'node:zlib';
import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { generate, WALL, writeMap } from 'meiro';
import seedrandom from 'seedrandom';

const LARGEST_PICTURE = 6000;

export const mapOf = (id, side, settings = {}) =>
  generate(id, { width: side, height: side, seed: 'kestrel', ...settings });
export const maze = (side) => mapOf('backtracker', side - 1);
export const table = (side) => mapOf('shuffle', side, { min: 1, max: 99 });
export const mazeText = (side) => writeMap(maze(side));

/** Scattered walls, with clear corners that a large unit fits in. */
export function clutter(side) {
  const map = mapOf('scatter', side, { density: 0.1 });
  for (let y = 0; y < 8; y++) {
    map.cells.fill(1, y * side, y * side + 8);
    map.cells.fill(1, (side - y) * side - 8, (side - y) * side);
  }
  return { ...map, start: [1, 1], goals: [[side - 3, side - 3]] };
}

/** Different open cells, none of them next to the edge. */
export function openCells({ width, cells }, count, seed = '') {
  const random = seedrandom(seed);
  const below = () => 2 + Math.floor(random() * (width - 4));
  const points = new Map();
  while (points.size < count) {
    const [x, y] = [below(), below()];
    if (cells[y * width + x] !== WALL) points.set(y * width + x, [x, y]);
  }
  return [...points.values()];
}

/** Clutter with a tile on one cell in 200, of each kind in turn. */
export function withTiles(side, ...kinds) {
  const map = clutter(side);
  const tiles = openCells(map, Math.ceil(side ** 2 / 200)).map((at, index) => {
    const kind = kinds[index % kinds.length];
    return kind === 'arrow' ? { at, kind, to: 'RDL'[index % 3] } : { at, kind, label: 'abc'[index % 3] };
  });
  return { ...map, tiles };
}

export function rowsOf({ width, height, cells }, symbolOf) {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (value, x) => symbolOf(value === WALL, x, y, value)),
  );
}

export function linesOf(map, symbolOf, separator = '', before = '', after = '') {
  return rowsOf(map, symbolOf)
    .map((row) => `${before}${row.join(separator)}${after}\n`)
    .join('');
}

export function drawing(side, [post, across, down]) {
  return linesOf(maze(side), (wall, x, y) => {
    if (x % 2) return wall ? across.repeat(2) : '  ';
    return wall ? (y % 2 ? down : post) : ' ';
  });
}

export function tiled(side, form) {
  const tiles = Uint32Array.from(clutter(side).cells, (value) => (value === WALL ? 2 : 1));
  const size = { width: side, height: side };
  const layers = [{ type: 'tilelayer', name: 'ground', ...size, data: [...tiles] }];
  if (form === 'tmj')
    return JSON.stringify({
      type: 'map',
      tilewidth: 16,
      tileheight: 16,
      orientation: 'orthogonal',
      ...size,
      layers,
      tilesets: [],
      tiledversion: '1.10',
    });
  const data =
    form === 'csv' ? `"csv">${tiles}` : `"base64" compression="zlib">${deflateSync(tiles).toString('base64')}`;
  const sides = `width="${side}" height="${side}"`;
  return `<map orientation="orthogonal" ${sides}><layer name="ground" ${sides}><data encoding=${data}</data></layer></map>`;
}

/** A maze at `scale` pixels a cell, with fewer cells where the picture would be too large. */
export function picture(side, scale, format) {
  const map = maze(Math.min(side, LARGEST_PICTURE / scale));
  const width = map.width * scale;
  const data = new Uint8Array(4 * width * width).fill(255);
  for (let y = 0, at = 0; y < width; y++) {
    const row = Math.floor(y / scale) * map.width;
    for (let x = 0; x < width; x++, at += 4) {
      if (map.cells[row + Math.floor(x / scale)] === WALL) data[at] = data[at + 1] = data[at + 2] = 0;
    }
  }
  const image = { width, height: width, data };
  return format === 'png' ? encodePng(image, { zlib: { level: 1 } }) : encodeJpeg(image, 85).data;
}

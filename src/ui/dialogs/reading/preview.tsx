import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { heaviestOf } from '../../../formats/rows.ts';
import { downsample } from '../../../grid/downsample.ts';
import { type CellGrid, type GridMap, type Point, type Tile, WALL } from '../../../grid/map.ts';
import { heaviness, LIGHT_PALETTE } from '../../../paint/palette.ts';
import { useUi } from '../../context.ts';

/** A larger map of a text shows only its corner, as the text does. */
const MOST_CELLS = 256;
const CORNER_CELLS = 64;
const CANVAS_SIDE = 900;
const LARGEST_CELL = 90;
/** In pixels of the canvas, so that a marker shows on any map. */
const LEAST_MARK = 28;
const MOST_MARKS = 5000;
const TILE_COLOURS = { arrow: '#c9d3e6', portal: '#cdb4ff', key: '#ffd84d', door: '#ffd84d' };
const ARROWS = { R: '→', D: '↓', L: '←', U: '↑' };

function cornerOf(map: GridMap): CellGrid {
  const [width, height] = [map.width, map.height].map((side) => Math.min(side, CORNER_CELLS));
  const cells = new Uint16Array(width * height).map(
    (_, at) => map.cells[Math.floor(at / width) * map.width + (at % width)],
  );
  return { width, height, cells };
}

function glyphOf(tile: Tile): string {
  return tile.kind === 'arrow' ? ARROWS[tile.to] : tile.kind === 'door' ? tile.label.toUpperCase() : tile.label;
}

/** `shown` is the map's top left corner, or all of it with a cell for every `step`. */
function draw(canvas: HTMLCanvasElement, map: GridMap, shown: CellGrid, step: number): void {
  // Walls are dark in either theme, or a picture of dark walls would seem to have been read the wrong way round.
  const palette = LIGHT_PALETTE;
  const { width, height, cells } = shown;
  const side = Math.min(LARGEST_CELL, Math.ceil(CANVAS_SIDE / Math.max(width, height)));
  const context = Object.assign(canvas, { width: width * side, height: height * side }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) return;
  const fill = (colour: string, x: number, y: number, across: number, down = 1, alpha = 1): void => {
    Object.assign(context, { fillStyle: colour, globalAlpha: alpha }).fillRect(
      x * side,
      y * side,
      across * side,
      down * side,
    );
  };
  const write = (text: string, colour: string, [x, y]: Point, size: number): void => {
    Object.assign(context, {
      fillStyle: colour,
      globalAlpha: 1,
      font: `600 ${size}px sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillText(text, (x / step + 0.5) * side, (y / step + 0.54) * side, 1.5 * size);
  };
  const heaviest = heaviestOf(cells);
  const isShown = ([x, y]: Point): boolean => x < width * step && y < height * step;
  const tiles = map.tiles?.filter(({ at }) => isShown(at)).slice(0, MOST_MARKS) ?? [];
  fill(palette.floor, 0, 0, width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 1; x < width; x += run) {
      const value = cells[y * width + x];
      for (run = 1; side < LEAST_MARK && x + run < width && cells[y * width + x + run] === value; ) run++;
      if (value === WALL || value === 0) fill(value === WALL ? palette.wall : palette.free, x, y, run);
      else if (value > 1) fill(palette.heavy, x, y, run, 1, heaviness(value, heaviest));
      if (side >= LEAST_MARK && value !== WALL && value !== 1) write(String(value), palette.ink, [x, y], side / 2);
    }
  }
  const mark = (text: string, colour: string, at: Point, size: number, isRound: boolean): void => {
    const [x, y] = at.map((length) => (length / step + 0.5) * side - size / 2);
    Object.assign(context, { fillStyle: colour, globalAlpha: 1 }).beginPath();
    context.roundRect(x, y, size, size, isRound ? size / 2 : 0);
    context.fill();
    write(text, colour === palette.start || colour === palette.goal ? '#fff' : palette.ink, at, size * 0.65);
  };
  for (const tile of tiles) mark(glyphOf(tile), TILE_COLOURS[tile.kind], tile.at, side * 0.95, tile.kind !== 'door');
  const goals = map.goals.filter(isShown).slice(0, MOST_MARKS);
  const size = Math.max(side * 0.85, LEAST_MARK);
  for (const goal of goals) mark('G', palette.goal, goal, goals.length > 9 ? side * 0.85 : size, true);
  if (map.start) mark('S', palette.start, map.start, size, true);
}

/** The map that a reading makes. That of a picture is shown whole, as the picture is. */
export function Preview({ map, isWhole }: { map: GridMap; isWhole: boolean }): VNode {
  const { reading } = useUi().t;
  const canvas = useRef<HTMLCanvasElement>(null);
  const isCorner = !isWhole && Math.max(map.width, map.height) > MOST_CELLS;
  const shown = useMemo(() => (isCorner ? cornerOf(map) : downsample(map, 2 * MOST_CELLS)), [map]);
  useLayoutEffect(
    () => draw(canvas.current as HTMLCanvasElement, map, shown, isCorner ? 1 : map.width / shown.width),
    [map],
  );
  const size = `${map.width} × ${map.height}`;
  return (
    <figure>
      <figcaption>
        <b>{reading.map}</b> <small>{isCorner ? `${size} · ${reading.corner(shown.width, shown.height)}` : size}</small>
      </figcaption>
      <canvas ref={canvas} class="reading-box" role="img" aria-label={`${reading.map}, ${size}`} />
    </figure>
  );
}

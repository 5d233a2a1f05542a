import { assertOptions, badArgument } from '../../base/arguments.ts';
import { cellAt, FLOOR, type GridMap, WALL } from '../../grid/map.ts';
import { DONE, FOUND, IMPROVED, type SearchPicture, UNSEEN } from '../../grid/marks.ts';
import { blend, type Colour, colourOf, WHITE } from '../../paint/colour.ts';
import { coloursOf, heaviness, LIGHT_PALETTE, type Palette } from '../../paint/palette.ts';
import { assertWritable } from '../assert-map.ts';
import { heaviestOf } from '../rows.ts';
import type { Surface } from './surface.ts';

export interface PictureOptions {
  readonly search?: SearchPicture;
  readonly title?: string;
  readonly palette?: Palette;
}

export function assertPictureOptions(options: PictureOptions): void {
  assertOptions(options, ['search', 'title', 'palette']);
  const { search, title, palette } = options;
  if (title !== undefined && typeof title !== 'string') throw badArgument('title', 'text', title);
  if (search && typeof search.markOf !== 'function') throw badArgument('search', 'a picture of a search', search);
  const hasColour = (name: string): boolean => /^#[\da-f]{6}$/i.test(palette?.[name as keyof Palette] ?? '');
  if (palette !== undefined && !Object.keys(LIGHT_PALETTE).every(hasColour)) {
    throw badArgument(
      'palette',
      `a colour such as "#2b3040" for each of ${Object.keys(LIGHT_PALETTE).join(', ')}`,
      palette,
    );
  }
}

/** Where a map lies in its picture. The margin `left` goes round the other sides too. */
interface Framing {
  readonly left: number;
  readonly top: number;
  /** Pixels a cell. Below 1, cells are sampled. */
  readonly cell: number;
  readonly width: number;
  readonly height: number;
}

const LARGEST_CELL = 48;
/** From this size, cells have grid lines and rounded tiles; from the next, numbers. */
const [TILED_FROM, NUMBERED_FROM] = [10, 22];
const WEIGHT_SHADES = 8;
const [MARGIN, TITLE_HEIGHT] = [12, 30];

/** Aims for a longer side of `side` pixels, but goes up to `limit` to give each cell a pixel. */
export function frame(map: GridMap, titled: boolean, side: number, limit: number): Framing {
  assertWritable(map);
  const longer = Math.max(map.width, map.height);
  // An odd step does not fall on only the walls, or only the rooms, of a maze.
  const cell =
    longer > limit
      ? 1 / (Math.ceil(longer / limit) | 1)
      : Math.max(1, Math.min(LARGEST_CELL, Math.floor(side / longer)));
  const top = MARGIN + (titled ? TITLE_HEIGHT : 0);
  const width = Math.ceil(map.width * cell) + 2 * MARGIN;
  return { left: MARGIN, top, cell, width, height: Math.ceil(map.height * cell) + top + MARGIN };
}

function labelOf(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(value < 100 ? 1 : 0);
}

/** Returns a function that draws the map, with its search as it then stands. */
export function painterOf(
  map: GridMap,
  framing: Framing,
  { search, title, palette = LIGHT_PALETTE }: PictureOptions,
): (surface: Surface) => void {
  const { width, height, cells } = map;
  const { left, top, cell: size } = framing;
  const colours = coloursOf(palette);
  const heaviest = heaviestOf(cells);
  const grounds = new Uint32Array(WALL + 1).fill(colours.wall, WALL);
  for (let weight = 0; weight <= heaviest; weight++) {
    const shade = Math.ceil(heaviness(weight, heaviest) * WEIGHT_SHADES) / WEIGHT_SHADES;
    grounds[weight] = weight === 0 ? colours.free : blend(colours.floor, colours.heavy, 256 * shade);
  }
  const examined = grounds.subarray(0, heaviest + 1).map((ground) => blend(ground, colours.done, 141));
  const fillOf = (cell: number): Colour => {
    const mark = search?.markOf(cell) ?? UNSEEN;
    if (cell === search?.current) return colours.examining;
    if (mark === FOUND || mark === IMPROVED) return mark === FOUND ? colours.found : colours.improved;
    return (mark === DONE ? examined : grounds)[cells[cell]];
  };
  const middleOf = (cell: number): [number, number] => [
    left + ((cell % width) + 0.5) * size,
    top + (Math.floor(cell / width) + 0.5) * size,
  ];

  const paintRuns = (surface: Surface): void => {
    const [step, side] = [Math.max(1, Math.round(1 / size)), Math.max(1, size)];
    const columns = Math.ceil(width / step);
    for (let y = 0, row = 0; y < height; y += step, row++) {
      let [from, fill] = [0, fillOf(y * width)];
      for (let column = 1; column <= columns; column++) {
        const next = column < columns ? fillOf(y * width + column * step) : -1;
        if (next === fill) continue;
        if (fill !== colours.floor)
          surface.rect(left + from * side, top + row * side, (column - from) * side, side, fill);
        from = column;
        fill = next;
      }
    }
  };

  const paintTiles = (surface: Surface): void => {
    surface.rect(left, top, width * size, height * size, colours.gridLine);
    for (let cell = 0; cell < cells.length; cell++) {
      const [x, y] = [left + (cell % width) * size, top + Math.floor(cell / width) * size];
      const side = cells[cell] === FLOOR ? size - 1 : size;
      surface.rect(x, y, side, side, grounds[cells[cell]]);
      if (fillOf(cell) !== grounds[cells[cell]]) surface.rect(x + 1, y + 1, size - 2, size - 2, fillOf(cell), size / 8);
    }
  };

  const write = (surface: Surface, cell: number, label: string, colour: Colour, room = 1): void =>
    surface.text(label, ...middleOf(cell), size * Math.min(0.4, (1.3 * room) / label.length), colour, 'middle');

  const paintNumbers = (surface: Surface, covered: ReadonlySet<number>): void => {
    for (const [cell, weight] of cells.entries()) {
      if (weight === WALL) continue;
      const mark = search?.markOf(cell) ?? UNSEEN;
      const ink =
        cell === search?.current
          ? WHITE
          : mark === FOUND || mark === IMPROVED
            ? colourOf(LIGHT_PALETTE.ink)
            : colours.ink;
      const [x, y] = middleOf(cell);
      if (weight !== FLOOR && (search || covered.has(cell)))
        surface.text(String(weight), x - size * 0.42, y - size * 0.32, size * 0.22, ink, 'start');
      if (covered.has(cell)) continue;
      if (search && mark !== UNSEEN) write(surface, cell, labelOf(search.costOf(cell)), ink);
      else if (!search && weight !== FLOOR) write(surface, cell, String(weight), ink);
    }
  };

  return (surface) => {
    surface.rect(0, 0, framing.width, framing.height, colours.floor);
    if (title)
      surface.text(
        title,
        left,
        top - TITLE_HEIGHT * 0.6,
        Math.min(18, (1.6 * framing.width) / (title.length + 4)),
        colours.ink,
        'start',
      );
    (size >= TILED_FROM ? paintTiles : paintRuns)(surface);
    const route = Array.from(search?.route ?? []).slice(0, search?.drawn);
    const markers = new Map(map.goals.map((goal) => [cellAt(map, goal), 'G']));
    if (map.start) markers.set(cellAt(map, map.start), 'S');
    // A plain map is read back from its pixels, so nothing may spill out of its cell there.
    const thickness = Math.max(size / 8, framing.width / 400, 2);
    const markerSize = search ? Math.max(size * 0.72, thickness * 4) : size * 0.72;
    if (route.length > 0) surface.line(route.flatMap(middleOf), thickness, colours.path);
    const isNumbered = size >= NUMBERED_FROM;
    if (isNumbered) paintNumbers(surface, new Set([...route, ...markers.keys()]));
    for (const cell of isNumbered && search ? route : []) {
      if (markers.has(cell)) continue;
      surface.line(middleOf(cell), size * 0.66, colours.path);
      if (search?.markOf(cell) !== UNSEEN) write(surface, cell, labelOf(search?.costOf(cell) ?? 0), WHITE, 0.62);
    }
    for (const [cell, letter] of markers) {
      surface.line(middleOf(cell), markerSize, letter === 'S' ? colours.start : colours.goal);
      if (markerSize >= 14) surface.text(letter, ...middleOf(cell), markerSize * 0.58, WHITE, 'middle');
    }
  };
}

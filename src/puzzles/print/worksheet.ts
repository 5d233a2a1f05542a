import { formatNumber } from '../../base/message.ts';
import { FLOOR, type GridMap, type Point, pointOf, type Tile, WALL } from '../../grid/map.ts';
import { createSolver } from '../../search/by-id.ts';
import { ANSWER_COLOUR, type Figure, routeLine } from './figure.ts';
import { label } from './svg-text.ts';

/** Beyond this many cells a side there is no room to write, so weights are only shaded. */
const LONGEST_NUMBERED_SIDE = 40;
const ARROWS = { R: '→', D: '↓', L: '←', U: '↑' };
const SHADES = ['#fff', '#f0f0f0', '#e2e2e2', '#d4d4d4', '#c4c4c4'];

/** Whether the map prints with a weight in each cell, and room for its cost. */
export function isWorksheet({ width, height, cells }: GridMap): boolean {
  return Math.max(width, height) <= LONGEST_NUMBERED_SIDE && cells.some((value) => value !== FLOOR && value !== WALL);
}

function symbolOf(tile: Tile): string {
  if (tile.kind === 'arrow') return ARROWS[tile.to];
  return { key: `(${tile.label})`, door: `[${tile.label}]`, portal: `@${tile.label}` }[tile.kind];
}

function ground({ width, height, cells }: GridMap): string {
  const heaviest = cells.reduce((most, value) => (value === WALL ? most : Math.max(most, value)), 2);
  const shadeOf = (value: number): string =>
    value === WALL ? '#333' : SHADES[Math.max(0, Math.ceil(((SHADES.length - 1) * (value - 1)) / (heaviest - 1)))];
  const areas = new Map<string, string>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 1; x < width; x += run, run = 1) {
      const shade = shadeOf(cells[y * width + x]);
      while (x + run < width && shadeOf(cells[y * width + x + run]) === shade) run++;
      areas.set(shade, `${areas.get(shade) ?? ''}M${x} ${y}h${run}v1h-${run}z`);
    }
  }
  areas.delete(SHADES[0]);
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  const lines = `<path d="${across.join('')}${down.join('')}" stroke="#777" stroke-width=".025"/>`;
  return [...areas].map(([shade, path]) => `<path d="${path}" fill="${shade}"/>`).join('') + lines;
}

/** Any map as a grid. A weighted one has each weight in a corner, and its answer fills in the cheapest costs. */
export function worksheet(map: GridMap, route: readonly number[] | null): Figure {
  const numbered = isWorksheet(map);
  const parts = [ground(map)];
  if (route) parts.push(routeLine(map, route, 0.5, `stroke-width=".45" opacity="${numbered ? 0.25 : 0.7}"`));
  const costs = numbered && route ? createSolver(map).distances() : null;
  for (let cell = 0; numbered && cell < map.cells.length; cell++) {
    if (map.cells[cell] === WALL) continue;
    const [x, y] = pointOf(map, cell);
    parts.push(label(String(map.cells[cell]), x + 0.07, y + 0.18, 0.27));
    if (!costs || costs[cell] === Infinity) continue;
    const cost = formatNumber(Math.round(costs[cell] * 10) / 10);
    const look = `class="answer" text-anchor="middle" font-weight="700" fill="${ANSWER_COLOUR}"`;
    parts.push(label(cost, x + 0.5, y + 0.58, Math.min(0.42, 1.4 / cost.length), look));
  }
  const mark = (text: string, [x, y]: Point, row: number): number =>
    parts.push(
      numbered
        ? label(text, x + 0.91, y + row, 0.32, 'text-anchor="end" font-weight="800"')
        : label(text, x + 0.5, y + 0.5, text.length > 1 ? 0.55 : 0.8, 'text-anchor="middle" font-weight="700"'),
    );
  for (const tile of map.tiles ?? []) mark(symbolOf(tile), tile.at, 0.82);
  for (const [x, y] of [...(map.start ? [map.start] : []), ...map.goals]) {
    parts.push(`<path d="M${x} ${y}h1v1h-1z" fill="none" stroke="#000" stroke-width=".08"/>`);
  }
  if (map.start) mark('S', map.start, 0.23);
  for (const goal of map.goals) mark('G', goal, 0.23);
  return { box: [-0.1, -0.1, map.width + 0.2, map.height + 0.2], svg: parts.join('') };
}

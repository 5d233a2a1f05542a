import { downsample } from '../grid/downsample.ts';
import { type CellGrid, type GridMap, type Point, type TileFace, WALL } from '../grid/map.ts';
import { type Art, box, drawArt, oval, type Part } from './art.ts';
import { characterArt } from './characters.ts';
import { hexOf } from './colour.ts';
import { groundParts, hedgeParts } from './garden-art.ts';
import { groundColourOf, groundKindOf, groundScale } from './grounds.ts';
import { isGarden, type Palette } from './palette.ts';
import { flagArt, tileArt, tileColourOf } from './tile-art.ts';

/** A weight or `WALL`, a tile, a character's face, or a marker. */
export type Swatch = number | TileFace | { readonly kind: 'character'; readonly character: number } | 'start' | 'goal';

function artOf(swatch: Swatch, palette: Palette, heaviest: number): Omit<Art, 'key'> {
  if (swatch === 'goal' && isGarden(palette)) return flagArt(palette);
  if (typeof swatch === 'string') {
    return { parts: [[oval(50, 50, 44), palette[swatch]]], label: [swatch[0].toUpperCase(), 50, 50, 52, '#fff'] };
  }
  if (typeof swatch === 'object') {
    return swatch.kind === 'character' ? { ...characterArt(swatch.character, 'face'), margin: 14 } : tileArt(swatch);
  }
  const ground: Part = [box(0, 0, 100, 100, 24), groundColourOf(swatch, palette, heaviest)];
  if (!isGarden(palette)) return { parts: [ground] };
  if (swatch === WALL) return { parts: hedgeParts(palette, 0, 2).slice(1) };
  return { parts: [ground, ...groundParts(groundKindOf(swatch, heaviest), 0)] };
}

/** Fills a square canvas with one thing as the map shows it. The canvas keeps its size. */
export function drawSwatch(canvas: HTMLCanvasElement, swatch: Swatch, palette: Palette, heaviest = 9): void {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return;
  const art = artOf(swatch, palette, heaviest);
  const size = canvas.width / (1 + (art.margin ?? 0) / 50);
  const inset = (canvas.width - size) / 2;
  context.clearRect(0, 0, canvas.width, canvas.height);
  drawArt(context, art, inset, inset * (typeof swatch === 'object' && swatch.kind === 'character' ? 1.8 : 1), size);
}

/** Sizes the canvas to the map's shape, at most `side` pixels long, and draws the map on it. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  source: CellGrid & Partial<GridMap>,
  palette: Palette,
  side = 256,
): void {
  const { width, height, cells } = downsample(source, side / 2);
  const size = Math.floor(side / Math.max(width, height));
  Object.assign(canvas, { width: width * size, height: height * size });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return;
  const colourOf = groundScale(
    palette,
    cells.reduce((most, value) => (value === WALL ? most : Math.max(most, value)), 9),
  );
  const fill = (x: number, y: number, colour: string, from = 0): void => {
    context.fillStyle = colour;
    context.fillRect(x * size, y * size + from, size, size - from);
  };
  for (const [cell, value] of cells.entries()) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    fill(x, y, hexOf(colourOf(value)));
    if (value === WALL && isGarden(palette) && cells[cell + width] !== WALL)
      fill(x, y, palette.hedgeSide, Math.ceil(size * 0.75));
  }
  const place = ([x, y]: Point, swatch: Swatch, least: number): void => {
    const [cell, drawn] = [(size * width) / source.width, Math.max(least, (size * width) / source.width)];
    drawArt(context, artOf(swatch, palette, 9), (x + 0.5) * cell - drawn / 2, (y + 0.5) * cell - drawn / 2, drawn);
  };
  for (const tile of source.tiles ?? []) {
    if (size >= 8) place(tile.at, tile, 0);
    else
      fill(
        Math.floor((tile.at[0] * width) / source.width),
        Math.floor((tile.at[1] * width) / source.width),
        tileColourOf(tile),
      );
  }
  for (const goal of source.goals?.slice(0, 200) ?? []) place(goal, 'goal', side / 14);
  if (source.start) place(source.start, 'start', side / 14);
}

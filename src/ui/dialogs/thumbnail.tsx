import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { heaviestOf } from '../../formats/rows.ts';
import { downsample } from '../../grid/downsample.ts';
import { type CellGrid, type GridMap, WALL } from '../../grid/map.ts';
import { heaviness, type Palette } from '../../paint/palette.ts';
import { useUi } from '../context.ts';

const SIDE = 128;

function draw(canvas: HTMLCanvasElement | null, source: CellGrid & Partial<GridMap>, palette: Palette): void {
  const { width, height, cells } = downsample(source, SIDE);
  const context = canvas && Object.assign(canvas, { width, height }).getContext('2d', { willReadFrequently: true });
  if (!context) return;
  const paint = (x: number, y: number, colour: string, alpha = 1): void => {
    context.fillStyle = colour;
    context.globalAlpha = alpha;
    context.fillRect(x, y, 1, 1);
  };
  const heaviest = heaviestOf(cells);
  context.fillStyle = palette.gridLine;
  context.fillRect(0, 0, width, height);
  for (const [cell, value] of cells.entries()) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (value === WALL || value === 0) paint(x, y, value === WALL ? palette.wall : palette.free);
    else if (value > 1) paint(x, y, palette.heavy, heaviness(value, heaviest));
  }
  const shrunk = (length: number): number => Math.floor((length * width) / source.width);
  for (const [x, y] of source.goals ?? []) paint(shrunk(x), shrunk(y), palette.goal);
  if (source.start) paint(shrunk(source.start[0]), shrunk(source.start[1]), palette.start);
}

/** A small picture of a map, one pixel a cell. */
export function Thumbnail({ source }: { source: CellGrid & Partial<GridMap> }): VNode {
  const palette = useUi().preferences.palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => draw(canvas.current, source, palette), [source, palette]);
  return <canvas ref={canvas} class="thumbnail" />;
}

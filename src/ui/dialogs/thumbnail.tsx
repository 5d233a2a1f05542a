import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CellGrid, GridMap } from '../../grid/map.ts';
import { drawThumbnail } from '../../paint/swatches.ts';
import { useUi } from '../context.ts';

/** A small picture of a map. */
export function Thumbnail({ source }: { source: CellGrid & Partial<GridMap> }): VNode {
  const palette = useUi().look.palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => drawThumbnail(canvas.current as HTMLCanvasElement, source, palette), [source, palette]);
  return <canvas ref={canvas} class="thumbnail" />;
}

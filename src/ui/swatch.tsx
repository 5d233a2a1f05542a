import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOf, hexOf, inkOn } from '../paint/colour.ts';
import { groundColourOf } from '../paint/grounds.ts';
import type { Palette } from '../paint/palette.ts';
import { drawSwatch, type Swatch } from '../paint/swatches.ts';
import { useUi } from './context.ts';

/** In CSS pixels: the most that a swatch is shown at. */
const SIDE = 44;

/** The colours of a number written on ground of this weight. */
export function groundStyle(weight: number, palette: Palette, heaviest = 9): { background: string; color: string } {
  const background = groundColourOf(weight, palette, heaviest);
  return { background, color: hexOf(inkOn(colourOf(background))) };
}

/** One thing as the map shows it. */
export function SwatchPicture({ swatch }: { swatch: Swatch }): VNode {
  const palette = useUi().look.palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(SIDE * devicePixelRatio);
  useLayoutEffect(
    () => drawSwatch(canvas.current as HTMLCanvasElement, swatch, palette),
    [JSON.stringify(swatch), palette, side],
  );
  return <canvas ref={canvas} class="swatch-picture" width={side} height={side} />;
}

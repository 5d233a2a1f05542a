// As `checked.ts`, and apart from it so that a command which writes no picture does not load the encoders.
import { assertOptions } from './base/arguments.ts';
import * as png from './formats/pictures/png.ts';
import * as svg from './formats/pictures/svg.ts';
import type { GridMap } from './grid/map.ts';

/** With at least a pixel a cell. One of only walls and floor reads back as the same map. There are no options. */
export function writePng(map: GridMap, options: Record<string, never> = {}): Uint8Array<ArrayBuffer> {
  assertOptions(options, []);
  return png.writePng(map);
}

/** A map more than 1,024 cells a side is sampled, which bounds the file's size. There are no options. */
export function writeSvg(map: GridMap, options: Record<string, never> = {}): string {
  assertOptions(options, []);
  return svg.writeSvg(map);
}

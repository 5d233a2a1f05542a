import * as v from 'valibot';
import { MeiroError } from '../../base/error.ts';
import { documentOf } from '../../grid/document.ts';
import type { GridMap } from '../../grid/map.ts';
import { type Header, headerOf, readHeader } from '../saved/schema.ts';
import { picturesMessage } from './messages.ts';

/** The keyword of the text chunk in which Meiro's own pictures say where their cells are. */
export const CAPTION_KEYWORD = 'Meiro';

const pixels = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const geometry = v.object({ left: pixels, top: pixels, cell: pixels, wall: pixels, plain: v.boolean() });

/** Where the map lies in the picture, its wall colour as 0xRRGGBB, and whether it shows only walls and floor. */
type Geometry = v.InferOutput<typeof geometry>;

export function writeCaption(map: GridMap, picture: Geometry): string {
  const caption = JSON.stringify({ ...headerOf(documentOf(map, '')), picture });
  // A text chunk holds only Latin-1, and a tile's label may be any character.
  return caption.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function readCaption(caption: string): { header: Header; picture: Geometry } {
  try {
    const saved = JSON.parse(caption);
    return { header: readHeader(saved), picture: v.parse(geometry, saved.picture) };
  } catch (error) {
    throw error instanceof MeiroError ? error : new MeiroError(picturesMessage('badPng'));
  }
}

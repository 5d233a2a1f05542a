import { MeiroError } from '../base/error.ts';
import { accept, decodeText, type Input } from './decode.ts';
import { formatsMessage } from './messages.ts';
import { isMovingAi } from './movingai.ts';
import type { RgbaPixels } from './pictures/reading/pixels.ts';
import { pictureFormatOf } from './pictures/reading/signatures.ts';
import { isScenarios } from './scenarios.ts';

/** The bytes of a PNG or JPEG file, or decoded pixels such as an `ImageData`. */
export type PictureInput = Uint8Array | ArrayBuffer | RgbaPixels;

/** Text whose rows are the map's rows. */
export interface GridText {
  readonly kind: 'movingai' | 'text';
  readonly text: string;
}

/** A file that a decoder or parser must unpack first. */
export type Encoded =
  | { readonly kind: 'picture'; readonly picture: PictureInput }
  | { readonly kind: 'native' | 'tmx' | 'tmj'; readonly text: string };

export function isRgba(input: unknown): input is RgbaPixels {
  return ArrayBuffer.isView((input as RgbaPixels | undefined)?.data);
}

/** True as well for the formats that `readPicture` refuses by name. */
function isPicture(input: Input | PictureInput): input is PictureInput {
  if (isRgba(input)) return true;
  const content = accept(input);
  return typeof content !== 'string' && pictureFormatOf(content) !== undefined;
}

function kindOf(text: string): Exclude<(GridText | Encoded)['kind'], 'picture'> {
  if (/"meiro"\s*:/.test(text)) return 'native';
  const opening = text.slice(0, 2000);
  if (/^\s*<(?:\?xml|map\s|!--|!doctype)/i.test(opening)) {
    if (!/<map\s/.test(opening)) throw new MeiroError(formatsMessage('otherXml'));
    return 'tmx';
  }
  if (/^\s*\{\s*"/.test(opening) && text.includes('"tilewidth"') && text.includes('"layers"')) return 'tmj';
  if (isMovingAi(text)) return 'movingai';
  if (isScenarios(text)) throw new MeiroError(formatsMessage('isScenario'));
  return 'text';
}

/** Tells the formats apart by content. Scenario files and other XML are refused. */
export function identify(input: Input | PictureInput): GridText | Encoded {
  if (isPicture(input)) return { kind: 'picture', picture: input };
  const text = decodeText(input as Input);
  return { kind: kindOf(text), text };
}

export function isGridText(content: GridText | Encoded): content is GridText {
  return content.kind === 'text' || content.kind === 'movingai';
}

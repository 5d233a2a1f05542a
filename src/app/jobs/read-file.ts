import { orRefusal } from '../../base/error.ts';
import { decodeText } from '../../formats/decode.ts';
import { type Inspection, inspectionOf } from '../../formats/inspection.ts';
import { loadReader } from '../../formats/load-reader.ts';
import type { ReadOptions } from '../../formats/read-options.ts';
import { type Excerpt, excerptOf } from './excerpt.ts';

/** A reading, with its source to show beside it. A file that Meiro saved, or that is neither text nor picture, has none. */
export interface FileReading extends Inspection {
  readonly excerpt?: Excerpt;
  /** The PNG or JPEG that was read. */
  readonly image?: Blob;
}

export async function readFile({ file, options }: { file: Blob; options: ReadOptions }): Promise<FileReading> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reader = await loadReader(bytes);
  const inspection = inspectionOf(() => reader.read(options));
  const { form, picture, lines, refusal } = inspection;
  if (picture) return { ...inspection, image: file };
  if (form === 'picture' || form === 'native') return inspection;
  const text = reader.text ?? orRefusal(() => decodeText(bytes));
  const excerpt = typeof text === 'string' ? excerptOf(text, lines, refusal?.place) : null;
  return excerpt?.lineCount ? { ...inspection, excerpt } : inspection;
}

import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { MapDocument } from '../grid/document.ts';
import type { GridMap } from '../grid/map.ts';
import { decodeText, fold, type Input } from './decode.ts';
import { guessEndpoints } from './endpoints.ts';
import { formatsMessage } from './messages.ts';
import { isMovingAi, readMovingAi } from './movingai.ts';
import { isPicture, type PictureInput, type PictureSource, readPicture } from './pictures/read.ts';
import { isNative, readDocument } from './saved/file.ts';
import { isScenarios } from './scenarios.ts';
import { legendOf } from './text/legend.ts';
import { readSheet } from './text/read-sheet.ts';
import type { Layout } from './text/sheet.ts';
import { applyHeaderPoints, toMap } from './text/to-map.ts';

export interface ReadOptions {
  /** The wall characters (`'#X'`) or values (`'1'`, `'-1,99'`), or `'none'`. For a picture, `'black'` or `'white'`. */
  readonly walls?: string;
}

/** A map with what was learnt in reading it. It is plain data, so it can cross to and from a worker. */
export interface Source {
  readonly map: GridMap;
  readonly format: 'maze' | 'table' | 'drawing' | 'movingai' | PictureSource['format'] | 'json';
  /** Every guess that was made. */
  readonly notes: Message[];
  /** The whole document, for a native file. */
  readonly document?: MapDocument;
  /** The text and where the cells lie in it, for `drawPath`. */
  readonly original?: { readonly text: string; readonly layout: Layout };
}

function readGrid(original: string, walls: string | undefined): Source {
  const notes: Message[] = [];
  const sheet = readSheet(fold(original), { namedWalls: walls === 'none' ? '' : (walls ?? '') }, notes);
  const legend = legendOf(sheet, walls, notes);
  const map = toMap(sheet, legend);
  const isUnmarked = (): boolean => !map.start && map.goals.length === 0;
  if (isUnmarked()) applyHeaderPoints(map, sheet, notes);
  if (isUnmarked()) notes.push(...guessEndpoints(map));
  const format = sheet.isDrawing ? 'drawing' : legend.isNumberTable ? 'table' : 'maze';
  return { map, format, notes, original: { text: original, layout: sheet.layout } };
}

/** Reads any format that Meiro knows, telling them apart by content. Throws a MeiroError with the cause and place. */
export function readSource(input: Input | PictureInput, options: ReadOptions = {}): Source {
  const walls = options?.walls;
  if (walls !== undefined && (typeof walls !== 'string' || walls === '')) {
    const found = walls === '' ? 'nothing' : typeof walls;
    throw new MeiroError(formatsMessage('badArgument', 'walls', 'characters, values or "none"', found));
  }
  if (isPicture(input)) return readPicture(input, { walls });
  const notes: Message[] = [];
  const text = decodeText(input as Input);
  if (isNative(text)) {
    const document = readDocument(text);
    return { map: document.map, format: 'json', notes, document };
  }
  if (isMovingAi(text)) return { map: readMovingAi(text, notes), format: 'movingai', notes };
  if (isScenarios(text)) throw new MeiroError(formatsMessage('isScenario'));
  return readGrid(text, walls && fold(walls));
}

/** The map alone. It has a null start or no goals if the input names none and has no evident ones. */
export function readMap(input: Input | PictureInput, options?: ReadOptions): GridMap {
  return readSource(input, options).map;
}

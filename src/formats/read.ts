import { MeiroError, type Place } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { MapDocument } from '../grid/document.ts';
import type { GridMap } from '../grid/map.ts';
import { decodeText, type Input } from './decode.ts';
import { type Findings, noFindings, ReadError } from './findings.ts';
import { formatsMessage } from './messages.ts';
import { isMovingAi, readMovingAi } from './movingai.ts';
import { isPicture, type PictureInput, type PictureSource, readPicture } from './pictures/read.ts';
import { assertReadOptions, type ReadOptions } from './read-options.ts';
import { isNative, readDocument } from './saved/file.ts';
import { isScenarios } from './scenarios.ts';
import type { TextLayout } from './symbols.ts';
import { readText } from './text/read.ts';
import { findTiled, readTiled } from './tiled/read.ts';

export type { ReadOptions };

/** A map with what was learnt in reading it. It is plain data, so it can cross to and from a worker. */
export interface Source extends Readonly<Findings> {
  readonly map: GridMap;
  readonly format: 'maze' | 'table' | 'drawing' | 'movingai' | 'tiled' | PictureSource['format'] | 'json';
  /** The whole document, for a native file. */
  readonly document?: MapDocument;
  /** The text and where the cells lie in it, for `drawPath`. */
  readonly original?: { readonly text: string; readonly layout: TextLayout };
}

/** A reading to show beside its source. It is plain data, and only the map grows with the map's area. */
export interface Inspection extends Readonly<Findings> {
  /** Whether the map rests on a guess at a symbol, a line or its ends, so that it is worth a look before it is used. */
  readonly guessed: boolean;
  /** Null if it was refused. */
  readonly map: GridMap | null;
  readonly document?: MapDocument;
  /** Null if it was read. `leavesChoice` says whether an option may settle it. */
  readonly refusal: { readonly reason: Message; readonly place?: Place } | null;
}

/** Notes that describe a form, with no other reading passed over. */
const CERTAIN =
  /\.(?:usedRooms|usedSizeHeader|waterIsWall|unusedName|unusedOption|usedProperty|usedObjects|doorsWithoutKey)$/;

function read(input: Input | PictureInput, options: ReadOptions, findings: Findings): Omit<Source, keyof Findings> {
  /** Notes each option that a form has no use for. A file of one map has a first case and no other. */
  const begin = (form: Findings['form'], unused: readonly (keyof ReadOptions)[]): void => {
    findings.form = form;
    if (form && (options.case ?? 1) > 1) throw new MeiroError(formatsMessage('noSuchCase', options.case as number, 1));
    for (const name of unused)
      if (options[name] !== undefined) findings.notes.push(formatsMessage('unusedOption', name));
  };
  if (isPicture(input)) {
    begin('picture', ['legend', 'layer']);
    return readPicture(input, options.walls, findings);
  }
  const text = decodeText(input as Input);
  if (isNative(text)) {
    begin('native', ['walls', 'legend', 'layer']);
    const document = readDocument(text);
    return { map: document.map, format: 'json', document };
  }
  const tiled = findTiled(text);
  if (tiled) {
    begin('tiled', []);
    return { map: readTiled(tiled, options, findings), format: 'tiled' };
  }
  if (isMovingAi(text)) {
    begin('movingai', ['layer']);
    return { map: readMovingAi(text, options, findings), format: 'movingai' };
  }
  if (isScenarios(text)) throw new MeiroError(formatsMessage('isScenario'));
  begin(null, ['layer']);
  const { map, layout } = readText(text, options, findings);
  const format = findings.form === 'drawing' ? 'drawing' : map.rules.countStart ? 'table' : 'maze';
  return { map, format, original: { text, layout } };
}

/** Reads any format that Meiro knows, telling them apart by content. Throws a MeiroError with the cause and place. */
export function readSource(input: Input | PictureInput, options: ReadOptions = {}): Source {
  assertReadOptions(options);
  const findings = noFindings();
  try {
    return Object.assign(read(input, options, findings), findings);
  } catch (error) {
    throw error instanceof MeiroError && error.code !== 'base.badArgument' ? new ReadError(error, findings) : error;
  }
}

/** The map alone. It has a null start or no goals if the input names none and has no evident ones. */
export function readMap(input: Input | PictureInput, options?: ReadOptions): GridMap {
  return readSource(input, options).map;
}

/** Reads as `readSource` does, but returns a file's refusal, with all that was found before it. Bad arguments throw. */
export function inspectSource(input: Input | PictureInput, options?: ReadOptions): Inspection {
  const isGuess = ({ code }: Message): boolean => !CERTAIN.test(code);
  try {
    const { original: _text, format, ...source } = readSource(input, options);
    // A table of numbers runs from corner to corner by definition.
    const notes = source.notes.filter(({ code }) => format !== 'table' || code !== 'formats.usedCorners');
    return { ...source, guessed: notes.some(isGuess), refusal: null };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    const { findings, reason, place } = error;
    return { ...findings, guessed: findings.notes.some(isGuess), map: null, refusal: { reason, place } };
  }
}

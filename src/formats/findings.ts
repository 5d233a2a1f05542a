import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { Rect, Size } from '../grid/map.ts';

export const MARKER_MEANINGS = ['start', 'goal'] as const;
export const TILE_MEANINGS = ['up', 'down', 'left', 'right', 'portal', 'key', 'door'] as const;
export const NAMED_MEANINGS = ['wall', 'floor', ...MARKER_MEANINGS, ...TILE_MEANINGS] as const;

/** What a symbol can stand for. A number is a weight. */
export type Meaning = (typeof NAMED_MEANINGS)[number] | number;

export function isMarker(meaning: Meaning): boolean {
  return MARKER_MEANINGS.some((marker) => marker === meaning);
}

export function isTile(meaning: Meaning): boolean {
  return TILE_MEANINGS.some((tile) => tile === meaning);
}

/**
 * Meanings by symbol. A key is characters, with ranges such as `a-f`, or in a table values, with commas between.
 * A list gives a symbol a ground, a tile and a marker together.
 */
export type Legend = Readonly<Record<string, Meaning | readonly Meaning[]>>;

/** How the cells are written. */
export type Form = 'characters' | 'table' | 'literal' | 'drawing' | 'movingai' | 'tiled' | 'picture' | 'native';

export interface SymbolUse {
  /** As written, and as a legend's key. A space stands for a blank or an empty cell. */
  readonly symbol: string;
  readonly count: number;
  /** Empty if unknown. */
  readonly meanings: readonly Meaning[];
  /** Named by the caller, usual in files of this kind, guessed from the rest of the file, or in need of a legend. */
  readonly basis: 'named' | 'usual' | 'guessed' | 'unknown';
}

/**
 * A `header` gives the size or says `weights`, and a `heading` labels the columns. `between` is a rule or comment among the rows, and
 * `otherCase` belongs to another map of the same file.
 */
export type LineRole = 'row' | 'title' | 'header' | 'heading' | 'trailer' | 'between' | 'blank' | 'otherCase';

/** Lines counted from 1, both ends included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
  readonly role: LineRole;
}

/** One of the maps that a file holds. */
export interface Case {
  /** Where its rows begin. */
  readonly line: number;
  readonly rows: number;
}

/** A picture's size in pixels, its two main colours as `#rrggbb`, and the part of it that is the maze. */
export interface PictureFindings extends Size {
  readonly dark: string;
  readonly light: string;
  /** As the option `walls` names them. Null if the picture does not show which. */
  readonly walls: 'black' | 'white' | null;
  readonly part: Rect;
}

export const MAX_LISTED_SYMBOLS = 200;

/** What was learnt in reading a file, as far as the reading got. Its size does not grow with the map's area. */
export interface Findings {
  /** Null if no form was found. */
  form: Form | null;
  /** Unknown ones first, then the commonest; at most `MAX_LISTED_SYMBOLS`. */
  symbols: SymbolUse[];
  /** How many different symbols there are, listed or not. */
  symbolCount: number;
  /** Every line of a text, in order. Empty for pictures, Tiled maps and native files. */
  lines: LineRange[];
  /** What the option `case` chooses from, counting from 1. Empty unless there are several. */
  cases: Case[];
  /** The names of a Tiled map's tile layers, for the option `layer`. */
  layers: string[];
  /** Null for any other file, and for a picture that Meiro wrote. */
  picture: PictureFindings | null;
  /** Every guess that was made, and every option that had no effect. */
  notes: Message[];
}

export function noFindings(): Findings {
  return { form: null, symbols: [], symbolCount: 0, lines: [], cases: [], layers: [], picture: null, notes: [] };
}

/** Whether there is something to choose: a symbol's meaning, a map, a layer or the colour of the walls. */
export function leavesChoice({ symbols, cases, layers, picture }: Readonly<Findings>): boolean {
  return symbols.some(({ basis }) => basis === 'unknown') || cases.length > 1 || layers.length > 1 || picture !== null;
}

/** A file's refusal, with what is needed to ask about it. */
export class ReadError extends MeiroError {
  readonly findings: Findings;

  constructor({ reason, place }: MeiroError, findings: Findings) {
    super(reason, place);
    this.findings = findings;
  }
}

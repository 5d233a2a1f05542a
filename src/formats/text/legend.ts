import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { FLOOR, MAX_WEIGHT, WALL } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { FLOORS, GOALS, INFINITY, PACMAN_FLOORS, SPARE_WALLS, STARTS, WALLS } from './alphabet.ts';
import { BLANK, CHARACTERS, mayBeGrouped, numberIn, SYMBOL, symbolCode, WORD } from './cells.ts';
import type { Sheet } from './sheet.ts';

/** What a code can mean besides a wall or a weight. */
export const [START, GOAL, UNKNOWN] = [-1, -2, -3];

export interface Legend {
  /** By code. */
  readonly meanings: Int32Array;
  /** Only numbers and walls, so it runs from corner to corner and counts its start. */
  readonly isNumberTable: boolean;
}

export function textOfCode(code: number, words: readonly string[]): string {
  return code < SYMBOL ? String(code) : code < WORD ? String.fromCharCode(code - SYMBOL) : words[code - WORD];
}

/** Why a cell has no meaning. */
export function complaintAbout(cell: string): Message {
  const shown = cell.slice(0, 24).replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
  const number = numberIn(cell);
  if (cell === ' ') return formatsMessage('emptyCell');
  if (cell.includes('\ufffd')) return formatsMessage('notUnicode');
  if (mayBeGrouped(cell)) return formatsMessage('ambiguousNumber', shown);
  if (number < 0) return formatsMessage('negative', shown);
  if (number > MAX_WEIGHT) return formatsMessage('tooHeavy', shown, MAX_WEIGHT);
  return formatsMessage(Number.isNaN(number) ? 'unknownCell' : 'fraction', shown);
}

/** The codes that the sheet uses, in rising order. */
function codesIn({ rows, words }: Sheet): number[] {
  const used = new Uint8Array(WORD + words.length);
  for (const row of rows) for (let x = 0; x < row.length; x++) used[row[x]] = 1;
  const codes: number[] = [];
  for (let code = used.indexOf(1); code >= 0; code = used.indexOf(1, code + 1)) codes.push(code);
  return codes;
}

/** Returns a test for the cells that the user called walls: characters, or values with commas between. */
function namedWallTest(walls: string, { layout }: Sheet): (cell: string) => boolean {
  const values = walls.split(',').map((value) => value.trim());
  const isValue = (value: string): boolean => layout.separator !== CHARACTERS && !Number.isNaN(numberIn(value));
  const characters = [...values.filter((value) => !isValue(value)).join(''), ...(walls.trim() ? '' : ' ')];
  return (cell) =>
    characters.includes(cell) ||
    values.some((value) => value === cell || (isValue(value) && numberIn(value) === numberIn(cell)));
}

/** Gives each code its meaning, which depends on the others: a dot is floor, but food in a Pacman layout. */
export function legendOf(sheet: Sheet, walls: string | undefined, notes: Message[], isFragment = false): Legend {
  const codes = codesIn(sheet);
  const meanings = new Int32Array(WORD + sheet.words.length).fill(UNKNOWN);
  const text = (code: number): string => textOfCode(code, sheet.words);
  const open = (): number[] => codes.filter((code) => meanings[code] === UNKNOWN);
  const among = (characters: string): number[] =>
    [...characters].map(symbolCode).filter((code) => meanings[code] === UNKNOWN && codes.includes(code));
  const give = (meaning: number, chosen: number[]): number[] => {
    for (const code of chosen) meanings[code] = meaning;
    return chosen;
  };
  const firstUsed = (groups: string[]): number[] => groups.map(among).find((group) => group.length > 0) ?? [];
  const list = (chosen: number[]): string => chosen.map(text).join(' ');

  let wallCodes: number[] = [];
  if (walls === undefined) {
    wallCodes = give(WALL, firstUsed([WALLS, SPARE_WALLS]));
    if (wallCodes.length > 1 || wallCodes.some((code) => SPARE_WALLS.includes(text(code)))) {
      notes.push(formatsMessage('usedWalls', list(wallCodes)));
    }
  } else if (walls !== 'none') {
    const isNamed = namedWallTest(walls, sheet);
    wallCodes = give(
      WALL,
      codes.filter((code) => isNamed(text(code))),
    );
  }
  give(
    WALL,
    open().filter((code) => code >= SYMBOL && text(code).replace(INFINITY, '') === ''),
  );

  const start = give(START, firstUsed(STARTS));
  if (start.includes(symbolCode('P')) && wallCodes.includes(symbolCode('%')) && among('.').length > 0) {
    give(GOAL, among('.'));
    give(FLOOR, among(PACMAN_FLOORS));
    notes.push(formatsMessage('usedPacman'));
  }
  const goals = give(GOAL, firstUsed(GOALS));
  const floors = give(FLOOR, among(FLOORS));
  const numbers = open().filter((code) => code < SYMBOL);
  for (const code of numbers) meanings[code] = code;
  const hasMarkers = start.length + goals.length > 0;
  const isBare = floors.length === 0 && !hasMarkers && numbers.length > 0;
  // In a table of numbers, an empty cell is a weight that went missing.
  if (!isBare || (sheet.layout.separator === CHARACTERS && wallCodes.length > 0))
    floors.push(...give(FLOOR, among(' ')));

  const namesNumber = walls !== undefined && /\d/.test(walls);
  if (namesNumber && numbers.length === 1) floors.push(...give(FLOOR, numbers));
  const isZeroOrOne = !isFragment && numbers[0] === 0 && numbers[numbers.length - 1] <= 1 && open().length === 0;
  if (walls === undefined && isZeroOrOne && floors.length === 0 && !codes.some((code) => meanings[code] === WALL)) {
    throw new MeiroError(formatsMessage('zeroOrOne'));
  }
  if (walls !== undefined) {
    const others = give(
      FLOOR,
      open().filter((code) => code < WORD && code !== BLANK && text(code) !== '\ufffd'),
    );
    if (others.length > 0) notes.push(formatsMessage('usedFloor', list(others)));
    floors.push(...others);
  }
  return { meanings, isNumberTable: isBare && floors.length === 0 };
}

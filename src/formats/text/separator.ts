import { anyOf, WALLS } from './alphabet.ts';
import { CHARACTERS, SPACES } from './cells.ts';
import { commonest, type Span } from './spans.ts';

const SAMPLE_ROWS = 48;
const SAMPLE_LENGTH = 2000;

/** In order of precedence: beside the others, a comma is a decimal mark. A tab after a comma is only padding. */
const SEPARATORS: readonly (readonly [separator: string, sign: RegExp])[] = [
  ['\t', /[^\s,;|] *\t\s*[^\s,;|]/],
  [';', /;.*[^\s;]|^[^,]*;/],
  ['|', /\|/],
  [',', /,/],
];

/** Whether the rows are single characters or numbers with spaces between, rather than a maze whose floor is spaces. */
function isSpacedOut(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.trim().split(/\s+/));
  const cells = rows.flat();
  const mazeCharacter = anyOf(`${WALLS}SG$`);
  const isGlued = (cell: string): boolean => cell.length > 1 && (mazeCharacter.test(cell) || cell.includes('..'));
  if (cells.some((cell) => !/^['"]/.test(cell) && isGlued(cell)) || cells.length === rows.length) return false;
  const numbers = cells.filter((cell) => /\d/.test(cell)).length;
  if (numbers === cells.length) return true;
  const width = commonest(rows.map((row) => row.length));
  const isRegular = rows.filter((row) => row.length === width).length * 2 > rows.length;
  return (
    isRegular &&
    (numbers * 2 >= cells.length ||
      cells.some((cell) => /^['"]|^[.·・□_]$/.test(cell)) ||
      (numbers > 0 && !lines.some((line) => /\S {2}/.test(line.trim()))))
  );
}

/** What lies between the cells of these rows, judged from a sample of them. */
export function separatorOf(text: string, rows: readonly Span[], namedWalls: string): string {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const lines = rows
    .filter((_, index) => index % step === step - 1)
    .map(({ from, to }) => text.slice(from, Math.min(to, from + SAMPLE_LENGTH)));
  const inHalf = (sign: RegExp): boolean => lines.filter((line) => sign.test(line)).length * 2 >= lines.length;
  const isWall = (separator: string): boolean => separator === '|' && namedWalls.includes('|');
  const found = SEPARATORS.find(([separator, sign]) => !isWall(separator) && inHalf(sign));
  if (found) return found[0];
  if (isSpacedOut(lines)) return SPACES;
  const isOneColumn = lines.every((line) => /^\t*(\d+|\S)\t+$/.test(line));
  return isOneColumn || lines.some((line) => /^\S\t+\S$/.test(line)) ? '\t' : CHARACTERS;
}

import { ringCells } from '../ends/border.ts';
import { BLANK, CHARACTERS, SYMBOL, type SymbolGrid } from '../symbols.ts';
import { type Entry, give, meaning, numbersOf, totalOf, unknownOf } from './table.ts';

/** How unlikely a spread of values must be among random weights to be taken for codes. */
const UNLIKELY = 1e-3;
const MOST_CODES = 64;
/** Fewer zeros than this, in Meiro's own spelling, are a small map of free cells. */
const FEWEST_FLOOR_ZEROS = 4;

/** The codes of the ring of cells that lies `inset` inside the edge. */
function ringOf({ width, height, rows }: SymbolGrid, inset: number): number[] {
  return ringCells(width, height, inset).map((cell) => rows[Math.floor(cell / width)][cell % width] ?? BLANK);
}

/** The code that rings the grid as a maze's outer wall does: with at most two gaps, and passages just inside it. */
function borderCode(grid: SymbolGrid): number | undefined {
  if (grid.width < 5 || grid.height < 5) return undefined;
  const code = grid.rows[0][0];
  const others = (ring: number[]): number => ring.filter((other) => other !== code).length;
  const inner = ringOf(grid, 1);
  const mostGaps = inner.length >= 20 ? 2 : 0;
  return others(ringOf(grid, 0)) <= mostGaps && others(inner) >= inner.length * 0.7 ? code : undefined;
}

/** Whether the values rise from 0 as hills do, with none of the highest beside a 0, or in broad bands of every level. */
function isSloping({ rows }: SymbolGrid, numbers: readonly Entry[]): boolean {
  const values = numbers.map(({ code }) => code).sort((a, b) => a - b);
  const high = values[values.length - 1];
  const isCliff = (a: number, b: number): boolean => a * b === 0 && a + b >= high && a + b < SYMBOL;
  let [cliffs, changes] = [0, 0];
  for (const [y, row] of rows.entries()) {
    const below = rows[y + 1] ?? row;
    for (let x = 0; x < row.length; x++) {
      const right = x + 1 < row.length ? row[x + 1] : row[x];
      if (isCliff(row[x], right) || isCliff(row[x], below[x])) cliffs++;
      changes += Number(row[x] !== right) + Number(row[x] !== below[x]);
    }
  }
  const hasEveryLevel = high === values.length - 1 && numbers.every(({ count }) => count > 1);
  return cliffs === 0 || (hasEveryLevel && changes < totalOf(numbers) * 0.6);
}

/** Whether 0 and one other value fill the grid far more than random weights or hills would. */
function isMask(grid: SymbolGrid, numbers: readonly Entry[]): boolean {
  const [first, second] = numbers;
  if (!second || (first.code !== 0 && second.code !== 0) || numbers.length > 10) return false;
  const total = totalOf(numbers);
  const common = first.count + second.count;
  const hasLoneEnds =
    total >= 9 &&
    common === total - 2 &&
    numbers
      .slice(2)
      .map(({ code }) => code)
      .join() === '2,3';
  if (hasLoneEnds) return !isSloping(grid, numbers);
  if (common < total * 0.75 || second.count < Math.max(2, total / 20)) return false;
  const range = Math.max(...numbers.map(({ code }) => code)) + 1;
  let logChance = common * Math.log(2 / range);
  for (let rare = 1; rare <= total - common; rare++) {
    logChance += Math.log(((common + rare) / rare) * (1 - 2 / range));
  }
  return logChance < Math.log(UNLIKELY) && !isSloping(grid, numbers);
}

/** Whether one large value fills much of the grid and stands beside far-off ones, as the numbers of tiles do. */
function areTileNumbers({ rows }: SymbolGrid, numbers: readonly Entry[]): boolean {
  const [{ code: ground, count }] = numbers;
  const total = totalOf(numbers);
  if (ground < 10 || numbers.length < 8 || total < 400 || count < total * 0.3) return false;
  const reach = numbers.reduce((most, { code }) => Math.max(most, Math.abs(code - ground)), 0);
  const isFar = (code: number): boolean => Math.abs(code - ground) > reach * 0.75;
  return rows.some((row) => row.some((code, x) => code === ground && isFar(row[x + 1])));
}

/** Whether the numbers of a grid with no walls could be standing for walls and floor. */
function areCodes(grid: SymbolGrid, entries: readonly Entry[]): boolean {
  const numbers = numbersOf(entries);
  const floors = meaning(entries, 'floor').filter(({ code }) => code >= SYMBOL);
  const isBinary = numbers.every(({ code }) => code <= 1);
  const has = (value: number): boolean => numbers.some(({ code }) => code === value);
  if (floors.length > 0) {
    const isMostlyDigits = grid.layout?.separator === CHARACTERS && totalOf(numbers) > floors[0].count;
    const drawsOnBlanks = floors[0].code === BLANK && totalOf(numbers) > 3 && (numbers.length === 1 || isMostlyDigits);
    return drawsOnBlanks || (isBinary && has(1));
  }
  if (isBinary) return has(0);
  return (
    (numbers.length <= 10 && borderCode(grid) !== undefined) || isMask(grid, numbers) || areTileNumbers(grid, numbers)
  );
}

/**
 * Whether the values are few kinds picked from a range, as codes are: they skip much of it and jump across the gap, or
 * two fill the grid but for lone ones. Weights with a few heavy obstacles look the same, so this is no reason to ask.
 */
function mayBeCodes({ rows }: SymbolGrid, numbers: readonly Entry[]): boolean {
  const total = totalOf(numbers);
  if (numbers.length < 2 || numbers.length > MOST_CODES || total - numbers[0].count < total / 4) return false;
  const values = numbers.map(({ code }) => code).sort((a, b) => a - b);
  const range = values[values.length - 1] - values[0] + 1;
  const gap = Math.max(...values.slice(1).map((value, at) => value - values[at] - 1));
  const skips = total * Math.log(1 - gap / range) < 3 * Math.log(UNLIKELY);
  const hasLoneEnds = total >= 25 && numbers.length === 4 && numbers[2].count === 1;
  if (!skips && !hasLoneEnds) return false;
  // Hills skip values too, but only where the cells are too few to show every step.
  const leap = skips ? Math.max(gap + 1, range * 0.6) : 2;
  const repeats = total >= 2.5 * numbers.length;
  return repeats && rows.some((row) => row.some((code, x) => Math.abs(code - row[x + 1]) >= leap));
}

/** Makes numbers weights where they look like weights. Codes get their plain meaning, or stay unknown. */
export function settleNumbers(grid: SymbolGrid, entries: readonly Entry[], areWeights: boolean): void {
  const numbers = numbersOf(unknownOf(entries));
  if (numbers.length === 0) return;
  const [commonest, ...others] = numbers;
  const walls = meaning(entries, 'wall');
  const hasFloor = meaning(entries, 'floor').length > 0;
  const hasMarkers = meaning(entries, 'start').length + meaning(entries, 'goal').length > 0;
  const asWeights = (): void => {
    const isGuess = !areWeights && numbers.length === entries.length && mayBeCodes(grid, numbers);
    for (const entry of numbers) give([entry], entry.code, isGuess ? 'guessed' : 'usual');
  };
  const asFloor = (): void => give([commonest], 'floor', 'guessed');
  const isMostlyOne = commonest.count >= 6 && commonest.count >= totalOf(numbers) * 0.75;
  const isOwnSpelling = walls.every(({ symbol }) => symbol === '#') && commonest.count < FEWEST_FLOOR_ZEROS;
  const isOnlyZero = commonest.code === 0 && others.length === 0 && !hasFloor;

  // Beside a floor, a weight of 1 would not be written as a digit.
  const areNumberedPoints =
    hasFloor && !hasMarkers && commonest.count === 1 && others.length > 0 && numbers.some(({ code }) => code === 1);

  if (areWeights) asWeights();
  else if (areNumberedPoints) return;
  else if (walls.some(({ basis, symbol }) => basis === 'named' && /\d/.test(symbol))) {
    const hasLoneCodes = others.length === 2 && totalOf(others) === 2 && !hasMarkers;
    const hasNamedFloor = numbersOf(meaning(entries, 'floor')).length > 0;
    if (hasNamedFloor && numbers.length <= 10) return;
    if (others.length === 0 || (isMostlyOne && (commonest.code === 0 || hasLoneCodes))) asFloor();
    else asWeights();
  } else if (isOnlyZero && (walls.length > 0 || hasMarkers)) isOwnSpelling ? asWeights() : asFloor();
  else if (walls.length > 0 || !areCodes(grid, entries)) asWeights();
  else if (hasMarkers) {
    const border = numbers.filter(({ code }) => code === borderCode(grid));
    give(border, 'wall', 'guessed');
    if (border.length > 0 && !hasFloor) give(unknownOf(numbers).slice(0, 1), 'floor', 'guessed');
  }
}

import type { Message } from '../../base/message.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, SYMBOL, type SymbolGrid } from '../symbols.ts';
import {
  BLOCKS,
  FLOORS,
  GOALS,
  INFINITY,
  PACMAN_FLOORS,
  SPARE_FLOORS,
  SPARE_WALLS,
  STARTS,
  WALLS,
} from './alphabet.ts';
import { settleNumbers } from './numbers.ts';
import { among, type Entry, give, meaning, numbersOf, totalOf, unknownOf } from './table.ts';

export interface Context {
  /** The caller has said what the walls are, so nothing else is one. */
  readonly wallsAreNamed: boolean;
  readonly numbersAreWeights: boolean;
  /** A piece of a map, in which no marker is missing. */
  readonly isFragment: boolean;
}

function settleWalls(entries: readonly Entry[]): void {
  const usual = among(entries, WALLS);
  // Beside another wall, * and % as often mark floor, treasure or a path.
  const hasRival = meaning(entries, 'wall').length > 0 || among(entries, SPARE_WALLS)[0]?.count > 1;
  const hasFloor =
    among(entries, `${FLOORS}${SPARE_FLOORS} `).length + numbersOf(entries).length + meaning(entries, 'floor').length >
    0;
  const isAlone = usual.length === 1 && (hasFloor || !hasRival);
  const isSure = ({ symbol }: Entry): boolean => isAlone || symbol === '#' || BLOCKS.includes(symbol);
  give(usual.filter(isSure), 'wall', 'usual');
  const lines = unknownOf(entries).filter(({ symbol }) => /^[-|+\u2500-\u257f]$/.test(symbol));
  const isDrawn = lines.length > 1 && lines.some(({ symbol }) => /[^-+]/.test(symbol));
  const isFrame =
    isDrawn && lines.some(({ symbol, count }) => (symbol === '+' && count === 4) || (symbol === '┌' && count === 1));
  if (!isFrame && meaning(entries, 'wall').some(({ basis }) => basis === 'usual')) return;
  const spare = among(entries, SPARE_WALLS).slice(0, 1);
  if (isDrawn) give(lines, 'wall', 'guessed');
  else if (spare[0]?.count > 1 || (meaning(entries, 'wall').length === 0 && !lacksMarker(entries))) {
    give(spare, 'wall', 'guessed');
  }
}

/** Whether the grid has a start and no goal, or the reverse. */
function lacksMarker(entries: readonly Entry[]): boolean {
  return (meaning(entries, 'start').length === 0) !== (meaning(entries, 'goal').length === 0);
}

function settleMarkers(entries: readonly Entry[], notes: Message[]): void {
  const firstUsed = (groups: readonly string[]): Entry[] =>
    groups.map((group) => among(entries, group)).find((found) => found.length > 0) ?? [];
  const has = (symbol: string): boolean => entries.some((entry) => entry.symbol === symbol);
  if (meaning(entries, 'start').length === 0) give(firstUsed(STARTS), 'start', 'usual');
  const isPacman = has('%') && meaning(entries, 'start')[0]?.symbol === 'P' && meaning(entries, 'goal').length === 0;
  if (isPacman && among(entries, '.').length > 0 && !has('E')) {
    give(among(entries, '.'), 'goal', 'usual');
    give(among(entries, PACMAN_FLOORS), 'floor', 'usual');
    notes.push(formatsMessage('usedPacman'));
  }
  const hasNamedGoal = meaning(entries, 'goal').length > 0;
  give(firstUsed(hasNamedGoal ? GOALS.slice(0, 1) : GOALS), 'goal', 'usual');
}

/** A weight says only what lies under a lone `S` or a `G`, so they stay the markers if nothing else is. */
function keepMarkers(entries: readonly Entry[]): void {
  const weighted = entries.filter(({ meanings }) => meanings.length === 1 && typeof meanings[0] === 'number');
  const start = weighted.find(({ symbol, count }) => symbol === 'S' && count === 1);
  if (meaning(entries, 'start').length === 0) start?.meanings.push('start');
  const goal = weighted.find(({ symbol }) => symbol === 'G');
  if (meaning(entries, 'start').length > 0 && meaning(entries, 'goal').length === 0) goal?.meanings.push('goal');
}

function settleFloors({ layout, rows }: SymbolGrid, entries: readonly Entry[], isFragment: boolean): void {
  const floors = among(entries, FLOORS);
  const numbers = numbersOf(unknownOf(entries));
  const hasWalls = meaning(entries, 'wall').length > 0;
  const hasMarkers = meaning(entries, 'start').length + meaning(entries, 'goal').length > 0;
  // In a table of numbers, an empty cell is a weight that went missing.
  const isBare = floors.length === 0 && !hasMarkers && numbers.length > 0;
  if (!isBare || (layout?.separator === CHARACTERS && hasWalls)) floors.push(...among(entries, ' '));
  // With no walls, one of two kinds of floor may well be the wall.
  const isRinged = (code: number): boolean =>
    [rows[0], rows[rows.length - 1]].every((row) => row.every((one) => one === code));
  const kinds = floors.filter(({ symbol, code }) => symbol !== '$' || isRinged(code));
  const plainest = [...among(kinds, ' '), ...among(kinds, '.')].slice(0, 1);
  give(!hasWalls && !isFragment && kinds.length > 1 ? plainest : floors, 'floor', 'usual');
  const spare = among(entries, SPARE_FLOORS);
  if (hasWalls && kinds.length + numbers.length === 0 && spare.length === 1) give(spare, 'floor', 'guessed');
}

/** Gives the symbols that the caller has not named their usual meanings, which depend on one another. */
export function settleUsual(grid: SymbolGrid, entries: readonly Entry[], context: Context, notes: Message[]): void {
  const { wallsAreNamed, numbersAreWeights, isFragment } = context;
  settleMarkers(entries, notes);
  keepMarkers(entries);
  if (!wallsAreNamed) settleWalls(entries);
  give(
    unknownOf(entries).filter(({ code, symbol }) => code >= SYMBOL && INFINITY.test(symbol)),
    'wall',
    'usual',
  );
  if (isFragment) give(among(entries, ' '), 'floor', 'usual');
  settleFloors(grid, entries, isFragment);
  settleNumbers(grid, entries, numbersAreWeights);

  const isCharacter = ({ code, symbol }: Entry): boolean =>
    code >= SYMBOL && code !== BLANK && [...symbol].length === 1 && symbol !== '\ufffd';
  const hasMarkers = meaning(entries, 'start').length > 0 && meaning(entries, 'goal').length > 0;
  const mayBeMarker = ({ count }: Entry): boolean => count === 1 && !hasMarkers && totalOf(entries) > 4;
  if (wallsAreNamed) {
    give(
      unknownOf(entries).filter((entry) => isCharacter(entry) && !mayBeMarker(entry)),
      'floor',
      'guessed',
    );
  }
  const [last, ...others] = unknownOf(entries);
  if (last?.count === 1 && others.length === 0 && !isFragment && lacksMarker(entries)) {
    const missing = meaning(entries, 'start').length === 0 ? 'start' : 'goal';
    if ((missing === 'start' ? /^[@MmRI]$/ : /^[FfTtXZ]$/).test(last.symbol)) give([last], missing, 'guessed');
  }
}

import { MeiroError } from '../../base/error.ts';
import { fold } from '../decode.ts';
import { type Findings, isMarker, isTile, type Legend, MAX_LISTED_SYMBOLS, type Meaning } from '../findings.ts';
import { formatsMessage } from '../messages.ts';
import { CHARACTERS, type SymbolGrid, shown } from '../symbols.ts';
import { symbolsNamed } from './names.ts';
import { type Entry, entriesOf, give, meaning, unknownOf } from './table.ts';
import { settleUsual } from './usual.ts';

interface Naming {
  readonly walls?: string;
  readonly legend?: Legend;
  /** The file itself says that its numbers are weights. */
  readonly hasWeights?: boolean;
  readonly isFragment?: boolean;
}

const MOST_QUOTED_SYMBOLS = 12;

export function listOf(entries: readonly Entry[], withCounts = false): string {
  const items = entries
    .slice(0, MOST_QUOTED_SYMBOLS)
    .map(({ symbol, count }) => `"${shown(symbol)}"${withCounts ? ` × ${count}` : ''}`);
  return [...items, ...(entries.length > items.length ? ['…'] : [])].join(', ');
}

/** A symbol has one ground and one tile at most, and a wall has nothing else. */
function add(entry: Entry, added: Meaning): void {
  const all = [...new Set([...entry.meanings, added])];
  const grounds = all.filter((one) => !isMarker(one) && !isTile(one));
  if (grounds.length > 1 || all.filter(isTile).length > 1 || (all.length > 1 && all.includes('wall'))) {
    throw new MeiroError(formatsMessage('legendConflict', shown(entry.symbol), all.join(', ')));
  }
  Object.assign(entry, { meanings: all, basis: 'named' });
}

/** Returns the names that matched nothing. */
function applyNames(entries: readonly Entry[], { walls, legend = {} }: Naming, isTable: boolean): string[] {
  const unused: string[] = [];
  const named = (name: string): Entry[] => {
    const found = symbolsNamed(fold(name), entries, isTable);
    if (found.length === 0) unused.push(name);
    return found;
  };
  for (const [name, meanings] of Object.entries(legend)) {
    for (const entry of named(name)) for (const one of [meanings].flat()) add(entry, one);
  }
  if (walls !== undefined && walls !== 'none') give(named(walls), 'wall', 'named');
  return unused;
}

/** Gives every symbol its meaning, from the caller's names and then the usual ones, and reports them. */
export function settle(grid: SymbolGrid, naming: Naming, findings: Findings): Entry[] {
  const { walls, hasWeights = false, isFragment = false } = naming;
  const { notes } = findings;
  const entries = entriesOf(grid);
  const unused = applyNames(entries, naming, grid.layout?.separator !== CHARACTERS);
  // Walls that match nothing must not turn the real ones into floor.
  const wallsAreNamed = walls !== undefined && !unused.includes(walls);
  if (grid.meaningOf) {
    const hasNamedWalls = wallsAreNamed || meaning(entries, 'wall').length > 0;
    for (const entry of unknownOf(entries)) {
      const own = grid.meaningOf(entry.symbol);
      if (own !== undefined && !(wallsAreNamed && own === 'wall')) give([entry], own, 'usual');
      else if (hasNamedWalls) give([entry], 'floor', 'guessed');
    }
  } else {
    const numbersAreWeights = hasWeights || isFragment || walls === 'none';
    settleUsual(grid, entries, { wallsAreNamed, numbersAreWeights, isFragment }, notes);
  }

  for (const name of unused) notes.push(formatsMessage('unusedName', shown(name)));
  const guessed = entries.filter(({ basis }) => basis === 'guessed');
  const rows = { wall: 'usedWalls', floor: 'usedFloor', start: 'usedStart', goal: 'usedGoal' } as const;
  for (const [one, row] of Object.entries(rows)) {
    const chosen = meaning(guessed, one as Meaning);
    if (chosen.length > 0) notes.push(formatsMessage(row, listOf(chosen)));
  }
  const weights = guessed.filter(({ meanings }) => typeof meanings[0] === 'number');
  if (weights.length > 0) notes.push(formatsMessage('usedWeights', listOf(weights)));
  findings.symbolCount = entries.length;
  findings.symbols = [...unknownOf(entries), ...entries.filter(({ basis }) => basis !== 'unknown')]
    .slice(0, MAX_LISTED_SYMBOLS)
    .map(({ symbol, count, meanings, basis }) => ({ symbol, count, meanings, basis }));
  return entries;
}

import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { TileFace } from '../../grid/map.ts';
import { ruleMessage } from '../../grid/rule-messages.ts';
import { isLabel, MAX_TILES } from '../../grid/validate.ts';
import { isTile } from '../findings.ts';
import { formatsMessage } from '../messages.ts';
import { listOf } from './settle.ts';
import { type Entry, meaning, totalOf } from './table.ts';

const ARROWS = [
  ['up', 'U'],
  ['down', 'D'],
  ['left', 'L'],
  ['right', 'R'],
] as const;

/** From a to z, and then on through the accented letters. */
function* lettersBut(taken: ReadonlySet<string>): Generator<string, never> {
  for (let code = 0x61; ; code = code === 0x7a ? 0xe0 : code + 1) {
    if (!taken.has(String.fromCodePoint(code))) yield String.fromCodePoint(code);
  }
}

/**
 * The tile that each symbol stands for. A symbol that cannot be a label gets a letter, in ascending order, so that the
 * first such key opens the first such door. Tile numbers have no upper case to pair them by, so they are lettered too.
 */
export function facesOf(entries: readonly Entry[], areTileNumbers: boolean, notes: Message[]): Map<Entry, TileFace> {
  const count = totalOf(entries.filter(({ meanings }) => meanings.some(isTile)));
  if (count > MAX_TILES) throw new MeiroError(ruleMessage('tooManyTiles', count, MAX_TILES));
  const faces = new Map<Entry, TileFace>();
  for (const [name, to] of ARROWS) for (const entry of meaning(entries, name)) faces.set(entry, { kind: 'arrow', to });

  const labelled = (['portal', 'key', 'door'] as const).flatMap((kind) =>
    meaning(entries, kind)
      .sort((a, b) => a.symbol.localeCompare(b.symbol, 'en', { numeric: true }))
      .map((entry) => ({ entry, kind, label: kind === 'portal' ? entry.symbol : entry.symbol.toLowerCase() })),
  );
  const lettered = labelled.filter(({ kind, label }) => !isLabel(label) || (areTileNumbers && kind !== 'portal'));
  const taken = new Set(labelled.map(({ label }) => label));
  const letters = { portal: lettersBut(taken), key: lettersBut(taken), door: lettersBut(taken) };
  for (const tile of lettered) tile.label = letters[tile.kind].next().value;
  for (const { entry, kind, label } of labelled) faces.set(entry, { kind, label });

  if (lettered.length > 0) notes.push(formatsMessage('usedLetters', listOf(lettered.map(({ entry }) => entry))));
  const keys = new Set(labelled.filter(({ kind }) => kind === 'key').map(({ label }) => label));
  const locked = labelled.filter(({ kind, label }) => kind === 'door' && !keys.has(label));
  if (locked.length > 0) notes.push(formatsMessage('doorsWithoutKey', listOf(locked.map(({ entry }) => entry))));
  return faces;
}

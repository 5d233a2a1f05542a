import type { VNode } from 'preact';
import { readNumber } from '../../../app/typed-number.ts';
import { formatNumber } from '../../../base/message.ts';
import {
  isMarker,
  isTile,
  MARKER_MEANINGS,
  type Meaning,
  type SymbolUse,
  TILE_MEANINGS,
} from '../../../formats/findings.ts';
import { shown } from '../../../formats/symbols.ts';
import { MAX_WEIGHT } from '../../../grid/map.ts';
import { useUi } from '../../context.ts';
import { Button } from '../../controls.tsx';
import { TextField } from '../../fields.tsx';
import type { ReviewProps } from './choices.tsx';

type Item = Exclude<Meaning, number> | 'weight';

const ITEMS: readonly Item[] = ['wall', 'floor', 'weight', ...MARKER_MEANINGS, ...TILE_MEANINGS];
const WEIGHTS = { min: 0, max: MAX_WEIGHT, step: 1 };
/** For a symbol that is not itself a weight. */
const FIRST_WEIGHT = 2;

function isWeight(symbol: string): boolean {
  return /^\d+$/.test(symbol) && Number(symbol) <= MAX_WEIGHT;
}

/** A weight, then a tile, then a marker. Floor under either of those goes without saying. */
function inOrder(meanings: readonly Meaning[]): Meaning[] {
  const rank = (meaning: Meaning): number => (isMarker(meaning) ? 2 : Number(isTile(meaning)));
  return meanings.filter((meaning) => meaning !== 'floor' || meanings.length === 1).sort((a, b) => rank(a) - rank(b));
}

/** What else a symbol can mean after this. */
function itemsAfter(meaning: Meaning): readonly Item[] {
  if (typeof meaning === 'number') return [...MARKER_MEANINGS, ...TILE_MEANINGS];
  return isTile(meaning) ? MARKER_MEANINGS : [];
}

function SymbolRow({ use, review, attempt }: ReviewProps & { use: SymbolUse }): VNode {
  const { reading } = useUi().t;
  const { symbol, count, basis } = use;
  const meanings = inOrder(use.meanings);
  const [first] = meanings;
  const name = symbol === ' ' ? reading.blank : shown(symbol);
  const set = (next: Meaning[]): Promise<void> => attempt(() => review.name(symbol, next));
  const meaningOf = (item: Item): Meaning =>
    item !== 'weight' ? item : isWeight(symbol) ? Number(symbol) : FIRST_WEIGHT;
  const menu = (at: number, items: readonly Item[]): VNode => (
    <select
      aria-label={at === 0 ? reading.meaningOf(name) : reading.alsoOf(name)}
      value={typeof meanings[at] === 'number' ? 'weight' : (meanings[at] ?? '')}
      onChange={({ currentTarget: { value } }) =>
        set([...meanings.slice(0, at), ...(value ? [meaningOf(value as Item)] : [])])
      }
    >
      <option value="" disabled={at === 0} hidden={at === 0}>
        {at === 0 ? reading.choose : reading.nothingMore}
      </option>
      {items.map((item) => (
        <option value={item}>{reading.meanings[item]}</option>
      ))}
    </select>
  );
  const setWeight = (typed: string): Promise<void> =>
    attempt(() => review.name(symbol, [readNumber(typed, WEIGHTS), ...meanings.slice(1)]));
  return (
    <li data-unknown={basis === 'unknown' || undefined}>
      <span class="symbol">{symbol === ' ' ? name : <code>{name}</code>}</span>
      <small>
        × {formatNumber(count)}
        {basis === 'guessed' && <b>{reading.guessed}</b>}
      </small>
      <span class="field">
        {menu(0, ITEMS)}
        {typeof first === 'number' && (
          <TextField
            aria-label={reading.weightOf(name)}
            inputMode="numeric"
            get={() => String(first)}
            set={setWeight}
          />
        )}
        {meanings.map(itemsAfter).map((items, at) => items.length > 0 && menu(at + 1, items))}
      </span>
    </li>
  );
}

/** Each symbol with its count and a menu of meanings. */
export function Symbols({ review, attempt }: ReviewProps): VNode | null {
  const { reading } = useUi().t;
  const { symbols } = review;
  const { symbolCount, form } = review.reading.value;
  if (symbols.length === 0) return null;
  const mayBeWeights =
    form !== 'tiled' &&
    symbols.some(({ symbol, basis }) => basis === 'unknown' && isWeight(symbol)) &&
    !symbols.some(({ meanings }) => meanings.includes('wall'));
  return (
    <section class="stack" aria-labelledby="symbols-title">
      <div class="row">
        <h3 id="symbols-title">{reading.symbols}</h3>
        {mayBeWeights && (
          <Button onClick={() => attempt(() => review.choose({ walls: 'none' }))}>{reading.allWeights}</Button>
        )}
      </div>
      <ul class="symbols">
        {symbols.map((use) => (
          <SymbolRow key={use.symbol} use={use} review={review} attempt={attempt} />
        ))}
      </ul>
      {symbolCount > symbols.length && <small>{reading.moreSymbols(symbolCount - symbols.length)}</small>}
    </section>
  );
}

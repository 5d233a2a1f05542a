import { formatNumber, formatPoint } from '../base/message.ts';
import { type Point, pointOf } from '../grid/map.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { OPERATION_KINDS } from '../search/core/operations.ts';
import type { AlgorithmId } from '../search/registry.ts';
import { cellCard } from './cell-card.ts';
import { onPulse, type Ui } from './controls.ts';
import { el, refill } from './dom.ts';

/** About three rows of entries; those of a large map are wider. */
const LISTED_ENTRIES = { small: 11, large: 6 };
/** Above this many ticks a second the queue changes too fast to read. */
const FASTEST_LISTED = 300;

interface Chip {
  readonly point: Point;
  readonly key: string;
  readonly tied: boolean;
  readonly fromGoal: boolean;
}

function algorithmOf(ui: Ui): AlgorithmId | null {
  const { searches } = ui.playground;
  const pane = searches.explained;
  return (searches.runOf(pane).player?.prepared.algorithm.id ??
    searches.panes.value[pane]?.algorithm ??
    null) as AlgorithmId | null;
}

function litStep({ search, listener: { last } }: SearchPlayer): string | null {
  if (search.drawn > 0) return 'path';
  if (search.done || !last) return null;
  return search.examined === 0 ? 'start' : OPERATION_KINDS[last.code];
}

function pseudocode(ui: Ui): HTMLElement {
  const read = onPulse(ui, () => {
    const algorithm = algorithmOf(ui);
    const { searches } = ui.playground;
    const { player } = searches.runOf(searches.explained);
    const floods = searches.panes.value[searches.explained]?.flood;
    const lit = player && litStep(player);
    return (algorithm ? ui.words.t.algorithms[algorithm].code : [])
      .filter(({ step }) => step !== 'stop' || !floods)
      .map(({ text, step }) => ({
        text,
        lit: Boolean(lit) && step === lit,
      }));
  });
  return refill(el('ol', { class: 'pseudocode' }), read, (lines) =>
    lines.map(({ text, lit }) => el('li', { 'aria-current': lit ? 'step' : null }, text)),
  );
}

function chipsOf(ui: Ui): { chips: Chip[]; more: number } {
  const { searches, editing } = ui.playground;
  const { playback } = searches;
  const search = searches.runOf(searches.explained).player?.search;
  if (!search) return { chips: [], more: 0 };
  const readable = playback.settled && (!playback.playing || searches.speed.value <= FASTEST_LISTED);
  const entries = readable
    ? search.upcoming(LISTED_ENTRIES[editing.map.cells.length < 100 * 100 ? 'small' : 'large'])
    : [];
  const chips = entries.map(({ cell, key, fromGoal }, index) => ({
    point: pointOf(editing.map, cell),
    key: formatNumber(key),
    tied: index > 0 && formatNumber(entries[index - 1].key) === formatNumber(key),
    fromGoal,
  }));
  return { chips, more: search.queueSize - chips.length };
}

function queue(ui: Ui): HTMLElement {
  const { words } = ui;
  const { editing } = ui.playground;
  const chip = ({ point, key, tied, fromGoal }: Chip): HTMLElement => {
    const pointing = { onpointerenter: () => editing.pointAt(point), onpointerleave: () => editing.pointAt(null) };
    const pin = (): void => {
      editing.cursor.value = point;
      ui.playground.camera.reveal(point);
    };
    const attributes = {
      type: 'button',
      class: fromGoal ? 'chip from-goal' : 'chip',
      title: tied ? words.t.tied : null,
      onclick: pin,
    };
    return el(
      'li',
      {},
      el('button', { ...attributes, ...pointing }, `${formatPoint(point)} `, el('b', {}, tied ? `=${key}` : key)),
    );
  };
  const read = onPulse(ui, () => ({ ...chipsOf(ui), empty: words.t.emptyQueue }));
  return refill(el('ol', { class: 'queue' }), read, ({ chips, more, empty }) => [
    ...chips.map(chip),
    ...(more > 0 || chips.length === 0
      ? [el('li', { class: 'more' }, more > 0 ? `+${formatNumber(more)}` : empty)]
      : []),
  ]);
}

/** "Why this step?" for the selected pane. */
export function inspector(ui: Ui): HTMLElement {
  const { playground, words } = ui;
  const algorithm = onPulse(ui, () => algorithmOf(ui));
  const about = (part: 'name' | 'queue') => (): string => {
    const id = algorithm();
    return id ? words.t.algorithms[id][part] : '';
  };
  return el(
    'section',
    { class: 'inspector', tabindex: 0, 'aria-label': () => words.t.drawers.inspector },
    el(
      'div',
      { hidden: () => !algorithm() || !playground.ready.value },
      el(
        'h2',
        {},
        about('name'),
        el('small', {}, () => words.t.drawers.inspector),
      ),
      pseudocode(ui),
      el('h3', {}, about('queue')),
      queue(ui),
    ),
    cellCard(ui),
  );
}

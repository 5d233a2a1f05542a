import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatNumber, formatPoint } from '../base/message.ts';
import { pointOf } from '../grid/map.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { OPERATION_KINDS, type QueueEntry } from '../search/core/operations.ts';
import type { AlgorithmId } from '../search/registry.ts';
import { CellCard } from './cell-card.tsx';
import { useUi } from './context.ts';
import { Button } from './controls.tsx';
import { describeState } from './describe-state.ts';
import type { CodeLine } from './translations/algorithm-words.ts';

/** About three rows of entries; those of a large map are wider. */
const LISTED_ENTRIES = { small: 11, large: 6 };
/** Above this many ticks a second the queue changes too fast to read. */
const FASTEST_LISTED = 300;

function litStep({ search, listener: { last } }: SearchPlayer): string | null {
  if (search.drawn > 0) return 'path';
  if (search.done || !last) return null;
  return search.examined === 0 ? 'start' : OPERATION_KINDS[last.code];
}

function Pseudocode({ code }: { code: readonly CodeLine[] }): VNode {
  const { searches, settings } = useUi();
  const { player } = searches.runOf(settings.explained.value);
  const floods = settings.panes.value[settings.explained.value]?.flood;
  const lit = player && litStep(player);
  return (
    <ol class="pseudocode">
      {code
        .filter(({ step }) => step !== 'stop' || !floods)
        .map(({ text, step }) => (
          <li key={text} aria-current={lit && step === lit ? 'step' : undefined}>
            {text}
          </li>
        ))}
    </ol>
  );
}

function Queue(): VNode {
  const { searches, settings, editing, focus, camera, t } = useUi();
  const { settled, playing } = searches.state.value;
  const search = searches.runOf(settings.explained.value).player?.search;
  const readable = settled && (!playing || settings.speed.value <= FASTEST_LISTED);
  const entries =
    (readable && search?.upcoming(LISTED_ENTRIES[editing.map.cells.length < 100 * 100 ? 'small' : 'large'])) || [];
  const more = (search?.queueSize ?? 0) - entries.length;
  const chip = ({ cell, key, fromGoal, state }: QueueEntry, index: number): VNode => {
    const point = pointOf(editing.map, cell);
    const tied = index > 0 && formatNumber(entries[index - 1].key) === formatNumber(key);
    const pointing = { onPointerEnter: () => focus.pointAt(point), onPointerLeave: () => focus.pointAt(null) };
    const pick = (): void => {
      focus.pick(point);
      camera.reveal(point);
    };
    return (
      <li>
        <Button
          class={fromGoal ? 'chip from-goal' : 'chip'}
          title={[state && describeState(state, editing.map, t), tied && t.tied].filter(Boolean).join(' · ')}
          onClick={pick}
          {...pointing}
        >
          {formatPoint(point)} <b>{(tied ? '=' : '') + formatNumber(key)}</b>
        </Button>
      </li>
    );
  };
  return (
    <ol class="queue">
      {entries.map(chip)}
      {(more > 0 || entries.length === 0) && <li class="more">{more > 0 ? `+${formatNumber(more)}` : t.emptyQueue}</li>}
    </ol>
  );
}

/** "Why this step?" for the selected pane. */
export function Inspector(): VNode {
  const { searches, settings, t } = useUi();
  const pane = settings.explained.value;
  const id = searches.runOf(pane).player?.prepared.algorithm.id ?? settings.panes.value[pane]?.algorithm;
  const algorithm = id && t.algorithms[id as AlgorithmId];
  return (
    <section class="inspector" tabIndex={0} aria-label={t.drawers.inspector}>
      {algorithm && (
        <div>
          <h2>{algorithm.name}</h2>
          <Pseudocode code={algorithm.code} />
          <h3>{algorithm.queue}</h3>
          <Queue />
        </div>
      )}
      <CellCard />
    </section>
  );
}

/** The inspector as the last folder of the panel. It opens by itself at the first single step or picked cell. */
export function FoldingInspector(): VNode {
  const { searches, focus, t } = useUi();
  const [chosen, setChosen] = useState<boolean | null>(null);
  const wanted = useComputed(() => {
    const { cursor, playing, settled, finished } = searches.state.value;
    return focus.cursor.value !== null || (cursor > 0 && !playing && settled && !finished);
  }).value;
  useLayoutEffect(() => void (wanted && chosen === null && setChosen(true)), [wanted]);
  return (
    <div class="folding">
      <Button class="folder-title" aria-expanded={chosen === true} onClick={() => setChosen(!chosen)}>
        {t.drawers.inspector}
      </Button>
      {chosen && <Inspector />}
    </div>
  );
}

import type { VNode } from 'preact';
import { formatPoint } from '../base/message.ts';
import { describeCell } from './cell-card.tsx';
import { useUi } from './context.ts';
import { headline } from './headline.ts';
import { narration, stepSentence, verdictSentences } from './narration.ts';

/** What a screen reader hears: the cell under the cursor, each single step, and the result. Playing is silent. */
export function Announcer(): VNode {
  const ui = useUi();
  const { playing, settled, finished } = ui.searches.state.value;
  const cursor = playing ? null : ui.focus.cursor.value;
  const isStill = !playing && settled && ui.race.phase.value !== 'walking' && !ui.editing.busy.value;
  const outcome = (): string =>
    [...ui.settings.panes.value.map((_, pane) => stepSentence(ui, pane) ?? ''), ...verdictSentences(ui)].join(' ');
  return (
    <div class="visually-hidden">
      <p role="status">{cursor && `${formatPoint(cursor)} ${describeCell(ui, cursor, ui.settings.explained.value)}`}</p>
      <p role="status">{isStill && (finished ? outcome() : `${headline(ui)} ${narration(ui)}`)}</p>
    </div>
  );
}

import type { VNode } from 'preact';
import { formatPoint } from '../base/message.ts';
import { describeCell } from './cell-card.tsx';
import { useUi } from './context.ts';
import { narration, stepSentence, verdictText } from './narration.ts';

/** What a screen reader hears: the cell under the cursor, each single step, and the result. Playing is silent. */
export function Announcer(): VNode {
  const ui = useUi();
  const { playing, settled, finished } = ui.searches.state.value;
  const cursor = playing ? null : ui.focus.cursor.value;
  const outcome = (): string =>
    [...ui.settings.panes.value.map((_, pane) => stepSentence(ui, pane) ?? ''), verdictText(ui)].join(' ');
  return (
    <div class="visually-hidden">
      <p role="status">{cursor && `${formatPoint(cursor)} ${describeCell(ui, cursor, ui.settings.explained.value)}`}</p>
      <p role="status">{!playing && settled && !ui.editing.busy.value && (finished ? outcome() : narration(ui))}</p>
    </div>
  );
}

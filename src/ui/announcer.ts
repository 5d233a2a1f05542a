import { formatPoint } from '../base/message.ts';
import { describeCell } from './cell-card.ts';
import { onPulse, type Ui } from './controls.ts';
import { el } from './dom.ts';
import { narration, stepSentence } from './narration.ts';
import { verdictText } from './results.ts';

/** What a screen reader hears: the cell under the cursor, each single step, and the result. Playing is silent. */
export function announcer(ui: Ui): HTMLElement {
  const { editing, searches } = ui.playground;
  const { playback } = searches;
  const cell = (): string => {
    const cursor = editing.cursor.value;
    return cursor && !playback.playing ? `${formatPoint(cursor)} ${describeCell(ui, cursor)}` : '';
  };
  const step = (): string => {
    if (playback.playing || !playback.settled || editing.busy) return '';
    if (!playback.finished) return narration(ui);
    return [...searches.panes.value.map((_, pane) => stepSentence(ui, pane) ?? ''), verdictText(ui)].join(' ');
  };
  const region = (read: () => string): HTMLElement => el('p', { role: 'status' }, onPulse(ui, read));
  return el('div', { class: 'visually-hidden' }, region(cell), region(step));
}

import { formatNumber } from '../base/message.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { onPulse, type Ui } from './controls.ts';
import { el, refill, svg } from './dom.ts';

/** Queue size over operations, one line a pane, with a rule at the present position. */
export function queueChart(ui: Ui): HTMLElement {
  const { words } = ui;
  const { searches } = ui.playground;
  const players = (): (SearchPlayer | null)[] => searches.panes.value.map((_, pane) => searches.runOf(pane).player);
  const extent = (field: 'operations' | 'peakQueueSize'): number =>
    Math.max(1, ...searches.players.map((player) => player.profile?.summary[field] ?? 0));
  const lines = (): SVGElement[] =>
    players().flatMap((player, pane) => {
      if (!player?.profile) return [];
      const { queueSizes, interval } = player.profile;
      const [length, peak] = [extent('operations'), extent('peakQueueSize')];
      const points = queueSizes.map(
        (size, index) => `${((100 * index * interval) / length).toFixed(1)},${(100 - (96 * size) / peak).toFixed(1)}`,
      );
      // Dashes tell the lines apart where colour does not, and let one show through another.
      return svg('polyline', {
        points: points.join(' '),
        stroke: PANE_COLOURS[pane],
        'stroke-dasharray': ['none', '5 2', '2 2', '8 2 2 2'][pane],
      });
    });
  const measured = onPulse(ui, () => [searches.generation, players().map((player) => Boolean(player?.profile))]);
  const played = onPulse(
    ui,
    () => `left: ${Math.min(100, (100 * searches.playback.cursor) / extent('operations')).toFixed(1)}%`,
  );
  return el(
    'figure',
    { class: 'queue-chart' },
    el(
      'figcaption',
      {},
      onPulse(ui, () => words.t.queueChart(formatNumber(extent('peakQueueSize')))),
    ),
    el(
      'div',
      { class: 'plot' },
      refill(
        svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' }),
        measured,
        lines,
      ),
      el('span', { class: 'now', style: played }),
    ),
  );
}

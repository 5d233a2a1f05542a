import type { VNode } from 'preact';
import { formatNumber } from '../base/message.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import type { Profile } from '../playback/summary.ts';
import { useUi } from './context.ts';

/** They tell the lines apart where colour does not, and let one show through another. */
const DASHES = ['none', '5 2', '2 2', '8 2 2 2'];

/** Queue size over operations, one line a pane, with a rule at the present position. */
export function QueueChart(): VNode {
  const { searches, t } = useUi();
  const { runs, cursor } = searches.state.value;
  const profiles = runs.map(({ player }) => player?.profile);
  const length = Math.max(1, ...profiles.map((profile) => profile?.summary.operations ?? 0));
  const peak = Math.max(1, ...profiles.map((profile) => profile?.summary.peakQueueSize ?? 0));
  const line = (profile: Profile | null | undefined, pane: number): VNode => {
    const points = profile?.queueSizes.map((size, at) => `${at * profile.interval},${(peak - 0.96 * size).toFixed(1)}`);
    return <polyline points={points?.join(' ')} stroke={PANE_COLOURS[pane]} stroke-dasharray={DASHES[pane]} />;
  };
  return (
    <figure class="queue-chart">
      <figcaption>{t.queueChart(formatNumber(peak))}</figcaption>
      <div class="plot">
        <svg viewBox={`0 0 ${length} ${peak}`} preserveAspectRatio="none" aria-hidden="true">
          {profiles.map(line)}
        </svg>
        <span class="now" style={{ left: `${Math.min(100, (100 * cursor) / length).toFixed(1)}%` }} />
      </div>
    </figure>
  );
}

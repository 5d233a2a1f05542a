import type { VNode } from 'preact';
import { HEAT_STOPS, VISIT_STOPS } from '../paint/ramps.ts';
import { useUi } from './context.ts';

const DONE_STOPS = { plain: ['var(--done)', 'var(--done)'], heat: HEAT_STOPS, visits: VISIT_STOPS };

export function MarkLegend(): VNode {
  const { preferences, settings, t } = useUi();
  const { shading } = preferences.chosen.value;
  const twoWay = settings.panes.value.some(({ algorithm }) => algorithm?.startsWith('bidirectional'));
  const item = (name: 'examining' | 'found' | 'improved' | 'goalSide' | 'path'): VNode => (
    <li>
      <span class={`key key-${name}`} />
      {t.legend[name]}
    </li>
  );
  return (
    <ul class="legend" aria-label={t.legend.label}>
      {item('examining')}
      {item('found')}
      {item('improved')}
      <li>
        <span class="key" style={{ background: `linear-gradient(90deg, ${DONE_STOPS[shading]})` }} />
        {t.legend.done[shading]}
      </li>
      {twoWay && shading === 'plain' && item('goalSide')}
      {item('path')}
    </ul>
  );
}

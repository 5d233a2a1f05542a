import type { VNode } from 'preact';
import { formatNumber } from '../base/message.ts';
import type { TimedRoute } from '../playback/timed-route.ts';
import { useUi } from './context.ts';
import { lengthOf, searchNames } from './narration.ts';
import { groundStyle, SwatchPicture } from './swatch.tsx';

/** A longer route's steps are merged into this many parts. */
const MOST_PARTS = 120;
/** A part that takes less of the bar than this has no room for its number. */
const NARROWEST_LABELLED = 0.03;

/** One part for each step, as long as it costs and coloured like its ground. */
function Steps({ walk, longest }: { walk: TimedRoute; longest: number }): VNode {
  const { editing, searches, look } = useUi();
  const count = Math.min(walk.steps, MOST_PARTS);
  const heaviest = Math.max(9, searches.live.peek().grid?.highestWeight ?? 0);
  const part = (from: number, to: number): VNode => {
    const cost = walk.costAt(to) - (from < 0 ? 0 : walk.costAt(from));
    const weight =
      to - from > 1 ? Math.min(heaviest, Math.round(cost / (to - from))) : editing.map.cells[walk.cellAt(to)];
    const style = {
      width: `${(100 * cost) / (longest || 1)}%`,
      ...groundStyle(weight, look.palette.value, heaviest),
    };
    return (
      <span style={style}>
        {to - from === 1 &&
          Math.abs(cost - 1) > 1e-9 &&
          cost / longest >= NARROWEST_LABELLED &&
          formatNumber(Number(cost.toFixed(1)))}
      </span>
    );
  };
  const edge = (index: number): number => Math.round((index * walk.steps) / count);
  return (
    <span class="steps" data-merged={count < walk.steps || undefined} aria-hidden="true">
      {walk.costAt(0) > 0 && part(-1, 0)}
      {Array.from({ length: count }, (_, index) => part(edge(index), edge(index + 1)))}
    </span>
  );
}

function RouteBar({ pane, name }: { pane: number; name: string }): VNode {
  const { race, searches, t } = useUi();
  const [walk, longest] = [race.walks.value[pane], race.longest.value];
  const { player, refusal } = searches.runOf(pane);
  const cost = walk?.costAt(walk.steps) ?? 0;
  const spent = Math.min(cost, race.spent.value);
  const examined = player?.search.examined ? t.bars.examined(formatNumber(player.search.examined)) : '';
  const idle = refusal ? t.status.refused : race.phase.value === 'searching' ? examined : t.noPath;
  const arrived = walk && (
    <>
      {lengthOf(walk, t)} ·{' '}
      <b>{spent < cost ? t.status.spent(formatNumber(Math.floor(spent))) : t.cell.cost(formatNumber(cost))}</b>
    </>
  );
  return (
    <li>
      <b class="name">{name}</b>
      <span class="track" data-empty={!walk || undefined} style={{ '--spent': `${(100 * spent) / (longest || 1)}%` }}>
        {walk && <Steps walk={walk} longest={longest} />}
        <span class="walker">
          <SwatchPicture swatch={{ kind: 'character', character: pane }} />
        </span>
      </span>
      <span class="figures">{arrived ?? (player || refusal ? idle : '')}</span>
    </li>
  );
}

/** A bar for each route, built from the costs of its steps, on the scale of the dearest. */
export function RouteBars(): VNode {
  const ui = useUi();
  const panes = ui.settings.panes.value;
  return (
    <ul class="route-bars" aria-label={ui.t.bars.label}>
      {searchNames(ui).map((name, pane) => panes[pane].algorithm && <RouteBar key={pane} pane={pane} name={name} />)}
    </ul>
  );
}

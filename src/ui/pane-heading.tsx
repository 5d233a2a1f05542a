import { ChevronDown } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { OWN } from '../app/code/own-pane.ts';
import { paneOf } from '../app/demos/demo-pane.ts';
import { formatNumber } from '../base/message.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { ALGORITHM_IDS, type AlgorithmId } from '../search/registry.ts';
import { useUi } from './context.ts';
import { Button, Icon, PaneDot, Select } from './controls.tsx';
import { lengthOf, searchNames } from './narration.ts';
import type { PageWords } from './translations/en.ts';

/** What a pane may show. Null is the map alone. */
export const PANE_ALGORITHMS: readonly (string | null)[] = [...ALGORITHM_IDS, OWN, null];

export function searchStatus(player: SearchPlayer | null, rewinding: boolean, { status, noPath }: PageWords): string {
  if (!player || player.search.operations === 0) return '';
  if (rewinding) return '…';
  const { search } = player;
  if (!search.done) return search.drawn > 0 ? status.tracing : status.searching(formatNumber(search.queueSize));
  return search.outcome().found ? status.found : noPath;
}

/** What its walker has paid so far or, before the race, what its search is doing. */
function PaneStatus({ index }: { index: number }): VNode {
  const { searches, race, t } = useUi();
  const walk = race.walks.value[index];
  const { player, refusal } = searches.runOf(index);
  const status = refusal ? t.status.refused : searchStatus(player, searches.state.value.rewinding, t);
  if (!walk) return <span class="pane-status">{status}</span>;
  const [spent, cost] = [race.spent.value, walk.costAt(walk.steps)];
  const text =
    spent < cost
      ? t.status.spent(formatNumber(Math.floor(spent)))
      : t.status.arrived(lengthOf(walk, t), formatNumber(cost));
  return (
    <span class="pane-status pill" style={{ background: PANE_COLOURS[index] }}>
      {text}
    </span>
  );
}

/** A native menu, lying unseen over its label. */
function AlgorithmMenu({ index, children }: { index: number; children?: ComponentChildren }): VNode {
  const { settings, demos, words, t } = useUi();
  const nameOf = (algorithm: string | null): string =>
    [words.paneName({ algorithm }), t.about[algorithm as AlgorithmId]].filter(Boolean).join(' – ');
  return (
    <span class="algorithm-menu">
      {children}
      <Icon shape={ChevronDown} />
      <Select
        label={t.algorithmOf(index + 1)}
        value={demos.idOf(index)}
        values={[...PANE_ALGORITHMS, ...demos.offered.value]}
        nameOf={nameOf}
        onChoose={(id) => settings.setPane(index, paneOf(id))}
      />
    </span>
  );
}

export function PaneHeading({ index }: { index: number }): VNode {
  const ui = useUi();
  const { settings, preferences, t } = ui;
  const [names, panes] = [searchNames(ui), settings.panes.value];
  if (settings.shown(preferences.system.value.screen).length === panes.length) {
    return (
      <>
        <AlgorithmMenu index={index}>
          <h2>{names[index]}</h2>
        </AlgorithmMenu>
        <span class="pane-about">{t.about[panes[index]?.algorithm as AlgorithmId]}</span>
        <PaneStatus index={index} />
      </>
    );
  }
  const choice = (name: string, pane: number): VNode => (
    <Button class="" aria-pressed={pane === index} onClick={() => settings.select(pane)}>
      <PaneDot pane={pane} />
      <span>{name}</span>
    </Button>
  );
  return (
    <>
      <div class="pane-switch" role="group" aria-label={t.shownSearch}>
        {names.map((name, pane) => panes[pane].algorithm && choice(name, pane))}
      </div>
      <AlgorithmMenu index={index} />
    </>
  );
}

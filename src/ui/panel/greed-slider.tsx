import type { VNode } from 'preact';
import type { PaneSetup } from '../../grid/document.ts';
import { useUi } from '../context.ts';
import { Slider } from '../controls.tsx';

/** How much the estimate counts beside the cost so far: not at all in Dijkstra, and alone in greedy search. */
const WEIGHTS = [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 3, Infinity];

function weightOf({ algorithm, weight = 1 }: PaneSetup): number | undefined {
  return { dijkstra: 0, astar: weight, greedy: Infinity }[algorithm ?? ''];
}

/** Slides a pane from Dijkstra through A* to greedy search: the selected one, or else the first that is one of them. */
export function GreedSlider(): VNode | null {
  const { settings, words, t } = useUi();
  const panes = settings.panes.value;
  const index = [settings.selected.value, ...panes.keys()].find((at) => panes[at] && weightOf(panes[at]) !== undefined);
  if (index === undefined) return null;
  const notch = WEIGHTS.findIndex((weight) => weight >= (weightOf(panes[index]) as number));
  const slide = (to: number): void => {
    const weight = WEIGHTS[to];
    const { weight: _, heuristic, ...kept } = panes[index];
    if (weight === 0) settings.setPane(index, { ...kept, algorithm: 'dijkstra' });
    else if (weight === Infinity) settings.setPane(index, { ...kept, heuristic, algorithm: 'greedy' });
    else settings.setPane(index, { ...kept, heuristic, algorithm: 'astar', weight });
  };
  const [label, text] = [t.panel.greed(index + 1), words.paneName(panes[index])];
  return (
    <div class="greed">
      <Slider max={WEIGHTS.length - 1} value={notch} label={label} title={label} text={text} onSlide={slide} />
      {(['dijkstra', 'astar', 'greedy'] as const).map((id) => (
        <small key={id}>{t.algorithms[id].name}</small>
      ))}
    </div>
  );
}

import { paneOf } from '../../app/demos/demo-pane.ts';
import { MAX_PANES, type PaneSetup } from '../../grid/document.ts';
import { MOVE_RULES } from '../../grid/map.ts';
import { checkSearchOptions, HEURISTIC_IDS, type HeuristicId } from '../../search/options.ts';
import { ALGORITHMS, type Algorithm, type AlgorithmId, type OptionName } from '../../search/registry.ts';
import type { Ui } from '../context.ts';
import { PANE_ALGORITHMS } from '../pane-heading.tsx';
import { SpeedSlider } from '../speed-slider.tsx';
import type { PageWords } from '../translations/en.ts';
import type { FormField, PanelForm } from './form.tsx';
import { GreedSlider } from './greed-slider.tsx';

export function searchForm({ settings, demos, editing, words }: Ui, form: PanelForm): void {
  const count = (): number => settings.panes.value.length;
  for (let index = 0; index < MAX_PANES; index++) {
    form.choice({
      label: (t) => t.panel.pane(index + 1),
      visible: () => index < count(),
      get: () => demos.idOf(index),
      set: (id) => settings.setPane(index, paneOf(id)),
      get values(): (string | null)[] {
        return [...PANE_ALGORITHMS, ...demos.offered.value];
      },
      nameOf: (algorithm) => words.paneName({ algorithm }),
    });
  }
  form.button({ label: 'addPane', visible: () => count() < MAX_PANES, half: true }, () => settings.addPane());
  const removal = (t: PageWords): string => t.panel.removePane(settings.selected.value + 1);
  form.button({ label: removal, visible: () => count() > 1, half: true }, () =>
    settings.removePane(settings.selected.value),
  );
  form.custom(<GreedSlider />);
  form.choice({
    label: 'moves',
    get: () => editing.map.rules.moves,
    set: (moves) => editing.setRules({ moves }),
    values: MOVE_RULES,
    nameOf: (moves, t) => t.moves[moves],
  });
  const speed = { get: () => settings.speed.value, set: (value: number) => settings.setSpeed(value) };
  form
    .number({ label: 'speed', visible: () => !demos.shown.value, ...speed, step: 1 }, <SpeedSlider />)
    .domElement.classList.add('speed');
}

/** The options of the selected pane's algorithm. Each shows only while that algorithm takes it. */
export function optionsForm({ settings }: Ui, form: PanelForm): void {
  const pane = (): PaneSetup => settings.panes.value[settings.selected.value] ?? { algorithm: null };
  const algorithm = (): Algorithm | undefined => ALGORITHMS[pane().algorithm as AlgorithmId];
  const option = <Value,>(name: OptionName, fallback: () => Value): FormField<Value> => ({
    label: name,
    visible: (): boolean => algorithm()?.options.includes(name) ?? false,
    get: (): Value => (pane()[name] as Value | undefined) ?? fallback(),
    set: (value): void =>
      settings.setPane(settings.selected.value, { ...pane(), ...checkSearchOptions({ [name]: value }) }),
  });
  const heuristic = option<HeuristicId>('heuristic', () => 'auto');
  form.choice({ ...heuristic, values: HEURISTIC_IDS, nameOf: (id, t) => t.heuristics[id] });
  form.number({ ...option('weight', () => 1), min: 1, step: 0.1 });
  form.text(option('order', () => algorithm()?.order ?? ''));
  form.checkbox(option('flood', () => false));
}

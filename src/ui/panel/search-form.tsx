import { OWN } from '../../app/code/own-pane.ts';
import { MAX_PANES, type PaneSetup } from '../../grid/document.ts';
import { MOVE_RULES } from '../../grid/map.ts';
import { checkSearchOptions, HEURISTIC_IDS, type HeuristicId } from '../../search/options.ts';
import { ALGORITHM_IDS, ALGORITHMS, type Algorithm, type AlgorithmId, type OptionName } from '../../search/registry.ts';
import type { Ui } from '../context.ts';
import { SpeedSlider } from '../speed-slider.tsx';
import type { Field, Form } from './form.tsx';
import { GreedSlider } from './greed-slider.tsx';

function rowOf({ algorithm }: PaneSetup): Algorithm | null {
  return ALGORITHMS[algorithm as AlgorithmId] ?? null;
}

/** Reads and writes one option of a pane, and shows it only while that pane's algorithm takes it. */
function option<Value>(
  { settings, words }: Ui,
  index: () => number,
  name: OptionName,
  fallback: (pane: PaneSetup) => Value,
): Field<Value> {
  const pane = (): PaneSetup => settings.panes.value[index()] ?? { algorithm: null };
  return {
    label: (): string => words.t.panel[name],
    visible: (): boolean => rowOf(pane())?.options.includes(name) ?? false,
    get: (): Value => (pane()[name] as Value | undefined) ?? fallback(pane()),
    set(value: Value): void {
      settings.setPane(index(), { ...pane(), ...checkSearchOptions({ [name]: value }) });
    },
  };
}

function paneRows(ui: Ui, form: Form, index: number): void {
  const { settings, words } = ui;
  const algorithm = {
    label: () => words.t.panel.pane(index + 1),
    visible: () => index < settings.panes.value.length,
    get: () => settings.panes.value[index]?.algorithm ?? null,
    set: (id: string | null) => settings.setPane(index, { algorithm: id }),
  };
  form.choice(algorithm, [...ALGORITHM_IDS, OWN, null], (id) => words.paneName({ algorithm: id }));
}

export function searchForm(ui: Ui, form: Form): void {
  const { settings, editing, words } = ui;
  const count = (): number => settings.panes.value.length;
  for (let index = 0; index < MAX_PANES; index++) paneRows(ui, form, index);
  form.button({ label: () => words.t.panel.addPane, visible: () => count() < MAX_PANES, half: true }, () =>
    settings.addPane(),
  );
  const remove = {
    label: () => words.t.panel.removePane(settings.selected.value + 1),
    visible: () => count() > 1,
    half: true,
  };
  form.button(remove, () => settings.removePane(settings.selected.value));
  form.custom(<GreedSlider />);
  const moves = { label: () => words.t.panel.moves, get: () => editing.map.rules.moves };
  form.choice(
    { ...moves, set: (rule) => editing.setRules({ moves: rule }) },
    MOVE_RULES,
    (rule) => words.t.moves[rule],
  );
  const speed = {
    label: () => words.t.panel.speed,
    get: () => settings.speed.value,
    set: (value: number) => settings.setSpeed(value),
  };
  form.number(speed, { step: 1 }, <SpeedSlider />).domElement.classList.add('speed');
}

/** The options of the selected pane's algorithm. */
export function optionsForm(ui: Ui, form: Form): void {
  const selected = (): number => ui.settings.selected.value;
  form.choice(
    option<HeuristicId>(ui, selected, 'heuristic', () => 'auto'),
    HEURISTIC_IDS,
    (id) => ui.words.t.heuristics[id],
  );
  form.number(
    option(ui, selected, 'weight', () => 1),
    { min: 1, step: 0.1 },
  );
  form.text(option<string>(ui, selected, 'order', (pane) => rowOf(pane)?.order ?? ''));
  form.checkbox(option<boolean>(ui, selected, 'flood', () => false));
}

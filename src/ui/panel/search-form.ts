import { effect } from '@preact/signals-core';
import { formatNumber } from '../../base/message.ts';
import { MAX_PANES, MAX_SPEED, type PaneSetup } from '../../grid/document.ts';
import { clamp, MOVE_RULES } from '../../grid/map.ts';
import { checkSearchOptions, HEURISTIC_IDS, type HeuristicId } from '../../search/options.ts';
import { ALGORITHM_IDS, ALGORITHMS, type Algorithm, type AlgorithmId, type OptionName } from '../../search/registry.ts';
import type { Ui } from '../controls.ts';
import { el } from '../dom.ts';
import type { Field, Form } from './form.ts';

function rowOf({ algorithm }: PaneSetup): Algorithm | null {
  return algorithm === null ? null : ALGORITHMS[algorithm as AlgorithmId];
}

/** Reads and writes one option of a pane, and shows it only while that pane's algorithm takes it. */
function option<Value>(
  { playground: { searches }, words }: Ui,
  index: () => number,
  name: OptionName,
  fallback: (pane: PaneSetup) => Value,
): Field<Value> {
  const pane = (): PaneSetup => searches.panes.value[index()] ?? { algorithm: null };
  return {
    label: (): string => words.t.panel[name],
    visible: (): boolean => rowOf(pane())?.options.includes(name) ?? false,
    get: (): Value => (pane()[name] as Value | undefined) ?? fallback(pane()),
    set(value: Value): void {
      searches.setPane(index(), { ...pane(), ...checkSearchOptions({ [name]: value }) });
    },
  };
}

function paneRows(ui: Ui, form: Form, index: number): void {
  const { words } = ui;
  const { searches } = ui.playground;
  const algorithm = {
    label: () => words.t.panel.pane(index + 1),
    visible: () => index < searches.panes.value.length,
    get: () => searches.panes.value[index]?.algorithm ?? null,
    set(id: string | null): void {
      searches.setPane(index, { algorithm: id });
      searches.selected.value = index;
    },
  };
  form.choice(algorithm, [...ALGORITHM_IDS, null], (id) => words.paneName({ algorithm: id }));
}

/** lil-gui's own slider is linear and out of the keyboard's reach, so a native one on a log scale sits by its field. */
function speedRow({ playground: { searches }, words }: Ui, form: Form): void {
  const set = (speed: number): void => {
    searches.speed.value = clamp(Math.round(speed), 1, MAX_SPEED);
  };
  const controller = form.number(
    { label: () => words.t.panel.speed, get: () => searches.speed.value, set },
    { step: 1 },
  );
  const slider: HTMLInputElement = el('input', {
    type: 'range',
    min: 0,
    max: Math.log10(MAX_SPEED),
    step: 0.05,
    'aria-label': () => words.t.panel.speedSlider,
    'aria-valuetext': () => formatNumber(searches.speed.value),
    oninput: () => set(Number((10 ** slider.valueAsNumber).toPrecision(2))),
  });
  effect(() => {
    const speed = searches.speed.value;
    // Several notches round to each of the lowest speeds; moving the thumb back would trap the arrow keys there.
    if (Math.round(10 ** slider.valueAsNumber) !== speed) slider.value = String(Math.log10(speed));
    slider.style.setProperty('--played', `${(100 * slider.valueAsNumber) / Math.log10(MAX_SPEED)}%`);
  });
  controller.domElement.classList.add('speed');
  controller.$widget.prepend(slider);
}

export function searchForm(ui: Ui, form: Form): void {
  const { words } = ui;
  const { searches, editing } = ui.playground;
  const count = (): number => searches.panes.value.length;
  for (let index = 0; index < MAX_PANES; index++) paneRows(ui, form, index);
  form.button({ label: () => words.t.panel.addPane, visible: () => count() < MAX_PANES, half: true }, () =>
    searches.addPane(),
  );
  const remove = {
    label: () => words.t.panel.removePane(searches.selected.value + 1),
    visible: () => count() > 1,
    half: true,
  };
  form.button(remove, () => searches.removePane(searches.selected.value));
  const moves = { label: () => words.t.panel.moves, get: () => editing.map.rules.moves };
  form.choice(
    { ...moves, set: (rule) => editing.editor.setRules({ ...editing.map.rules, moves: rule }) },
    MOVE_RULES,
    (rule) => words.t.moves[rule],
  );
  speedRow(ui, form);
}

/** The options of the selected pane's algorithm. */
export function optionsForm(ui: Ui, form: Form): void {
  const selected = (): number => ui.playground.searches.selected.value;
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

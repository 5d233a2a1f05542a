import GUI from 'lil-gui';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CHOICES, type Chosen } from '../../app/state/preferences.ts';
import { type Ui, useUi } from '../context.ts';
import { type FormField, PanelForm } from './form.tsx';
import { mapForm } from './map-form.ts';
import { rulesForm } from './rules-form.ts';
import { optionsForm, searchForm } from './search-form.tsx';

function displayForm({ preferences, look }: Ui, form: PanelForm): void {
  const preference = <Name extends Exclude<keyof Chosen, 'language' | 'theme'>>(
    name: Name,
  ): FormField<Chosen[Name]> => ({
    label: name,
    get: (): Chosen[Name] => preferences.chosen.value[name],
    set: (value: Chosen[Name]): void => preferences.choose({ [name]: value }),
  });
  const shown = { get: () => look.shown.value, set: (chosen: Chosen['look']) => look.choose(chosen) };
  form.choice({ label: 'look', ...shown, values: CHOICES.look, nameOf: (name, t) => t.looks[name] });
  form.choice({ ...preference('cellNumber'), values: CHOICES.cellNumber, nameOf: (name, t) => t.cellNumbers[name] });
  form.choice({ ...preference('shading'), values: CHOICES.shading, nameOf: (name, t) => t.shadings[name] });
  for (const name of ['numbers', 'rulers', 'arrows', 'overlayPaths'] as const) form.checkbox(preference(name));
}

/** Returns a function that takes the panel down. */
function buildPanel(ui: Ui, container: HTMLElement): () => void {
  const { settings, demos, words } = ui;
  const gui = new GUI({ container });
  const selectedName = (): string =>
    demos.shown.value
      ? words.paneName({ algorithm: demos.shown.value })
      : (words.paneNames(settings.panes.value)[settings.selected.value] ?? '');
  const search = new PanelForm(ui, gui, () => words.t.panel.search, true);
  const map = new PanelForm(ui, gui, () => words.t.panel.map, true);
  const rules = new PanelForm(ui, gui, () => words.t.panel.rules(selectedName()), false);
  const display = new PanelForm(ui, gui, () => words.t.panel.display, false);
  gui.$title.remove();
  searchForm(ui, search);
  mapForm(ui, map);
  optionsForm(ui, rules);
  rulesForm(ui, rules);
  displayForm(ui, display);
  return () => {
    for (const form of [search, map, rules, display]) form.dispose();
    gui.destroy();
  };
}

export function Panel(): VNode {
  const ui = useUi();
  const container = useRef<HTMLElement>(null);
  useLayoutEffect(() => buildPanel(ui, container.current as HTMLElement), []);
  return <section ref={container} class="settings" aria-label={ui.t.drawers.settings} />;
}

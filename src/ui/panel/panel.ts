import GUI from 'lil-gui';
import { placeMarker } from '../../app/state/markers.ts';
import { CHOICES, type Chosen } from '../../app/state/preferences.ts';
import type { Ui } from '../controls.ts';
import { el } from '../dom.ts';
import { type Field, Form } from './form.ts';
import { mapForm } from './map-form.ts';
import { optionsForm, searchForm } from './search-form.ts';

function rulesForm({ playground: { editing }, words }: Ui, form: Form): void {
  form.checkbox({
    label: () => words.t.panel.countStart,
    get: () => editing.map.rules.countStart,
    set: (countStart) => editing.editor.setRules({ ...editing.map.rules, countStart }),
  });
}

function markerFields({ playground: { editing }, words }: Ui, form: Form): void {
  for (const role of ['start', 'goal'] as const) {
    form.text({
      label: () => words.t.panel[role],
      get: () => (role === 'start' ? editing.map.start : editing.map.goals.at(0))?.join(', ') ?? '',
      set: (text) => placeMarker(editing, role, text),
    });
  }
}

function displayForm({ playground: { preferences }, words }: Ui, form: Form): void {
  const preference = <Name extends Exclude<keyof Chosen, 'language' | 'theme'>>(name: Name): Field<Chosen[Name]> => ({
    label: (): string => words.t.panel[name],
    get: (): Chosen[Name] => preferences.chosen.value[name],
    set: (value: Chosen[Name]): void => preferences.choose({ [name]: value }),
  });
  form.choice(preference('shading'), CHOICES.shading, (mode) => words.t.shadings[mode]);
  for (const name of ['numbers', 'arrows', 'overlayPaths'] as const) form.checkbox(preference(name));
}

export function panel(ui: Ui): HTMLElement {
  const { words } = ui;
  const { searches } = ui.playground;
  const container = el('section', { class: 'settings', 'aria-label': () => words.t.drawers.settings });
  const gui = new GUI({ container });
  const selectedName = (): string => words.paneNames(searches.panes.value)[searches.selected.value] ?? '';
  gui.$title.remove();
  searchForm(ui, new Form(ui, gui, () => words.t.panel.search, true));
  mapForm(ui, new Form(ui, gui, () => words.t.panel.map, true));
  const rules = new Form(ui, gui, () => words.t.panel.rules(selectedName()), false);
  optionsForm(ui, rules);
  rulesForm(ui, rules);
  markerFields(ui, rules);
  displayForm(ui, new Form(ui, gui, () => words.t.panel.display, false));
  return container;
}

import { effect, type Signal } from '@preact/signals-core';
import {
  BadgeCheck,
  CircleHelp,
  Download,
  Ellipsis,
  FolderOpen,
  type IconNode,
  Languages,
  LayoutGrid,
  Library,
  Lightbulb,
  Link,
  Moon,
  SlidersHorizontal,
  Table2,
} from 'lucide';
import type { CommandId } from '../app/commands.ts';
import { blurOnEnter, commandAttributes, filePicker, iconButton, onPulse, type Ui } from './controls.ts';
import { type Attributes, el, icon } from './dom.ts';

/** On a small screen these parts of the page are shown one at a time, below the map. */
export type Drawer = 'settings' | 'inspector' | 'results';

const DRAWER_ICONS: Record<Drawer, IconNode> = { settings: SlidersHorizontal, inspector: Lightbulb, results: Table2 };

function nameField(ui: Ui): HTMLInputElement {
  const { playground, words } = ui;
  const shownName = onPulse(ui, () => (playground.ready.value ? words.mapName(playground.documents.current) : ''));
  const field = el('input', {
    class: 'map-name',
    'aria-label': () => words.t.mapName,
    maxlength: 200,
    spellcheck: 'false',
  });
  let lastShown = '';
  effect(() => {
    const name = shownName();
    if (name !== lastShown) field.value = lastShown = name;
    document.title = name ? `${name} – Meiro` : 'Meiro';
  });
  field.addEventListener('change', () => {
    playground.documents.rename(field.value.trim());
    field.value = shownName();
  });
  field.addEventListener('keydown', blurOnEnter);
  return field;
}

function facts(ui: Ui): string {
  const { editing, savedMaps, ready } = ui.playground;
  const { width, height } = editing.resizing.value ?? editing.map;
  const state = savedMaps?.autosave.state.value;
  const saving =
    state && (editing.origin.saveRecord.listed || state === 'failed') ? ` · ${ui.words.t.saving[state]}` : '';
  return ready.value ? `${width} × ${height}${saving}` : '';
}

function menu(ui: Ui): HTMLElement {
  const { playground, words } = ui;
  const { preferences } = playground;
  const item = (shape: IconNode, label: () => string, attributes: Attributes): HTMLElement =>
    el('button', { type: 'button', class: 'action', title: label, ...attributes }, icon(shape), el('span', {}, label));
  const command = (id: CommandId, shape: IconNode, attributes: Attributes = {}): HTMLElement =>
    item(shape, () => words.t.commands[id], { ...commandAttributes(ui, id), ...attributes });
  const brief = { class: 'action brief' };
  const nav = el(
    'nav',
    { id: 'menu', popover: 'auto', 'aria-label': () => words.t.menu },
    command('examples', LayoutGrid),
    command('maps', Library),
    el(
      'label',
      { class: 'action' },
      icon(FolderOpen),
      el('span', {}, () => words.t.open),
      filePicker((file) => playground.opening.file(file)),
    ),
    command('export', Download),
    command('check', BadgeCheck),
    item(Languages, () => words.t.otherLanguage, {
      ...brief,
      onclick: () => preferences.choose({ language: words.language === 'ja' ? 'en' : 'ja' }),
    }),
    item(Moon, () => words.t.darkTheme, {
      ...brief,
      'aria-pressed': () => preferences.dark.value,
      // Choosing what the system already has goes back to following it.
      onclick: () =>
        preferences.choose({
          theme:
            preferences.dark.value !== preferences.system.value.dark
              ? 'auto'
              : preferences.dark.value
                ? 'light'
                : 'dark',
        }),
    }),
    command('help', CircleHelp, brief),
  );
  nav.addEventListener('click', () => nav.togglePopover(false));
  return nav;
}

export function header(ui: Ui, drawer: Signal<Drawer | null>): HTMLElement {
  const { words } = ui;
  const drawerButton = (name: Drawer): HTMLElement =>
    iconButton(DRAWER_ICONS[name], () => words.t.drawers[name], {
      class: `tool drawer-button for-${name}`,
      'aria-expanded': () => drawer.value === name,
      onclick(): void {
        drawer.value = drawer.value === name ? null : name;
      },
    });
  return el(
    'header',
    {},
    el('h1', {}, 'Meiro'),
    nameField(ui),
    el(
      'span',
      { class: 'map-facts', 'data-unsaved': () => ui.playground.savedMaps?.autosave.state.value === 'failed' },
      onPulse(ui, () => facts(ui)),
    ),
    menu(ui),
    ...(Object.keys(DRAWER_ICONS) as Drawer[]).map(drawerButton),
    el(
      'button',
      { class: 'primary share', ...commandAttributes(ui, 'share') },
      icon(Link),
      el('span', {}, () => words.t.commands.share),
    ),
    iconButton(Ellipsis, () => words.t.menu, { class: 'tool menu-button', popovertarget: 'menu' }),
  );
}

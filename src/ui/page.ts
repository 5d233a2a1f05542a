import { effect, signal } from '@preact/signals-core';
import { hasMarkers } from '../grid/map.ts';
import { announcer } from './announcer.ts';
import { onPulse, type Ui } from './controls.ts';
import { dialogs } from './dialogs/dialogs.ts';
import { el } from './dom.ts';
import { type Drawer, header } from './header.ts';
import { inspector } from './inspector.ts';
import { legend } from './legend.ts';
import { lessonOf, narration } from './narration.ts';
import { panel } from './panel/panel.ts';
import { results } from './results.ts';
import { type Stage, stage } from './stage.ts';
import { toasts } from './toasts.ts';
import { toolbar, toolOptions } from './toolbar.ts';
import { transport } from './transport.ts';
import './styles/index.css';

function followTheme({ playground: { preferences }, words }: Ui): void {
  const root = document.documentElement;
  effect(() => {
    root.lang = words.language;
    root.dataset.theme = preferences.dark.value ? 'dark' : 'light';
    for (const [name, colour] of Object.entries(preferences.palette.value)) root.style.setProperty(`--${name}`, colour);
  });
}

/** Builds the page in `root`. Embedded, it is only the panes and the transport. */
export function buildPage(root: HTMLElement, ui: Ui, embedded: boolean): Stage {
  const { words } = ui;
  const drawer = signal<Drawer | null>(null);
  const panes = stage(ui);
  const messages = toasts(ui);
  const board = el('div', { class: 'board' }, panes.element, messages.element);
  const playback = el(
    'div',
    { class: 'playback' },
    transport(ui),
    el(
      'p',
      {
        class: 'narration',
        'data-lesson': onPulse(ui, () => lessonOf(ui) !== null),
        'data-asking': onPulse(ui, () => !hasMarkers(ui.playground.editing.map)),
      },
      onPulse(ui, () => narration(ui)),
    ),
  );
  followTheme(ui);
  if (embedded) {
    const open = el(
      'a',
      { class: 'open-in-meiro', href: ui.playground.host.address + location.hash, target: '_blank' },
      () => words.t.openInMeiro,
    );
    playback.append(open);
    root.append(
      el(
        'main',
        { class: 'embedded' },
        el('h1', { class: 'visually-hidden' }, 'Meiro'),
        board,
        legend(ui),
        playback,
        announcer(ui),
      ),
    );
    return panes;
  }
  const side = el('div', { class: 'side' }, panel(ui), inspector(ui));
  const main = el(
    'main',
    { 'data-drawer': () => drawer.value },
    toolbar(ui),
    toolOptions(ui),
    board,
    legend(ui),
    playback,
    results(ui),
    side,
    announcer(ui),
  );
  const top = header(ui, drawer);
  const skip = (): void => panes.focusPane(ui.playground.searches.selected.value, true);
  top.prepend(el('button', { type: 'button', class: 'secondary skip', onclick: skip }, () => words.t.skipToMap));
  root.append(top, main, dialogs(ui, messages));
  return panes;
}

export function explainMissingWebGl({ element }: Stage, { words }: Ui): void {
  element.after(el('p', { class: 'no-webgl', role: 'alert' }, () => words.t.noWebGl));
}

import { effect } from '@preact/signals-core';
import { X } from 'lucide';
import { runCommand } from '../app/commands.ts';
import type { Notice } from '../app/state/notices.ts';
import { onPulse, type Ui } from './controls.ts';
import { type Child, el, icon, refill } from './dom.ts';

/** Plain information goes away after this long, plus time to read it. */
const SHORTEST_SHOWING_MS = 4000;
const MS_PER_CHARACTER = 60;

function toast({ words }: Ui, tone: string, dismiss: () => void, ...content: Child[]): HTMLElement {
  const close = el(
    'button',
    { type: 'button', class: 'tool', 'aria-label': words.t.dismiss, onclick: dismiss },
    icon(X),
  );
  return el('div', { class: `toast ${tone}`, role: tone === 'error' ? 'alert' : null }, ...content, close);
}

function notices(ui: Ui): HTMLElement {
  const { words } = ui;
  const { notices } = ui.playground;
  const render = (notice: Notice): HTMLElement => {
    const { action } = notice;
    const button =
      action &&
      el('button', { type: 'button', class: 'link', onclick: () => action.run() }, words.t.noticeActions[action.label]);
    return toast(
      ui,
      notice.tone,
      () => notices.dismiss((each) => each === notice),
      el('p', {}, words.sayNotice(notice)),
      button,
    );
  };
  const list = el('div', { 'aria-live': 'polite' });
  effect(() => {
    const shown = notices.shown.value;
    list.replaceChildren(...shown.map(render));
    const passing = shown.find(({ tone, lasting }) => tone === 'info' && !lasting);
    const showingMs = SHORTEST_SHOWING_MS + MS_PER_CHARACTER * (passing ? words.sayNotice(passing).length : 0);
    const timer = passing && setTimeout(() => notices.dismiss((each) => each === passing), showingMs);
    return () => clearTimeout(timer);
  });
  return list;
}

function checkResult(ui: Ui): HTMLElement {
  const { playground, words } = ui;
  const { checked } = playground.inspection;
  const read = (): { ok: boolean; text: string; key: boolean } | null =>
    checked.value && {
      ok: checked.value.ok,
      text: words.sayAll([checked.value.message, ...checked.value.causes]),
      key: checked.value.path.length > 0,
    };
  const dismiss = (): void => {
    checked.value = null;
  };
  return refill(el('div', { 'aria-live': 'polite' }), read, (result) => {
    if (!result) return [];
    const key =
      result.key &&
      !result.ok &&
      el(
        'small',
        {},
        el('span', { class: 'key key-yours' }),
        words.t.check.yours,
        el('span', { class: 'key key-best' }),
        words.t.check.cheapest,
      );
    const again = el(
      'button',
      { type: 'button', class: 'link', onclick: () => runCommand(playground, 'check') },
      words.t.check.again,
    );
    return [toast(ui, result.ok ? 'success' : 'fault', dismiss, el('p', {}, result.text, key), again)];
  });
}

function progress(ui: Ui): HTMLElement {
  const { playground, words } = ui;
  const activity = onPulse(ui, () => playground.scheduler.activity);
  const label = (): string => words.t.activities[activity()?.kind ?? 'searching'];
  const cancel = (): void => {
    playground.scheduler.activity?.cancel();
    playground.redraw();
  };
  return el(
    'div',
    { class: 'toast progress', hidden: () => !activity() },
    el('p', {}, label),
    el('progress', { 'aria-label': label, value: () => activity()?.progress?.toFixed(2) }),
    el('button', { type: 'button', class: 'link', onclick: cancel }, () => words.t.cancel),
  );
}

/** Messages over the map. The progress bar is separate because an open dialog takes it along. */
export function toasts(ui: Ui): { element: HTMLElement; progress: HTMLElement } {
  const bar = progress(ui);
  return { element: el('div', { class: 'toasts' }, checkResult(ui), notices(ui), bar), progress: bar };
}

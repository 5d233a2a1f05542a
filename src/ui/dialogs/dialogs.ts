import { effect, untracked } from '@preact/signals-core';
import { X } from 'lucide';
import type { Dialog } from '../../app/playground.ts';
import { problemOf } from '../../app/state/notices.ts';
import type { Ui } from '../controls.ts';
import { type Child, el, icon } from '../dom.ts';

/** What a dialog's content is built from. It is built anew on each opening, so it uses no live values. */
export interface DialogUi extends Ui {
  readonly request: Dialog;
  close(): void;
  /** Runs an action, showing its failure in the dialog. */
  attempt(action: () => unknown): Promise<void>;
}

type Content = (ui: DialogUi) => Child[];

const CONTENTS: Record<Dialog['name'], () => Promise<{ content: Content }>> = {
  examples: () => import('./examples.ts'),
  maps: () => import('./maps.ts'),
  export: () => import('./export.ts'),
  share: () => import('./share.ts'),
  check: () => import('./check.ts'),
  trials: () => import('./trials.ts'),
  help: () => import('./help.ts'),
  walls: () => import('./walls.ts'),
};

/** The one modal dialog. While it is open it borrows the progress bar, which would otherwise be out of reach. */
export function dialogs(ui: Ui, toasts: { element: HTMLElement; progress: HTMLElement }): HTMLElement {
  const { playground, words } = ui;
  const element = el('dialog', { 'aria-labelledby': 'dialog-title' });
  const close = (): void => {
    playground.dialog.value = null;
  };

  const open = async (request: Dialog): Promise<void> => {
    const { content } = await CONTENTS[request.name]();
    const isOpen = (): boolean => playground.dialog.peek() === request;
    if (!isOpen()) return;
    const problem = el('div', { class: 'stack' });
    const attempt = async (action: () => unknown): Promise<void> => {
      problem.replaceChildren();
      try {
        await action();
      } catch (error) {
        if (!isOpen()) return playground.notices.report(error);
        problem.replaceChildren(el('p', { class: 'problem', role: 'alert' }, words.sayNotice(problemOf(error))));
        problem.scrollIntoView({ block: 'nearest' });
      }
    };
    const title = request.name === 'walls' ? words.t.walls.title : words.t.commands[request.name];
    const closeButton = el(
      'button',
      { type: 'button', class: 'tool', 'aria-label': words.t.close, onclick: close },
      icon(X),
    );
    element.dataset.name = request.name;
    element.replaceChildren(
      el('div', { class: 'dialog-heading' }, el('h2', { id: 'dialog-title' }, title), closeButton),
      el(
        'div',
        { class: 'dialog-body' },
        ...content({ ...ui, request, close: () => isOpen() && close(), attempt }),
        problem,
      ),
      toasts.progress,
    );
    element.showModal();
  };

  effect(() => {
    const request = playground.dialog.value;
    untracked(() => {
      toasts.element.append(toasts.progress);
      element.close();
      element.replaceChildren();
      if (!request) return playground.jobs.cancel('comparing');
      open(request).catch((error) => {
        close();
        playground.notices.report(error);
      });
    });
  });
  element.addEventListener('cancel', ({ target }) => target === element && close());
  element.addEventListener('pointerdown', ({ target }) => target === element && close());
  return element;
}

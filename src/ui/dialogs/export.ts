import type { ExportKind } from '../../app/jobs/export-files.ts';
import { type Child, el } from '../dom.ts';
import { EN } from '../translations/en.ts';
import type { DialogUi } from './dialogs.ts';

export function content(ui: DialogUi): Child[] {
  const { playground, words, close, attempt } = ui;
  const { searches, exports } = playground;
  const say = words.t.exports;
  const names = words.paneNames(searches.panes.value);
  const losses = el('div', { class: 'stack' });

  const save = async (kind: ExportKind, lossy: boolean): Promise<void> => {
    losses.replaceChildren();
    const pane = kind === 'png' || kind === 'svg' ? searches.selected.value : searches.explained;
    // PNG and GIF have only Latin letters.
    const lost = await exports.save(kind, {
      lossy,
      pane,
      titles: kind === 'svg' ? names : words.paneNames(searches.panes.value, EN),
    });
    if (lost?.length === 0) return close();
    if (!lost) return;
    const anyway = el(
      'button',
      { type: 'button', class: 'secondary', onclick: () => attempt(() => save(kind, true)) },
      say.anyway,
    );
    losses.append(el('p', { class: 'problem', role: 'alert' }, words.sayAll(lost)), el('p', {}, anyway));
  };
  const group = (heading: string, kinds: readonly ExportKind[]): HTMLElement[] => {
    const card = (kind: ExportKind): HTMLElement =>
      el(
        'button',
        { type: 'button', class: 'card', onclick: () => attempt(() => save(kind, false)) },
        el('b', {}, say[kind][0]),
        el('small', {}, say[kind][1]),
      );
    return [el('h3', {}, heading), el('div', { class: 'cards' }, ...kinds.map(card))];
  };

  const searching = searches.players.length > 0;
  return [
    ...group(say.map, ['json', 'maze', 'csv', 'movingai']),
    losses,
    ...group(say.picture, searching ? ['png', 'svg', 'gif'] : ['png', 'svg']),
    ...(searching ? group(say.operations(names[searches.explained]), ['text', 'table']) : []),
  ];
}

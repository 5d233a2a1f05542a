import { Copy, type IconNode, Trash2 } from 'lucide';
import type { Entry } from '../../app/host.ts';
import { DAYS_KEPT_DELETED } from '../../app/storage/saved-maps.ts';
import { type Child, el, icon, replaceKeepingFocus } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';
import { thumbnail } from './thumbnail.ts';

export function content({ playground, words, close, attempt }: DialogUi): Child[] {
  const { savedMaps, editing, preferences } = playground;
  if (!savedMaps) return [];
  const say = words.t.maps;
  const list = el('ul', { class: 'cards' });
  const empty = el('p', { class: 'muted', hidden: true }, say.empty);
  const deletions = el('div', { class: 'stack', role: 'status' });
  const dates = new Intl.DateTimeFormat(words.language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });

  const refresh = async (): Promise<void> => {
    const entries = await savedMaps.listed();
    const listed = entries.filter(({ deleted }) => !deleted);
    empty.hidden = listed.length > 0;
    replaceKeepingFocus(list, listed.map(card));
    replaceKeepingFocus(deletions, entries.filter(({ deleted }) => deleted).map(deletion));
  };
  const change = (action: () => Promise<unknown>): Promise<void> => attempt(() => action().then(refresh));

  const deletion = (entry: Entry): HTMLElement => {
    const link = (label: string, run: () => Promise<unknown>): HTMLElement =>
      el('button', { type: 'button', class: 'link', onclick: () => change(run) }, label);
    return el(
      'p',
      { class: 'row' },
      say.removed(words.mapName(entry), DAYS_KEPT_DELETED),
      link(words.t.commands.undo, () => savedMaps.bringBack(entry.id)),
      link(say.removeForGood, () => savedMaps.removeForGood(entry.id)),
    );
  };

  const card = (entry: Entry): HTMLElement => {
    const name = words.mapName(entry);
    const shown = entry.id === editing.origin.saveRecord.id;
    const open = async (): Promise<void> => {
      await savedMaps.open(entry.id);
      close();
    };
    const action = (shape: IconNode, label: string, run: () => Promise<unknown>): HTMLElement =>
      el(
        'button',
        { type: 'button', class: 'tool', title: label, 'aria-label': `${label}: ${name}`, onclick: () => change(run) },
        icon(shape),
      );
    const field = el('input', { class: 'map-name', value: name, maxlength: 200, 'aria-label': say.rename(name) });
    // The list is not rebuilt here, since the click that ended the renaming may be on its way to one of its buttons.
    field.addEventListener('change', () => attempt(() => savedMaps.rename(entry.id, field.value.trim())));
    return el(
      'li',
      { class: 'card', 'aria-current': shown },
      el(
        'button',
        { type: 'button', 'aria-label': say.openMap(name), onclick: () => attempt(open) },
        thumbnail(entry.thumbnail, preferences.palette.value),
      ),
      field,
      el(
        'div',
        { class: 'row' },
        el(
          'small',
          {},
          `${entry.width} × ${entry.height}`,
          el('br'),
          shown ? say.current : dates.format(entry.updated),
        ),
        action(Copy, say.duplicate, () => savedMaps.duplicate(entry.id, say.copyOf(field.value))),
        action(Trash2, say.remove, () => savedMaps.remove(entry.id)),
      ),
    );
  };

  attempt(refresh);
  return [empty, list, deletions];
}

import { EXAMPLE_IDS, type ExampleId, previewOf } from '../../app/examples.ts';
import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';
import { thumbnail } from './thumbnail.ts';

export function content({ playground, words, close, attempt }: DialogUi): Child[] {
  const card = (id: ExampleId): HTMLElement => {
    const { title, lesson } = words.t.examples[id];
    const open = async (): Promise<void> => {
      await playground.opening.example(id, title);
      close();
    };
    const picture = thumbnail(previewOf(id), playground.preferences.palette.value);
    return el(
      'li',
      {},
      el(
        'button',
        { type: 'button', class: 'card', onclick: () => attempt(open) },
        picture,
        el('b', {}, title),
        el('span', { class: 'muted' }, lesson),
      ),
    );
  };
  return [el('ul', { class: 'cards gallery' }, ...EXAMPLE_IDS.map(card))];
}

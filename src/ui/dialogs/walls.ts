import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';
import { thumbnail } from './thumbnail.ts';

const READINGS = ['1', '0', 'none'] as const;

/** Asks how to read a table of only 0 and 1, with a picture of each reading. */
export function content({ playground, words, request, close, attempt }: DialogUi): Child[] {
  if (request.name !== 'walls') return [];
  const { file } = request;
  const cards = READINGS.map((walls) => {
    const choose = (): void => {
      close();
      playground.opening.file(file, walls);
    };
    return el('button', { type: 'button', class: 'card', onclick: choose }, el('b', {}, words.t.walls.choices[walls]));
  });
  attempt(async () => {
    for (const [index, walls] of READINGS.entries()) {
      const source =
        playground.dialog.peek() === request && (await playground.background.run('opening', 'read', { file, walls }));
      if (source) cards[index].prepend(thumbnail(source.map, playground.preferences.palette.value));
    }
  });
  return [el('p', {}, words.t.walls.about), el('div', { class: 'cards' }, ...cards)];
}

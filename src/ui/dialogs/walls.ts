import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';
import { thumbnail } from './thumbnail.ts';

function wallsField({ playground, words, close }: DialogUi, file: File): HTMLElement {
  const field = el('input', { required: true, autofocus: true, spellcheck: 'false' });
  const open = (event: SubmitEvent): void => {
    event.preventDefault();
    close();
    playground.opening.file(file, field.value.trim());
  };
  return el(
    'form',
    { class: 'row', onsubmit: open },
    el('label', { class: 'field' }, words.t.walls.field, field),
    el('button', { class: 'primary' }, words.t.open),
  );
}

/** Asks what stands for a wall in a file: by a picture of each reading or, if there are none to offer, in words. */
export function content(ui: DialogUi): Child[] {
  const { playground, words, request, close, attempt } = ui;
  if (request.name !== 'walls') return [];
  const { file, readings } = request;
  if (readings.length === 0) return [el('p', {}, words.t.walls.aboutField), wallsField(ui, file)];
  const cards = readings.map((walls) => {
    const choose = (): void => {
      close();
      playground.opening.file(file, walls);
    };
    return el('button', { type: 'button', class: 'card', onclick: choose }, el('b', {}, words.t.walls.choices[walls]));
  });
  attempt(async () => {
    for (const [index, walls] of readings.entries()) {
      const source =
        playground.dialog.peek() === request && (await playground.jobs.run('opening', 'read', { file, walls }));
      if (source) cards[index].prepend(thumbnail(source.map, playground.preferences.palette.value));
    }
  });
  return [el('p', {}, words.t.walls.about), el('div', { class: 'cards' }, ...cards)];
}

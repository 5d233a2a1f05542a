import { assertFileSize } from '../../formats/limits.ts';
import { filePicker } from '../controls.ts';
import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';

export function content({ playground, words, close, attempt }: DialogUi): Child[] {
  const { background, drawing, inquiries, searches, camera } = playground;
  const say = words.t.check;
  const area = el('textarea', { rows: 12, autofocus: true, spellcheck: 'false', wrap: 'off' }, inquiries.lastAnswer);
  area.addEventListener('input', () => {
    inquiries.lastAnswer = area.value;
  });

  const check = async (answer: Blob): Promise<void> => {
    assertFileSize(answer.size);
    const { generation } = searches;
    const result = await background.run('checking', 'check', { map: drawing.map, answer });
    if (!result || generation !== searches.generation) return;
    searches.race.seek(0);
    inquiries.checked.value = result;
    if (result.at) camera.reveal(result.at);
    close();
  };
  return [
    el('p', {}, say.about),
    el('label', {}, el('b', {}, say.answer), area),
    el(
      'p',
      { class: 'row' },
      el(
        'button',
        { type: 'button', class: 'primary', onclick: () => attempt(() => check(new Blob([area.value]))) },
        say.run,
      ),
      el(
        'label',
        { class: 'secondary' },
        say.fromFile,
        filePicker((file) => attempt(() => check(file))),
      ),
    ),
  ];
}

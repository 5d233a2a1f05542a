import { assertFileSize } from '../../formats/limits.ts';
import { filePicker } from '../controls.ts';
import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';

export function content({ playground, words, close, attempt }: DialogUi): Child[] {
  const { jobs, editing, inspection, searches, camera } = playground;
  const say = words.t.check;
  const area = el('textarea', { rows: 12, autofocus: true, spellcheck: 'false', wrap: 'off' }, inspection.lastAnswer);
  area.addEventListener('input', () => {
    inspection.lastAnswer = area.value;
  });

  const check = async (answer: Blob): Promise<void> => {
    assertFileSize(answer.size);
    const { generation } = searches;
    const result = await jobs.run('checking', 'check', { map: editing.map, answer });
    if (!result || generation !== searches.generation) return;
    searches.playback.seek(0);
    inspection.checked.value = result;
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

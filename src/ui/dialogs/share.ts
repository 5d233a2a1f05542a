import { MeiroError } from '../../base/error.ts';
import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';

export function content({ playground, words, attempt }: DialogUi): Child[] {
  const { jobs, documents, host, exports } = playground;
  const say = words.t.share;
  const body = el('div', { class: 'stack' });
  const status = el('p', { role: 'status', class: 'muted' });
  const asFile = el(
    'button',
    { type: 'button', class: 'secondary', onclick: () => attempt(() => exports.save('json')) },
    say.asFile,
  );

  const copy = async (text: string): Promise<void> => {
    status.textContent = await host.writeClipboard(text).then(
      () => say.copied,
      () => say.copyByHand,
    );
  };
  const box = (label: string, text: string): HTMLElement => {
    const area: HTMLTextAreaElement = el('textarea', { readonly: true, rows: 3, onfocus: () => area.select() }, text);
    return el('label', {}, el('b', {}, label), area);
  };

  const show = async (): Promise<void> => {
    const fragment = await jobs.run('exporting', 'writeLink', documents.current);
    if (fragment === null) return;
    const link = `${host.address}#${fragment}`;
    const frame = el('iframe', {
      src: `${host.address}?embed#${fragment}`,
      title: words.mapName(documents.current),
      width: 900,
      height: 560,
      style: 'border: 0; max-width: 100%',
    });
    body.append(
      el('p', {}, say.about),
      box(say.link, link),
      el(
        'p',
        { class: 'row' },
        el('button', { type: 'button', class: 'primary', onclick: () => copy(link) }, say.copyLink),
        asFile,
        status,
      ),
      box(say.embed, frame.outerHTML),
      el(
        'p',
        {},
        el('button', { type: 'button', class: 'secondary', onclick: () => copy(frame.outerHTML) }, say.copyEmbed),
      ),
    );
    await copy(link);
  };

  attempt(() =>
    show().catch((error) => {
      if (!(error instanceof MeiroError)) throw error;
      body.append(el('p', { role: 'alert' }, words.say(error.reason)), el('p', {}, asFile));
    }),
  );
  return [body];
}

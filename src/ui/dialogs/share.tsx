import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { saveFile } from '../../app/jobs/exports.ts';
import { MeiroError } from '../../base/error.ts';
import { useUi } from '../context.ts';
import { Button } from '../controls.tsx';
import { embedCode } from '../embed-code.ts';
import type { DialogProps } from './dialog-props.ts';

function CopyBox({ label, text }: { label: string; text: string }): VNode {
  return (
    <label>
      <b>{label}</b>
      <textarea readOnly rows={3} value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}

export function Content({ attempt }: DialogProps): VNode {
  const { jobs, documents, host, words, t } = useUi();
  const [fragment, setFragment] = useState<string | MeiroError | null>(null);
  const [status, setStatus] = useState('');
  const [explained, setExplained] = useState(false);
  const copy = (text: string): Promise<void> =>
    host.writeClipboard(text).then(
      () => setStatus(t.share.copied),
      () => setStatus(t.share.copyByHand),
    );
  const writeLink = async (): Promise<void> => {
    const written = await jobs
      .run('exporting', 'writeLink', documents.current)
      .catch((error) => (error instanceof MeiroError ? error : Promise.reject(error)));
    setFragment(written);
    if (typeof written === 'string') await copy(`${host.address}#${written}`);
  };
  useLayoutEffect(() => void attempt(writeLink), []);

  const download = (): Promise<void> =>
    attempt(() => saveFile({ jobs, host }, { kind: 'json', document: documents.current }));
  const asFile = (
    <Button class="secondary" onClick={download}>
      {t.share.asFile}
    </Button>
  );
  if (fragment === null) return <div />;
  if (typeof fragment !== 'string')
    return (
      <div class="stack">
        <p role="alert">{words.say(fragment.reason)}</p>
        <p>{asFile}</p>
      </div>
    );
  const link = `${host.address}#${fragment}`;
  const source = `${host.address}?embed${explained ? '=explain' : ''}#${fragment}`;
  const frame = embedCode(source, words.mapName(documents.current), explained ? 1100 : 900, 640);
  return (
    <>
      <p>{t.share.about}</p>
      <CopyBox label={t.share.link} text={link} />
      <p class="row">
        <Button class="primary" onClick={() => copy(link)}>
          {t.share.copyLink}
        </Button>
        {asFile}
        <span role="status" class="muted">
          {status}
        </span>
      </p>
      <CopyBox label={t.share.embed} text={frame} />
      <p class="row">
        <Button class="secondary" onClick={() => copy(frame)}>
          {t.share.copyEmbed}
        </Button>
        <label class="row">
          <input type="checkbox" checked={explained} onChange={() => setExplained(!explained)} />
          {t.share.explained}
        </label>
      </p>
    </>
  );
}

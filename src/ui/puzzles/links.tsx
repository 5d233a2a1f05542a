import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { usePuzzles } from './context.ts';

export function CopyRow({ label, text, about }: { label: string; text: string; about?: string }): VNode {
  const { host, p, t } = usePuzzles();
  const [[copied, status], setStatus] = useState(['', '']);
  const id = useId();
  const copy = (): Promise<void> =>
    host.writeClipboard(text).then(
      () => setStatus([text, t.share.copied]),
      () => setStatus([text, t.share.copyByHand]),
    );
  return (
    <div class="copy-row">
      <label for={id}>{label}</label>
      <textarea id={id} readOnly rows={2} value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      <Button class="secondary" aria-label={p.share.copyOf(label)} onClick={copy}>
        {p.share.copy}
      </Button>
      <small role="status">{copied === text ? status : about}</small>
    </div>
  );
}

/** A link, and the HTML that embeds it. */
export function LinkRows({ label, fragment, title }: { label: string; fragment: string; title: string }): VNode {
  const { host, t } = usePuzzles();
  const look = { width: 720, height: 720, style: 'border: 0; max-width: 100%' };
  const frame = Object.assign(document.createElement('iframe'), {
    src: `${host.address}?embed#${fragment}`,
    title,
    ...look,
  });
  return (
    <>
      <CopyRow label={label} text={`${host.address}#${fragment}`} />
      <CopyRow label={t.share.embed} text={frame.outerHTML} />
    </>
  );
}

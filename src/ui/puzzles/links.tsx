import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { embedCode } from '../embed-code.ts';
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
  return (
    <>
      <CopyRow label={label} text={`${host.address}#${fragment}`} />
      <CopyRow label={t.share.embed} text={embedCode(`${host.address}?embed#${fragment}`, title, 720, 720)} />
    </>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportKind } from '../../app/jobs/export-files.ts';
import { saveFile } from '../../app/jobs/exports.ts';
import type { Message } from '../../base/message.ts';
import { useUi } from '../context.ts';
import { Button } from '../controls.tsx';
import { EN } from '../translations/en.ts';
import type { DialogProps } from './dialog-props.ts';

export function Content({ close, attempt }: DialogProps): VNode {
  const { searches, settings, documents, jobs, host, words, t } = useUi();
  const [loss, setLoss] = useState<{ kind: ExportKind; messages: Message[] }>();
  const panes = settings.panes.value;
  const searching = searches.state.value.players.length > 0;

  const save = async (kind: ExportKind, lossy: boolean): Promise<void> => {
    setLoss(undefined);
    const pane = (kind === 'png' || kind === 'svg' ? settings.selected : settings.explained).value;
    // PNG and GIF have only Latin letters.
    const names = words.paneNames(panes, kind === 'svg' ? t : EN);
    const titles = names.map((name, index) => (searches.runOf(index).player ? name : null));
    const messages = await saveFile({ jobs, host }, { kind, document: documents.current, lossy, pane, titles });
    if (messages?.length === 0) close();
    else if (messages) setLoss({ kind, messages });
  };
  const group = (heading: string, kinds: readonly ExportKind[]): VNode => (
    <>
      <h3>{heading}</h3>
      <div class="cards">
        {kinds.map((kind) => (
          <Button key={kind} class="card" onClick={() => attempt(() => save(kind, false))}>
            <b>{t.exports[kind][0]}</b>
            <small>{t.exports[kind][1]}</small>
          </Button>
        ))}
      </div>
    </>
  );
  return (
    <>
      {group(t.exports.map, ['json', 'maze', 'csv', 'movingai'])}
      {loss && (
        <p class="problem" role="alert">
          {words.sayAll(loss.messages)}
        </p>
      )}
      {loss && (
        <p>
          <Button class="secondary" onClick={() => attempt(() => save(loss.kind, true))}>
            {t.exports.anyway}
          </Button>
        </p>
      )}
      {group(t.exports.picture, searching ? ['png', 'svg', 'gif'] : ['png', 'svg'])}
      {searching && group(t.exports.operations(words.paneNames(panes)[settings.explained.value]), ['text', 'table'])}
    </>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportKind } from '../../app/jobs/export-files.ts';
import { saveFile } from '../../app/jobs/exports.ts';
import { type PictureOrder, type PictureWords, pictureMaker, savePicture } from '../../app/jobs/save-picture.ts';
import { sceneStateOf } from '../../app/state/scene-state.ts';
import { formatNumber, type Message } from '../../base/message.ts';
import { useUi } from '../context.ts';
import { Button } from '../controls.tsx';
import { lengthOf, searchNames } from '../narration.ts';
import { searchStatus } from '../pane-heading.tsx';
import type { PageWords } from '../translations/en.ts';
import type { DialogProps } from './dialog-props.ts';

type Kind = ExportKind | PictureOrder['kind'];

/** As in a pane's heading on the screen. */
function statusIn(t: PageWords): PictureWords['status'] {
  return (player, walker) => {
    if (!walker) return searchStatus(player, false, t);
    const { walk, place } = walker;
    const [paid, next] = [walk.costAt(Math.floor(place)), walk.costAt(Math.ceil(place))];
    if (place === walk.steps) return t.status.arrived(lengthOf(walk, t), formatNumber(paid));
    return t.status.spent(formatNumber(Math.floor(paid + (next - paid) * (place % 1))));
  };
}

export function Content({ close, attempt }: DialogProps): VNode {
  const ui = useUi();
  const { searches, settings, documents, preferences, jobs, host, words, t } = ui;
  const [allPanes, setAllPanes] = useState(true);
  const shown = settings.shown(preferences.system.value.screen);
  const [loss, setLoss] = useState<{ kind: ExportKind; messages: Message[] }>();
  const panes = settings.panes.value;
  const searching = searches.state.value.players.length > 0;

  const draw = async (kind: PictureOrder['kind']): Promise<void> => {
    const [state, names] = [sceneStateOf(ui), searchNames(ui)];
    if (!state) return;
    const wanted = allPanes ? [...shown.keys()] : [Math.max(0, shown.indexOf(settings.selected.value))];
    const titles = shown.map((character) => ({ title: names[character], character }));
    const order = { kind, state, wanted, words: { panes: titles, status: statusIn(t), legend: t.legend } };
    if (await savePicture(ui, documents.current, order)) close();
  };
  const save = async (kind: Kind, lossy: boolean): Promise<void> => {
    setLoss(undefined);
    if (kind === 'png' || kind === 'svg' || kind === 'gif') return draw(kind);
    const pane = settings.explained.value;
    const messages = await saveFile({ jobs, host }, { kind, document: documents.current, lossy, pane });
    if (messages?.length === 0) close();
    else if (messages) setLoss({ kind, messages });
  };
  const group = (heading: string, kinds: readonly Kind[]): VNode => (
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
      {group(t.exports.picture, searching && pictureMaker.hasWebGl ? ['png', 'svg', 'gif'] : ['png', 'svg'])}
      {shown.length > 1 && (
        <p>
          <label>
            <input type="checkbox" checked={allPanes} onChange={() => setAllPanes(!allPanes)} /> {t.exports.allPanes}
          </label>
        </p>
      )}
      {searching && group(t.exports.operations(words.paneNames(panes)[settings.explained.value]), ['text', 'table'])}
    </>
  );
}

import { Copy, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MapEntry } from '../../app/host.ts';
import { DAYS_KEPT_DELETED, type SavedMaps } from '../../app/storage/saved-maps.ts';
import { useUi } from '../context.ts';
import { Button, IconButton } from '../controls.tsx';
import { TextField } from '../fields.tsx';
import type { DialogProps } from './dialog-props.ts';
import { Thumbnail } from './thumbnail.tsx';

const DATE = { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' } as const;

export function Content({ close, attempt }: DialogProps): VNode {
  const { editing, words, t, ...ui } = useUi();
  const savedMaps = ui.savedMaps as SavedMaps;
  const [entries, setEntries] = useState<MapEntry[]>();
  const change = (action: () => unknown): Promise<void> =>
    attempt(async () => {
      await action();
      setEntries(await savedMaps.listed());
    });
  useLayoutEffect(() => void change(() => {}), []);

  const card = (entry: MapEntry): VNode => {
    const { id, width, height, updated, thumbnail } = entry;
    const name = words.mapName(entry);
    const shown = id === editing.origin.saveRecord.id;
    const rename = (typed: string): Promise<void> => {
      // The click that ends the typing may be on one of the buttons below.
      Object.assign(entry, { name: typed });
      return attempt(() => savedMaps.rename(id, typed));
    };
    const open = (): Promise<void> => attempt(() => savedMaps.open(id).then(close));
    const remove = (): Promise<void> => change(() => savedMaps.remove(id));
    const duplicate = (): Promise<void> => change(() => savedMaps.duplicate(id, t.maps.copyOf(words.mapName(entry))));
    return (
      <li key={id} class="card" aria-current={shown}>
        <Button class="" aria-label={t.maps.openMap(name)} onClick={open}>
          <Thumbnail source={thumbnail} />
        </Button>
        <TextField
          class="map-name"
          maxLength={200}
          aria-label={t.maps.rename(name)}
          get={() => words.mapName(entry)}
          set={rename}
        />
        <div class="row">
          <small>
            {width} × {height}
            <br />
            {shown ? t.maps.current : new Date(updated).toLocaleString(words.language, DATE)}
          </small>
          <IconButton shape={Copy} label={`${t.maps.duplicate}: ${name}`} onClick={duplicate} />
          <IconButton shape={Trash2} label={`${t.maps.remove}: ${name}`} onClick={remove} />
        </div>
      </li>
    );
  };
  const deletion = (entry: MapEntry): VNode => (
    <p key={entry.id} class="row">
      {t.maps.removed(words.mapName(entry), DAYS_KEPT_DELETED)}
      <Button onClick={() => change(() => savedMaps.bringBack(entry.id))}>{t.commands.undo}</Button>
      <Button onClick={() => change(() => savedMaps.removeForGood(entry.id))}>{t.maps.removeForGood}</Button>
    </p>
  );
  const listed = entries?.filter(({ deleted }) => !deleted);
  return (
    <>
      {listed?.length === 0 && <p class="muted">{t.maps.empty}</p>}
      <ul class="cards">{listed?.map(card)}</ul>
      <div class="stack" role="status">
        {entries?.filter(({ deleted }) => deleted).map(deletion)}
      </div>
    </>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Dialog, Reading } from '../../app/state/dialog.ts';
import type { GridMap } from '../../grid/map.ts';
import { useUi } from '../context.ts';
import { Button } from '../controls.tsx';
import { TextField } from '../fields.tsx';
import type { DialogProps } from './dialog-props.ts';
import { Thumbnail } from './thumbnail.tsx';

/** Asks what stands for a wall in a file: by a picture of each reading or, if there are none to offer, in words. */
export function Content({ request, close, attempt }: DialogProps): VNode {
  const { opening, jobs, t } = useUi();
  const { file, readings } = request as Extract<Dialog, { name: 'walls' }>;
  const [maps, setMaps] = useState<GridMap[]>([]);
  const open = (walls: string): void => {
    close();
    opening.file(file, walls);
  };
  const preview = async (): Promise<void> => {
    for (const walls of readings) {
      const source = await jobs.run('opening', 'read', { file, walls });
      if (!source) return;
      setMaps((before) => [...before, source.map]);
    }
  };
  useLayoutEffect(() => void attempt(preview), []);
  const card = (walls: Reading, index: number): VNode => (
    <Button class="card" onClick={() => open(walls)}>
      {maps[index] && <Thumbnail source={maps[index]} />}
      <b>{t.walls.choices[walls]}</b>
    </Button>
  );
  const field = (
    <label class="field">
      {t.walls.field}
      <TextField autofocus get={() => ''} set={open} />
    </label>
  );
  return (
    <>
      <p>{readings.length > 0 ? t.walls.about : t.walls.aboutField}</p>
      <div class="cards">{readings.length > 0 ? readings.map(card) : field}</div>
    </>
  );
}

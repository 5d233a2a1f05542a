import type { Task } from '../../base/task.ts';
import type { RgbaPixels } from '../../formats/pictures/reading/pixels.ts';
import type { MapDocument } from '../../grid/document.ts';
import type { SearchPlayer } from '../../playback/search-player.ts';
import type { Chosen } from '../state/preferences.ts';
import type { Walker } from '../state/race.ts';
import type { SceneState } from '../state/scene-state.ts';
import { download, type ExportParts, saveFile } from './exports.ts';
import { runInSlices } from './run-in-slices.ts';

/** What a picture says, in the page's language. */
export interface PictureWords {
  /** By pane of the scene. */
  readonly panes: readonly { readonly title: string; readonly character: number }[];
  status(player: SearchPlayer | null, walker: Walker | undefined): string;
  readonly legend: Readonly<Record<'examining' | 'found' | 'improved' | 'goalSide' | 'path', string>> & {
    readonly done: Readonly<Record<Chosen['shading'], string>>;
  };
}

export interface PictureOrder {
  readonly kind: 'png' | 'svg' | 'gif';
  readonly state: SceneState;
  /** The panes of the scene to include. */
  readonly wanted: readonly number[];
  readonly words: PictureWords;
}

/** Resolves to an SVG, a GIF or a PNG's pixels; to null if `run` was cancelled, and to undefined without WebGL. */
export type PictureMaker = (
  order: PictureOrder,
  run: <Result>(task: Task<Result>) => Promise<Result | null>,
) => Promise<string | Uint8Array | RgbaPixels | null | undefined>;

/** The scene draws pictures, and only `main.ts` may know of it, so that is where this is set. */
export const pictureMaker: { load?: () => Promise<PictureMaker>; hasWebGl?: boolean } = {};

/** Downloads a picture of what the screen shows. Resolves to whether it did. Without WebGL, that is the bare map's PNG. */
export async function savePicture(parts: ExportParts, document: MapDocument, order: PictureOrder): Promise<boolean> {
  const [{ activities }, { now }] = [parts.jobs, parts.host];
  let cancelled = false;
  const cancel = (): void => {
    cancelled = true;
  };
  const show = (progress?: number | null): void => {
    const others = activities.peek().filter((activity) => activity.cancel !== cancel);
    activities.value = progress === undefined ? others : [...others, { kind: 'exporting', progress, cancel }];
  };
  const run = <Result>(task: Task<Result>): Promise<Result | null> => runInSlices(task, now, () => cancelled, show);
  show(null);
  const made = await pictureMaker
    .load?.()
    .then((make) => make(order, run))
    .finally(() => show());
  if (made === null) return false;
  if (typeof made === 'string' || made instanceof Uint8Array) {
    const type = order.kind === 'svg' ? 'image/svg+xml' : 'image/gif';
    download(parts, new Blob([made as BlobPart], { type }), document, `.${order.kind}`);
    return true;
  }
  const pixels = made && { width: made.width, height: made.height, data: made.data };
  return (await saveFile(parts, { kind: 'png', document, pixels })) !== null;
}

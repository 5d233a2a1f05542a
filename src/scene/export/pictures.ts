import type { PictureMaker } from '../../app/jobs/save-picture.ts';
import { TYPEFACE } from '../../paint/art.ts';
import { Scene } from '../scene.ts';
import { drawAnimation } from './animation.ts';
import { Bitmap } from './bitmap.ts';
import { Captions } from './captions.ts';
import { laidOut } from './layout.ts';
import { drawSvg } from './svg.ts';

/** A larger map is averaged, as on the screen. */
const LARGEST_SIDE = { svg: 1024, png: 2048, gif: 1024 };

/** Draws what the screen shows, with the code that draws the screen. */
export const makePicture: PictureMaker = async ({ kind, state, wanted, words }, run) => {
  await document.fonts.load(`600 16px ${TYPEFACE}`, words.panes.map(({ title }) => title).join(' ')).catch(() => {});
  const longer = Math.max(state.map.width, state.map.height);
  const across = wanted.length === 3 ? 3 : Math.min(2, wanted.length);
  const limit = LARGEST_SIDE[kind] / (across === 3 ? 1.5 : 1);
  // Cells are no smaller than on the screen, so that they carry the same numbers.
  const side = Math.min(
    limit / (kind === 'png' ? 2 : 1),
    Math.max(across === 1 ? 720 : 1080 / across, kind === 'gif' ? 0 : longer * state.view.scale),
  );
  const shown = laidOut(kind === 'svg' ? { ...state, look: 'plain' } : state, wanted, {
    side,
    limit,
    pixelRatio: kind === 'png' && longer <= side ? 2 : 1,
  });
  if (kind === 'svg') return run(drawSvg(shown, new Captions(shown, words, 1.15)));
  const scene = await Scene.create(document.createElement('canvas'), true);
  if (!scene) return undefined;
  try {
    const bitmap = new Bitmap(scene);
    return kind === 'gif'
      ? await run(drawAnimation(shown, words, bitmap))
      : await run(bitmap.draw({ ...shown, reducedMotion: true }, new Captions(shown, words)));
  } finally {
    scene.destroy();
  }
};

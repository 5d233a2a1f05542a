import type { SceneState } from '../../app/state/scene-state.ts';
import type { Task } from '../../base/task.ts';
import { type Art, drawArt, TYPEFACE } from '../../paint/art.ts';
import { type Colour, hexOf } from '../../paint/colour.ts';
import type { Scene } from '../scene.ts';
import { Surface } from '../surface.ts';
import { type Captions, paperOf } from './captions.ts';

/** Draws pictures with a scene of their own, and puts their captions round them on a 2D canvas. */
export class Bitmap extends Surface {
  private readonly context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  private readonly scene: Scene;
  private nowMs = 0;

  constructor(scene: Scene) {
    super();
    this.scene = scene;
  }

  /** `meanwhile` is work to do while the graphics processor draws. */
  *draw(state: SceneState, captions: Captions, meanwhile?: Task<void>): Task<ImageData> {
    const { context, scene } = this;
    const { stage, pixelRatio } = state.layout;
    const [width, height] = [captions.size.width * pixelRatio, captions.size.height * pixelRatio];
    // Time runs fast here, so that chips are drawn at their full size.
    do {
      yield 0;
      this.nowMs += 1000;
    } while (scene.draw(state, this.nowMs, Infinity));
    scene.flush();
    yield* meanwhile ?? [0];
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.fillStyle = hexOf(paperOf(state));
    context.fillRect(0, 0, width, height);
    yield 0;
    context.drawImage(scene.canvas, 0, 0, stage.width, stage.height);
    captions.draw(this, state);
    yield 0;
    return context.getImageData(0, 0, width, height);
  }

  line(x0: number, y0: number, x1: number, y1: number, thickness: number, colour: Colour): void {
    drawArt(this.context, { parts: [[`M${x0} ${y0}L${x1} ${y1}`, hexOf(colour), thickness]] }, 0, 0, 100);
  }

  text(text: string, x: number, y: number, size: number, colour: Colour, anchor?: 'start'): void {
    Object.assign(this.context, {
      font: `600 ${size}px ${TYPEFACE}`,
      textAlign: anchor ?? 'center',
      fillStyle: hexOf(colour),
    });
    this.context.fillText(text, x, y + 0.36 * size);
  }

  sprite(art: Art, x: number, y: number, size: number): void {
    drawArt(this.context, art, x - size / 2, y - size / 2, size);
  }
}

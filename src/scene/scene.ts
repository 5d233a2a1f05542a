// Despite its name, this is what lets PixiJS run where a content security policy forbids eval.
import 'pixi.js/unsafe-eval';
import { signal } from '@preact/signals';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { SceneState } from '../app/state/scene-state.ts';
import { MAX_PANES } from '../grid/document.ts';
import { wholeOf } from '../grid/rect.ts';
import { TYPEFACE } from '../paint/art.ts';
import { isGarden, paletteOf } from '../paint/palette.ts';
import { Atlas } from './atlas.ts';
import { GardenSheet } from './garden-sheet.ts';
import { Ground } from './ground.ts';
import { PaneView } from './pane-view.ts';
import { Projection } from './projection.ts';

/** A frame that overflows the atlas is drawn again: first with it emptied, then with it larger. */
const MOST_ATTEMPTS = 5;
/** What a frame may spend on repainting large searches, in all its panes together. */
const REPAINT_MS = 14;

/** Draws every pane on one transparent canvas that covers the stage. It draws only when asked. */
export class Scene {
  /** Rises when the typeface arrives or a lost context comes back. */
  readonly reloads = signal(0);
  private readonly renderer: WebGLRenderer;
  private readonly root = new Container();
  private readonly panes: readonly PaneView[];
  private changesSeen = 0;
  private ground: Ground | null = null;
  private readonly atlas = new Atlas();
  private readonly sheet = new GardenSheet();

  /** Resolves to null where the browser has no WebGL 2. A scene that is read back must preserve its drawing buffer. */
  static async create(canvas: HTMLCanvasElement, preserveDrawingBuffer = false): Promise<Scene | null> {
    const context = canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      stencil: true,
      preserveDrawingBuffer,
    });
    if (!context) return null;
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
    // Pixi's housekeeping would otherwise ask for every animation frame.
    Ticker.system.stop();
    return new Scene(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    const reload = (): void => {
      this.atlas.clear(false);
      this.reloads.value++;
    };
    // If the typeface never comes, the system's own stays in the atlas.
    document.fonts.load(`600 16px ${TYPEFACE}`).then(reload, reload);
    renderer.canvas.addEventListener?.('webglcontextrestored', reload);
    this.renderer = renderer;
    this.panes = Array.from({ length: MAX_PANES }, () => new PaneView(this.atlas, this.sheet));
    this.root.addChild(...this.panes.map((pane) => pane.container));
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** Sets the graphics processor to work on what has been drawn, without waiting for it. */
  flush(): void {
    this.renderer.gl.flush();
  }

  /** Gives the WebGL context back, since a browser allows only a few. */
  destroy(): void {
    this.renderer.destroy();
  }

  /** Returns whether something is still animating, and so needs another frame. */
  draw(state: SceneState, nowMs: number, repaintMs = REPAINT_MS): boolean {
    const { renderer, atlas } = this;
    const { stage, viewports, pixelRatio } = state.layout;
    if (renderer.gl.isContextLost() || viewports.length === 0) return false;
    const ground = this.groundFor(state);
    const projections = viewports.map((viewport) => new Projection(ground.grid, state.view, viewport, pixelRatio));
    if (!ground.prepare(projections[0].stride)) return true;
    const [width, height] = [stage.width, stage.height].map((side) => Math.max(1, Math.round(side * pixelRatio)));
    if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);

    const { changedCells } = state.ground;
    const changes = changedCells.since(this.changesSeen) ?? [wholeOf(ground.grid)];
    this.changesSeen = changedCells.count;
    for (const cells of changes) ground.invalidate(cells);
    const { palette } = ground;
    const redrawn = isGarden(palette) && projections[0].closeUp && this.sheet.prepare(palette, projections[0]);
    const groundChanged = redrawn || changes.length > 0;
    const budgetMs = repaintMs / viewports.length;
    let animating = false;
    for (let attempt = 0; attempt === 0 || (atlas.full && attempt < MOST_ATTEMPTS); attempt++) {
      if (atlas.full) atlas.clear(attempt > 1);
      for (const [index, view] of this.panes.entries()) {
        const [projection, pane] = [projections[index], state.panes[index]];
        if (!projection || !pane) view.hide();
        else if (view.draw({ state, pane, projection, ground, groundChanged, budgetMs, nowMs })) animating = true;
      }
    }
    atlas.upload();
    renderer.render(this.root);
    return animating;
  }

  private groundFor(state: SceneState): Ground {
    const [{ ground }, { grid, changedCells }] = [this, state.ground];
    const palette = paletteOf(state.look, state.dark);
    const heaviest = Math.max(9, state.heaviest ?? ground?.heaviest ?? 0);
    if (ground?.grid === grid && ground.palette === palette && ground.heaviest === heaviest) return ground;
    this.ground = new Ground(grid, palette, heaviest);
    this.changesSeen = changedCells.count;
    return this.ground;
  }
}

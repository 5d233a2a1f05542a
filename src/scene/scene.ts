import { signal } from '@preact/signals';
import type { SceneState } from '../app/state/scene-state.ts';
import { wholeOf } from '../grid/rect.ts';

// Despite its name, this is what lets PixiJS run where a content security policy forbids eval.
import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import { MAX_PANES } from '../grid/document.ts';
import type { Palette } from '../paint/palette.ts';
import { type Colours, coloursOf } from '../paint/palette.ts';
import { GlyphAtlas } from './glyphs.ts';
import { Ground } from './ground.ts';
import { PaneView } from './pane-view.ts';
import { Projection } from './projection.ts';

/** Draws every pane on one transparent canvas that covers the stage. It draws only when asked. */
export class Scene {
  /** Rises when the typeface arrives or a lost context comes back. */
  readonly reloads = signal(0);
  private readonly renderer: WebGLRenderer;
  private readonly root = new Container();
  private readonly panes: readonly PaneView[];
  private changesSeen = 0;
  private paints: { palette: Palette; heaviest: number; colours: Colours; ground: Ground } | null = null;

  /** Resolves to null where the browser has no WebGL 2. */
  static async create(canvas: HTMLCanvasElement): Promise<Scene | null> {
    const context = canvas.getContext('webgl2', { antialias: false, depth: false, stencil: true });
    if (!context) return null;
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
    // Pixi's housekeeping would otherwise ask for every animation frame.
    Ticker.system.stop();
    return new Scene(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    const atlas = new GlyphAtlas();
    const reload = (): number => this.reloads.value++;
    // If the typeface never comes, the system's own stays in the atlas.
    atlas.loadTypeface().then(reload, reload);
    renderer.canvas.addEventListener?.('webglcontextrestored', reload);
    this.renderer = renderer;
    this.panes = Array.from({ length: MAX_PANES }, () => new PaneView(atlas));
    this.root.addChild(...this.panes.map((pane) => pane.container));
  }

  /** Returns whether something is still animating, and so needs another frame. */
  draw(state: SceneState, nowMs: number): boolean {
    const { renderer } = this;
    const { stage, viewports, pixelRatio } = state.layout;
    if (renderer.gl.isContextLost() || viewports.length === 0) return false;
    const { ground, colours } = this.paintsFor(state);
    const projections = viewports.map((viewport) => new Projection(ground.tiles, state.view, viewport, pixelRatio));
    if (!ground.prepare(projections[0].stride)) return true;
    const [width, height] = [stage.width, stage.height].map((side) => Math.max(1, Math.round(side * pixelRatio)));
    if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);

    const { changedCells } = state.ground;
    const changes = changedCells.since(this.changesSeen) ?? [wholeOf(ground.tiles)];
    this.changesSeen = changedCells.count;
    for (const cells of changes) ground.invalidate(cells);
    let animating = false;
    for (const [index, view] of this.panes.entries()) {
      const [projection, pane] = [projections[index], state.panes[index]];
      if (!projection || !pane) view.hide();
      else if (view.draw({ state, pane, projection, ground, colours, groundChanged: changes.length > 0, nowMs }))
        animating = true;
    }
    renderer.render(this.root);
    return animating;
  }

  private paintsFor(state: SceneState): { colours: Colours; ground: Ground } {
    const [{ paints }, { palette }, { tiles, changedCells }] = [this, state, state.ground];
    const heaviest = Math.max(9, state.heaviest ?? paints?.heaviest ?? 0);
    if (paints?.ground.tiles === tiles && paints.palette === palette && paints.heaviest === heaviest) return paints;
    const colours = coloursOf(palette);
    this.paints = { palette, heaviest, colours, ground: new Ground(tiles, colours, heaviest) };
    this.changesSeen = changedCells.count;
    return this.paints;
  }
}

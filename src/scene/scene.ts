// Despite its name, this is what lets PixiJS run where a content security policy forbids eval.
import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { Playground } from '../app/playground.ts';
import { MAX_PANES } from '../grid/document.ts';
import type { Palette } from '../paint/palette.ts';
import { type Colours, coloursOf } from './colour.ts';
import { GlyphAtlas } from './glyphs.ts';
import { Ground } from './ground.ts';
import { PaneView } from './pane-view.ts';
import { Projection } from './projection.ts';

/** Draws every pane on one transparent canvas that covers the stage. It draws only when asked. */
export class Scene {
  private readonly playground: Playground;
  private readonly renderer: WebGLRenderer;
  private readonly root = new Container();
  private readonly panes: readonly PaneView[];
  private paints: { palette: Palette; heaviest: number; colours: Colours; ground: Ground } | null = null;

  /** Resolves to null where the browser has no WebGL 2. */
  static async create(canvas: HTMLCanvasElement, playground: Playground): Promise<Scene | null> {
    const context = canvas.getContext('webgl2', { antialias: false, depth: false, stencil: true });
    if (!context) return null;
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
    // Pixi's housekeeping would otherwise ask for every animation frame.
    Ticker.system.stop();
    const atlas = new GlyphAtlas();
    const redraw = (): void => playground.redraw();
    // If the typeface never comes, the system's own stays in the atlas.
    atlas.loadTypeface().then(redraw, redraw);
    canvas.addEventListener('webglcontextrestored', redraw);
    return new Scene(playground, renderer, atlas);
  }

  private constructor(playground: Playground, renderer: WebGLRenderer, atlas: GlyphAtlas) {
    this.playground = playground;
    this.renderer = renderer;
    this.panes = Array.from({ length: MAX_PANES }, (_, index) => new PaneView(playground, index, atlas));
    this.root.addChild(...this.panes.map((pane) => pane.container));
  }

  /** Returns whether something is still animating, and so needs another frame. */
  draw(nowMs: number): boolean {
    const { playground, renderer } = this;
    const { stage, viewports, pixelRatio } = playground.layout.value;
    if (renderer.gl.isContextLost() || viewports.length === 0 || !playground.ready.value) return false;
    const { ground, colours } = this.currentPaints();
    const projections = viewports.map(
      (viewport) => new Projection(ground.tiles, playground.camera.view.value, viewport, pixelRatio),
    );
    if (!ground.prepare(projections[0].stride)) return true;
    const [width, height] = [stage.width, stage.height].map((side) => Math.max(1, Math.round(side * pixelRatio)));
    if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);

    const changedCells = playground.editing.takeChangedCells();
    for (const cells of changedCells) ground.invalidate(cells);
    let animating = false;
    for (const [index, pane] of this.panes.entries()) {
      const projection = projections[index];
      if (!projection) pane.hide();
      else if (pane.draw({ projection, ground, colours, groundChanged: changedCells.length > 0, nowMs }))
        animating = true;
    }
    renderer.render(this.root);
    return animating;
  }

  private currentPaints(): { colours: Colours; ground: Ground } {
    const { editing, searches, preferences } = this.playground;
    const { paints } = this;
    const tiles = editing.carving?.tiles ?? editing.map;
    const palette = preferences.palette.value;
    const heaviest = Math.max(9, searches.grid?.highestWeight ?? paints?.heaviest ?? 0);
    if (paints?.ground.tiles === tiles && paints.palette === palette && paints.heaviest === heaviest) return paints;
    const colours = coloursOf(palette);
    this.paints = { palette, heaviest, colours, ground: new Ground(tiles, colours, heaviest) };
    return this.paints;
  }
}

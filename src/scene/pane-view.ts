import { Container } from 'pixi.js';
import type { PaneState, SceneState } from '../app/state/scene-state.ts';
import { colourOf } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import type { OperationListener } from '../playback/operation-listener.ts';
import type { GlyphAtlas } from './glyphs.ts';
import type { Ground } from './ground.ts';
import { Growth } from './growth.ts';
import { Guides } from './guides.ts';
import { MapLayer, type MapPicture } from './map-layer.ts';
import { drawNumbers, showsNumbers } from './numbers.ts';
import type { Projection } from './projection.ts';
import { drawArrows, drawBeads, drawGraph, drawLeaps, drawRoute } from './routes.ts';
import { Shading } from './shading.ts';
import { ShapeLayer } from './shape-layer.ts';

/** Among small cells, a longer route is coloured in rather than drawn as a line. */
const LONGEST_LINE = 30_000;
/** From further out, a prepared search's graph is not even asked for, as listing it takes time. */
const LARGEST_GRAPH_STRIDE = 2;
const SMALLEST_ARROW_CELL = 12;

interface PaneFrame {
  readonly state: SceneState;
  readonly pane: PaneState;
  readonly projection: Projection;
  readonly ground: Ground;
  readonly colours: Colours;
  /** Whether any wall or weight has changed since the last frame. */
  readonly groundChanged: boolean;
  readonly nowMs: number;
}

/** Draws one pane. The picture is a function of the state, however that state was reached. */
export class PaneView {
  readonly container = new Container();
  private readonly map = new MapLayer();
  private readonly shapes: ShapeLayer;
  private readonly growth = new Growth();
  /** What the block texture was last painted from; while it holds, only the cells a search touched need repainting. */
  private painted: { projection: Projection; inputs: readonly unknown[] } | null = null;

  private heard: { listener?: OperationListener; position: number } = { position: 0 };

  constructor(atlas: GlyphAtlas) {
    this.shapes = new ShapeLayer(atlas);
    this.container.addChild(this.map.mesh, this.shapes.mesh);
  }

  hide(): void {
    this.container.visible = false;
    this.painted = null;
  }

  /** Returns whether something is still animating. */
  draw({ state, pane, projection, ground, colours, groundChanged, nowMs }: PaneFrame): boolean {
    const { player } = pane;
    const mode = state.display.shading;
    const reachable = (player?.search.done && state.noPathReport?.reachable) || null;
    const shading = player && new Shading(player, colours, { mode, reachable, distant: !projection.tiled });
    const picture = { projection, ground, colours, shading };
    const touched = this.touchedSinceLastFrame(player?.listener);
    const growing = this.growth.sizes(projection.tiled && !state.reducedMotion ? touched : null, nowMs);
    const plotted = !projection.tiled && player !== null && player.search.drawn > LONGEST_LINE;

    const inputs = [ground, player, player?.summary?.highestCost, mode, reachable, plotted && player.search.drawn];
    const same =
      this.painted?.projection.showsSameBlocks(projection) &&
      inputs.every((input, at) => input === this.painted?.inputs[at]);
    const changed = same && !groundChanged ? touched : null;
    this.painted = { projection, inputs };
    this.container.visible = true;
    this.map.place(picture);
    if (projection.tiled) this.map.paintTiles(picture, growing);
    else this.map.paintBlocks(picture, changed);
    if (plotted && !changed) this.map.plot(projection, player.search.route, player.search.drawn, colours.path);

    this.shapes.begin(projection.clip);
    this.annotate(state, pane, picture, growing, plotted);
    this.shapes.end();
    return growing.size > 0;
  }

  /** Null if any cell may have changed. */
  private touchedSinceLastFrame(listener: OperationListener | undefined): number[] | null {
    const before = this.heard;
    this.heard = { listener, position: listener?.touched.count ?? 0 };
    if (listener !== before.listener) return null;
    return listener ? listener.touched.since(before.position) : [];
  }

  private annotate(
    state: SceneState,
    pane: PaneState,
    picture: MapPicture,
    growing: ReadonlyMap<number, number>,
    plotted: boolean,
  ): void {
    const [{ shapes }, { map, display }, { player }] = [this, state, pane];
    const { projection, colours, shading } = picture;
    const numbered = display.numbers && showsNumbers(projection);
    const guides = new Guides(shapes, projection, colours);

    if (player) {
      const { search, listener } = player;
      const graph = projection.stride <= LARGEST_GRAPH_STRIDE && player.prepared.graph;
      if (graph) drawGraph(shapes, projection, graph, colours);
      if (listener.discovered) drawLeaps(shapes, projection, search, listener.discovered, colours);
      if (display.arrows && projection.cellSize >= SMALLEST_ARROW_CELL) drawArrows(shapes, projection, search, colours);
      if (pane.inspected) guides.routeBack(player, pane.inspected);
    }
    if (numbered) drawNumbers(shapes, this.map, picture, map.rules.countStart);
    if (pane.selected && display.overlayPaths) this.drawAllRoutes(state.panes, projection);
    else if (shading && !plotted) {
      const { route, drawn } = shading.search;
      drawRoute(shapes, projection, route, drawn, { colour: colours.path, thickness: numbered ? 0.13 : 0.3 });
      if (numbered) drawBeads(shapes, projection, shading, colours.path, growing);
    }
    const current = projection.tiled ? -1 : (player?.search.current ?? -1);
    const radius = 3.5 * projection.pixelRatio;
    if (current >= 0) shapes.disc(projection.centreX(current), projection.centreY(current), radius, colours.examining);
    if (state.checked) guides.checkedPaths(state.checked);
    if (numbered && map.rules.countStart && projection.cellSize >= 26) guides.tags(map);
    else guides.markers(map);
    guides.answers(state, pane);
    guides.editing(state.outlines);
  }

  private drawAllRoutes(panes: readonly PaneState[], projection: Projection): void {
    for (const [index, { player }] of panes.entries()) {
      const stroke = { colour: colourOf(PANE_COLOURS[index]), thickness: 0.13, shift: index - (panes.length - 1) / 2 };
      if (player) drawRoute(this.shapes, projection, player.search.route, player.search.drawn, stroke);
    }
  }
}

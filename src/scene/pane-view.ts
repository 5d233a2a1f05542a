import { Container } from 'pixi.js';
import type { Playground } from '../app/playground.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { type Colours, colourOf } from './colour.ts';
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
  private readonly playground: Playground;
  private readonly index: number;
  private readonly map = new MapLayer();
  private readonly shapes: ShapeLayer;
  private readonly growth = new Growth();
  /** What the block texture was last painted from; while it holds, only the cells a search touched need repainting. */
  private painted: { projection: Projection; inputs: readonly unknown[] } | null = null;

  constructor(playground: Playground, index: number, atlas: GlyphAtlas) {
    this.playground = playground;
    this.index = index;
    this.shapes = new ShapeLayer(atlas);
    this.container.addChild(this.map.mesh, this.shapes.mesh);
  }

  hide(): void {
    this.container.visible = false;
    this.painted = null;
  }

  /** Returns whether something is still animating. */
  draw({ projection, ground, colours, groundChanged, nowMs }: PaneFrame): boolean {
    const { searches, preferences, inspection, editing } = this.playground;
    const player = editing.carving ? null : searches.runOf(this.index).player;
    const mode = preferences.chosen.value.shading;
    const reachable = (player?.search.done && inspection.noPathReport.value?.reachable) || null;
    // A checked answer is shown on the bare map.
    const shown = inspection.checked.value && searches.playback.cursor === 0 ? null : player;
    const picture = {
      projection,
      ground,
      colours,
      shading: shown && new Shading(shown, colours, { mode, reachable, distant: !projection.tiled }),
    };
    const touched = player ? player.listener.takeTouched() : [];
    const animate = projection.tiled && !preferences.system.value.reducedMotion;
    const growing = this.growth.sizes(animate ? touched : null, nowMs);
    const plotted = !projection.tiled && player !== null && player.search.drawn > LONGEST_LINE;

    const inputs = [ground, shown, player?.summary?.highestCost, mode, reachable, plotted && player.search.drawn];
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
    this.annotate(picture, shown, growing, plotted);
    this.shapes.end();
    return growing.size > 0;
  }

  private annotate(
    picture: MapPicture,
    player: SearchPlayer | null,
    growing: ReadonlyMap<number, number>,
    plotted: boolean,
  ): void {
    const { playground, shapes } = this;
    const { editing, searches, preferences } = playground;
    const { projection, colours } = picture;
    const { map } = editing;
    const chosen = preferences.chosen.value;
    const selected = searches.selected.value === this.index;
    const numbered = chosen.numbers && showsNumbers(projection);
    const guides = new Guides(shapes, projection, colours);
    const overlaid = selected && chosen.overlayPaths;

    const graph = projection.stride <= LARGEST_GRAPH_STRIDE && player?.prepared.graph;
    if (graph) drawGraph(shapes, projection, graph, colours);
    if (player?.listener.discovered) drawLeaps(shapes, projection, player.search, player.listener.discovered, colours);
    if (player && chosen.arrows && projection.cellSize >= SMALLEST_ARROW_CELL)
      drawArrows(shapes, projection, player.search, colours);
    if (player && searches.explained === this.index && editing.inspected && !editing.busy)
      guides.routeBack(player, editing.inspected);
    if (numbered) drawNumbers(shapes, this.map, picture, map.rules.countStart);
    if (overlaid) this.drawAllRoutes(projection);
    else if (player && !plotted) {
      drawRoute(shapes, projection, player.search.route, player.search.drawn, {
        colour: colours.path,
        thickness: numbered ? 0.13 : 0.3,
      });
      if (numbered && picture.shading) drawBeads(shapes, projection, picture.shading, colours.path, growing);
    }
    if (player && !projection.tiled && player.search.current >= 0) {
      const { current } = player.search;
      shapes.disc(
        projection.centreX(current),
        projection.centreY(current),
        3.5 * projection.pixelRatio,
        colours.examining,
      );
    }
    guides.checkedPaths(playground);
    if (numbered && map.rules.countStart && projection.cellSize >= 26) guides.tags(map);
    else guides.markers(map);
    guides.answers(playground, player);
    guides.editing(playground);
  }

  private drawAllRoutes(projection: Projection): void {
    const { searches } = this.playground;
    const count = searches.panes.value.length;
    for (let pane = 0; pane < count; pane++) {
      const search = searches.runOf(pane).player?.search;
      const stroke = { colour: colourOf(PANE_COLOURS[pane]), thickness: 0.13, shift: pane - (count - 1) / 2 };
      if (search) drawRoute(this.shapes, projection, search.route, search.drawn, stroke);
    }
  }
}

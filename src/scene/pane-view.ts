import { Container } from 'pixi.js';
import type { PaneState, SceneState } from '../app/state/scene-state.ts';
import type { OperationListener } from '../playback/operation-listener.ts';
import type { Atlas } from './atlas.ts';
import { isCounting } from './examined-order.ts';
import type { GardenSheet } from './garden-sheet.ts';
import type { Ground } from './ground.ts';
import { Growth } from './growth.ts';
import { MapLayer } from './map-layer.ts';
import { drawOverlay } from './overlay.ts';
import { isPlotted, type Picture, pictureOf } from './picture.ts';
import type { Projection } from './projection.ts';
import { ShapeLayer } from './shape-layer.ts';
import { Sprouts } from './sprouts.ts';

interface PaneFrame {
  readonly state: SceneState;
  readonly pane: PaneState;
  readonly projection: Projection;
  readonly ground: Ground;
  /** Whether any wall or weight, or the sheet they are drawn from, has changed since the last frame. */
  readonly groundChanged: boolean;
  /** Whether a whole repaint of the search is to wait, since another pane has this frame for its own. */
  readonly waits: boolean;
  readonly nowMs: number;
}

/** Draws one pane. The picture is a function of the state, however that state was reached. */
export class PaneView {
  readonly container = new Container();
  private readonly map: MapLayer;
  private readonly shapes: ShapeLayer;
  private readonly growth = new Growth();
  private readonly sprouts = new Sprouts();
  /** What the ground was last painted from; while it holds, only the cells a search touched need repainting. */
  private painted: { projection: Projection; inputs: readonly unknown[] } | null = null;
  private owesRepaint = false;
  private heard: { listener?: OperationListener; position: number } = { position: 0 };

  constructor(atlas: Atlas, sheet: GardenSheet) {
    this.map = new MapLayer(sheet);
    this.shapes = new ShapeLayer(atlas);
    this.container.addChild(this.map.mesh, this.shapes.mesh);
  }

  hide(): void {
    this.container.visible = false;
    this.painted = null;
  }

  /** Returns whether something is still animating. */
  draw({ state, pane, projection, ground, groundChanged, waits, nowMs }: PaneFrame): boolean {
    const { player } = pane;
    const { closeUp } = projection;
    const touched = this.touchedSinceLastFrame(player?.listener);
    const growing = this.growth.sizes(closeUp && !state.reducedMotion ? touched : null, nowMs);
    const picture = pictureOf(state, pane, projection, ground, growing);
    const sameGround =
      !groundChanged && this.painted?.inputs[0] === ground && this.painted.projection.showsSameBlocks(projection);
    const same = this.showsSameAsBefore(picture);
    // Fog may have lifted anywhere.
    const stale = !same || groundChanged || this.owesRepaint || pane.visible !== undefined;
    const settled = this.sprouts.settle(picture, nowMs);
    this.owesRepaint = waits && sameGround && player !== null && (stale || !touched);
    this.container.visible = true;
    if (closeUp) {
      if (stale && picture.garden) this.sprouts.look(picture, same && !state.reducedMotion && !pane.visible, nowMs);
      if (stale || settled) this.map.paintGround(picture, this.sprouts.bornAt);
      this.map.paintChips(picture);
    } else if (!this.owesRepaint) {
      this.map.paintBlocks(picture, stale ? null : touched);
    }
    this.map.place(picture);

    const counting = isCounting(picture);
    this.shapes.begin(projection.clip);
    this.sprouts.draw(this.shapes, picture, nowMs);
    drawOverlay(this.shapes, picture);
    this.shapes.end();
    return this.owesRepaint || counting || growing.size > 0 || this.sprouts.bornAt.size > 0;
  }

  private showsSameAsBefore({ state, pane, projection, ground, shading, tiles }: Picture): boolean {
    const { player, visible, onlyState } = pane;
    const before = this.painted;
    const drawn = player?.search.drawn ?? 0;
    const inputs: unknown[] = [ground, visible];
    // Small cells share their texture with the search.
    if (!projection.closeUp)
      inputs.push(
        player,
        player?.summary?.highestCost,
        state.display.shading,
        shading?.reachable,
        onlyState,
        tiles,
        isPlotted(projection, drawn) && drawn,
      );
    this.painted = { projection, inputs };
    return (
      before?.projection.showsSameBlocks(projection) === true &&
      inputs.every((input, at) => input === before.inputs[at])
    );
  }

  /** Null if any cell may have changed. */
  private touchedSinceLastFrame(listener: OperationListener | undefined): number[] | null {
    const before = this.heard;
    this.heard = { listener, position: listener?.touched.count ?? 0 };
    if (listener !== before.listener) return null;
    return listener ? listener.touched.since(before.position) : [];
  }
}

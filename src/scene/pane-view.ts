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
  /** How long a frame may spend on repainting the whole of a large search. */
  readonly budgetMs: number;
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
  private paintedFor: SceneState | null = null;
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
  draw(frame: PaneFrame): boolean {
    const { state, pane, projection, ground, nowMs } = frame;
    const { map } = this;
    const isGradual = this.isGradual(frame);
    // The search runs on between frames. It is not followed until the repaint is over and there is a new state to show.
    const resumes = isGradual && (map.isRepainting || state === this.paintedFor);
    const touched = resumes ? null : this.touchedSinceLastFrame(pane.player?.listener);
    const growing = this.growth.sizes(projection.closeUp && !state.reducedMotion ? touched : null, nowMs);
    const picture = pictureOf(state, pane, projection, ground, growing);
    this.container.visible = true;
    if (!resumes) this.paint(frame, picture, touched);
    if (map.isRepainting) map.repaint(picture, isGradual ? frame.budgetMs : Infinity);
    map.place(picture);

    const counting = isCounting(picture);
    this.shapes.begin(projection.clip);
    this.sprouts.draw(this.shapes, picture, nowMs);
    drawOverlay(this.shapes, picture);
    this.shapes.end();
    const isBehind = map.isRepainting || state !== this.paintedFor;
    return isBehind || counting || growing.size > 0 || this.sprouts.bornAt.size > 0;
  }

  /** Whether a repaint may take several frames: it is a slow one, and the old picture still fits the view and the map. */
  private isGradual({ pane: { player }, projection, ground, groundChanged }: PaneFrame): boolean {
    const { painted } = this;
    const isSlow = !projection.closeUp && player !== null && (projection.stride > 1 || player.search.states !== null);
    return isSlow && !groundChanged && painted?.inputs[0] === ground && painted.projection.showsSameBlocks(projection);
  }

  private paint({ groundChanged, nowMs }: PaneFrame, picture: Picture, touched: number[] | null): void {
    const { state, pane } = picture;
    const same = this.showsSameAsBefore(picture);
    // Fog may have lifted anywhere.
    const stale = !same || groundChanged || pane.visible !== undefined || this.map.isRepainting;
    const settled = this.sprouts.settle(picture, nowMs);
    this.paintedFor = state;
    if (picture.projection.closeUp) {
      if (stale && picture.garden) this.sprouts.look(picture, same && !state.reducedMotion && !pane.visible, nowMs);
      if (stale || settled) this.map.paintGround(picture, this.sprouts.bornAt);
      this.map.paintChips(picture);
    } else if (stale || !touched) this.map.beginRepaint();
    else this.map.paintBlocks(picture, touched);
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

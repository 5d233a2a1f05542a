import { batch, signal } from '@preact/signals';
import { clamp, type Point, type Rect, type Size } from '../../grid/map.ts';

/** Room around a fitted map, where its edges can be grabbed. */
export const MARGIN = 8;
/** In CSS pixels: the room that rulers take above a fitted map and to its left. */
export const RULER = 18;
/** In CSS pixels: the radius that markers keep when cells are smaller. */
export const SMALLEST_MARKER = 7;
const LARGEST_CELL = 160;
const LARGEST_FITTED_CELL = 88;
/** This much of the map always stays in the pane. */
const KEPT_IN_VIEW = 40;

/** In CSS pixels: the size of a cell, and where the map's top left corner lies in a pane. */
export interface View {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

/** Where things lie on the stage, in CSS pixels. */
export interface StageLayout {
  readonly stage: Size;
  readonly viewports: readonly Rect[];
  readonly pixelRatio: number;
}

export function fittedScale(pane: Size, map: Size): number {
  const across = Math.max(1, pane.width - 2 * MARGIN) / map.width;
  const down = Math.max(1, pane.height - 2 * MARGIN) / map.height;
  return Math.min(across, down, LARGEST_FITTED_CELL);
}

/** The one view that all panes share. It keeps the map fitted until the user pans or zooms. */
export class Camera {
  readonly view = signal<View>({ scale: 1, left: 0, top: 0 });
  readonly layout = signal<StageLayout>({ stage: { width: 0, height: 0 }, viewports: [], pixelRatio: 1 });
  private pane: Size = { width: 1, height: 1 };
  private map: Size = { width: 1, height: 1 };
  private pixelRatio = 1;
  private fitted = true;
  private rulers = 0;

  setLayout(layout: StageLayout): void {
    batch(() => {
      this.layout.value = layout;
      if (layout.viewports.length > 0) this.setPane(layout.viewports[0], layout.pixelRatio);
    });
  }

  setPane(pane: Size, pixelRatio: number): void {
    const before = this.pane;
    this.pane = pane;
    this.pixelRatio = pixelRatio;
    if (this.fitted) this.fit();
    else this.panBy((pane.width - before.width) / 2, (pane.height - before.height) / 2);
  }

  setMap({ width, height }: Size): void {
    if (width === this.map.width && height === this.map.height) return;
    this.map = { width, height };
    this.fit();
  }

  /** Leaves room for rulers beside a fitted map, or takes it back. */
  setRulers(shown: boolean): void {
    this.rulers = shown ? RULER : 0;
    if (this.fitted) this.fit();
  }

  fit(): void {
    const { pane, map, pixelRatio, rulers } = this;
    const exact = fittedScale({ width: pane.width - rulers, height: pane.height - rulers }, map);
    // Whole device pixels keep the grid even; on small cells, rounding would waste too much of the pane.
    const scale = exact >= 12 ? Math.floor(exact * pixelRatio) / pixelRatio : exact;
    this.fitted = true;
    this.view.value = {
      scale,
      left: (pane.width + rulers - map.width * scale) / 2,
      top: (pane.height + rulers - map.height * scale) / 2,
    };
  }

  panBy(across: number, down: number): void {
    const { scale, left, top } = this.view.peek();
    this.place(scale, left + across, top + down);
  }

  /** The map point under `anchor`, a position in the pane, stays there. */
  zoomBy(factor: number, anchor: Point = [this.pane.width / 2, this.pane.height / 2]): void {
    const [x, y] = this.toMap(anchor);
    const scale = clamp(this.view.peek().scale * factor, fittedScale(this.pane, this.map) / 4, LARGEST_CELL);
    this.place(scale, anchor[0] - x * scale, anchor[1] - y * scale);
  }

  /** Pans just enough to show a cell. */
  reveal([x, y]: Point): void {
    const { scale, left, top } = this.view.peek();
    const shift = (edge: number, side: number): number => clamp(edge, 0, side - scale) - edge;
    const across = shift(left + x * scale, this.pane.width);
    const down = shift(top + y * scale, this.pane.height);
    if (across !== 0 || down !== 0) this.panBy(across, down);
  }

  /** From a position in a pane to fractional cells. */
  toMap([x, y]: Point): Point {
    const { scale, left, top } = this.view.peek();
    return [(x - left) / scale, (y - top) / scale];
  }

  cellAt(at: Point): Point {
    const [x, y] = this.toMap(at);
    return [Math.floor(x), Math.floor(y)];
  }

  private place(scale: number, left: number, top: number): void {
    const keep = (edge: number, cells: number, side: number): number => {
      const kept = Math.min(KEPT_IN_VIEW, cells * scale);
      return clamp(edge, kept - cells * scale, side - kept);
    };
    this.fitted = false;
    this.view.value = {
      scale,
      left: keep(left, this.map.width, this.pane.width),
      top: keep(top, this.map.height, this.pane.height),
    };
  }
}

import type { Point } from '../grid/map.ts';
import { type Colour, WHITE } from '../paint/colour.ts';
import type { Projection } from './projection.ts';
import type { Surface } from './surface.ts';

/** In CSS pixels: however far out the view is, a route is this thick. */
const THINNEST_ROUTE = 2.5;
/** In cells: how far a route that comes back on itself keeps to the right. */
const LANE = 0.17;
const ARC_PIECES = 14;
/** In CSS pixels: from far out, a knight's jump is one short line. */
const SHORTEST_ARC_PIECE = 2;

export interface Stroke {
  readonly colour: Colour;
  /** A share of the cell size. */
  readonly thickness: number;
  /** Moves the line down and right, by a share of its thickness, so that routes sharing cells lie side by side. */
  readonly shift?: number;
  /** Moves it likewise, in cells, to the middle of a large unit. */
  readonly inset?: number;
  /** A white edge, to stand out on any ground. */
  readonly halo?: boolean;
  /** For a route that passes a cell twice: out and back then lie apart, with arrowheads. */
  readonly keepsRight?: boolean;
  /** For a route of straight lines, none of which is a jump. */
  readonly anyAngle?: boolean;
}

/** The line of a route, on which places count from 0 and may be fractional. A jump is an arc. */
export class RouteLine {
  private readonly at: Projection;
  private readonly cellAt: (place: number) => number;
  private readonly steps: number;
  private readonly stroke: Stroke;
  private readonly thickness: number;
  private readonly shift: number;

  constructor(at: Projection, cellAt: (place: number) => number, steps: number, stroke: Stroke) {
    this.at = at;
    this.cellAt = cellAt;
    this.steps = steps;
    this.stroke = stroke;
    this.thickness = Math.max(
      THINNEST_ROUTE * at.pixelRatio,
      at.scale * Math.min(stroke.thickness, stroke.keepsRight ? 0.115 : 1),
    );
    this.shift = (stroke.shift ?? 0) * this.thickness + (stroke.inset ?? 0) * at.scale;
  }

  /** Whether the step from a place goes further than to a neighbour. */
  jumpsFrom(place: number): boolean {
    const [across, down] = this.stepFrom(place);
    return !this.stroke.anyAngle && (Math.abs(across) > 1 || Math.abs(down) > 1);
  }

  /** With `centred`, the point does not keep right. */
  pointAt(place: number, centred = false): Point {
    const whole = Math.floor(place);
    const [x, y] = this.corner(whole, centred);
    if (place === whole) return [x, y];
    const [nextX, nextY] = this.corner(whole + 1, centred);
    const [across, down, share] = [nextX - x, nextY - y, place - whole];
    // An arc bows upwards, or to one side if it is upright.
    const bow = this.jumpsFrom(whole) ? (across < 0 ? -0.7 : 0.7) * share * (1 - share) : 0;
    return [x + across * share + down * bow, y + down * share - across * bow];
  }

  /** Solid up to the place `walked`, and dotted from there on. */
  draw(surface: Surface, walked: number = this.steps): void {
    const { at, thickness, steps } = this;
    const { colour, halo, keepsRight } = this.stroke;
    const [done, left] = [this.trace(0, walked), this.trace(walked, steps)];
    const stroke = (lines: number[], width: number, ink: Colour): void => {
      for (let index = 0; index < lines.length; index += 4)
        surface.line(lines[index], lines[index + 1], lines[index + 2], lines[index + 3], width, ink);
    };
    for (const lines of halo ? [left, done] : [])
      stroke(lines, thickness + Math.max(2 * at.pixelRatio, thickness * 0.75), WHITE);
    // Among small cells, dots would run together at every bend.
    if (at.closeUp) this.dot(surface, left);
    else stroke(left, thickness * 0.4, colour);
    stroke(done, thickness, colour);
    for (let place = 0; at.closeUp && place + 1 <= walked; place++) {
      if (at.blockOf(this.cellAt(place + 1)) < 0) continue;
      if (this.jumpsFrom(place)) surface.disc(...this.pointAt(place + 1), thickness * 1.15, colour);
      if (this.jumpsFrom(place) || (keepsRight && place % 3 === 1)) this.arrowhead(surface, place + 0.55);
    }
  }

  private stepFrom(place: number): Point {
    const { width } = this.at.map;
    if (place < 0 || place >= this.steps) return [0, 0];
    const [from, to] = [this.cellAt(place), this.cellAt(place + 1)];
    return [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  }

  private corner(place: number, centred: boolean): Point {
    const { at, shift } = this;
    const cell = this.cellAt(place);
    const [x, y] = [at.centreX(cell) + shift, at.centreY(cell) + shift];
    if (centred || !this.stroke.keepsRight || this.jumpsFrom(place) || this.jumpsFrom(place - 1)) return [x, y];
    const [[inX, inY], [outX, outY]] = [this.stepFrom(place - 1), this.stepFrom(place)];
    return [x - Math.sign(inY + outY) * LANE * at.scale, y + Math.sign(inX + outX) * LANE * at.scale];
  }

  /** Segments, four numbers each. Straight runs, and bends smaller than a pixel or two, are merged. */
  private trace(from: number, to: number): number[] {
    const { at, cellAt, steps } = this;
    const lines: number[] = [];
    const shortest = at.closeUp ? 0 : 1.5 * at.pixelRatio * Math.max(1, Math.sqrt(steps / 50_000));
    const merges = !this.stroke.keepsRight && at.map.width > 2;
    let last: Point | null = null;
    let first = from;
    const lineTo = (place: number, least: number): void => {
      const point = this.pointAt(place);
      last ??= this.pointAt(first);
      if (Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) < least) return;
      lines.push(last[0], last[1], point[0], point[1]);
      last = point;
    };
    for (let place = Math.floor(from); place < to && from < to; place++) {
      const cell = cellAt(place);
      const next = cellAt(place + 1);
      if (this.stroke.anyAngle) {
        lineTo(Math.min(to, place + 1), 0);
      } else if (Math.abs(next - cell) !== at.map.width && this.jumpsFrom(place)) {
        const length = (Math.hypot(...this.stepFrom(place)) * at.scale) / at.pixelRatio;
        const pieces = Math.min(ARC_PIECES, Math.ceil(length / SHORTEST_ARC_PIECE));
        for (let piece = 0; piece <= pieces; piece++)
          lineTo(Math.min(to, Math.max(from, place + piece / pieces)), 0.01);
      } else if (!at.inVisibleRows(cell) && !at.inVisibleRows(next)) {
        last = null;
        first = place + 1;
      } else if (place + 1 >= to || !at.inVisibleRows(next)) {
        lineTo(Math.min(to, place + 1), 0);
      } else if (!merges || next - cell !== cellAt(place + 2) - next) {
        lineTo(place + 1, shortest);
      }
    }
    return lines;
  }

  /** Measured from the end, so that the dots stay put as the walker passes them. */
  private dot(surface: Surface, lines: readonly number[]): void {
    const { at, thickness } = this;
    const spacing = at.scale / Math.max(1, Math.round(at.scale / (1.9 * thickness)));
    let along = 0;
    for (let index = lines.length - 4; index >= 0; index -= 4) {
      const [x0, y0, x1, y1] = lines.slice(index, index + 4);
      const length = Math.hypot(x1 - x0, y1 - y0);
      for (; along < length; along += spacing)
        surface.disc(
          x1 + ((x0 - x1) * along) / length,
          y1 + ((y0 - y1) * along) / length,
          thickness * 0.52,
          this.stroke.colour,
        );
      along -= length;
    }
  }

  private arrowhead(surface: Surface, place: number): void {
    const [[fromX, fromY], [x, y]] = [this.pointAt(place), this.pointAt(place + 0.02)];
    const [angle, reach] = [Math.atan2(y - fromY, x - fromX), this.thickness * 1.8];
    for (const turn of [-0.75, 0.75])
      surface.line(
        x,
        y,
        x - Math.cos(angle + turn) * reach,
        y - Math.sin(angle + turn) * reach,
        this.thickness * 0.7,
        this.stroke.colour,
      );
  }
}

export function drawRoute(
  surface: Surface,
  at: Projection,
  cells: ArrayLike<number>,
  stroke: Stroke,
  dotted = false,
): void {
  new RouteLine(at, (place) => cells[place], cells.length - 1, stroke).draw(surface, dotted ? 0 : undefined);
}

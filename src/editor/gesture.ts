import { type Point, samePoint, type TileFace } from '../grid/map.ts';
import type { Edit } from './edit.ts';

export interface ToolSettings {
  /** `WALL` or a weight. */
  readonly value: number;
  /** Laid in place of `value`. */
  readonly tile?: TileFace | null;
  readonly size: number;
  /** The right button, or a stylus turned over: lay floor and remove tiles, whatever the value. */
  readonly erase: boolean;
  /** Hears what the eyedropper finds. */
  pick(value: number, tile: TileFace | null): void;
}

/** One press, drag and release. Once it has ended, or another edit has cancelled it, every call does nothing. */
export interface Gesture {
  /** Points are whole cells, and may lie far off the map. */
  move(to: Point): void;
  end(): void;
  cancel(): void;
}

/** A gesture that calls `visit` where it is pressed and again in each cell it moves to, with the cell before. */
export function gestureOf(edit: Edit, at: Point, visit: (to: Point, from: Point) => void): Gesture {
  let last = at;
  edit.preview(() => visit(at, at));
  return {
    move(to: Point): void {
      const from = last;
      last = to;
      if (!samePoint(from, to)) edit.preview(() => visit(to, from));
    },
    end: () => edit.commit(),
    cancel: () => edit.cancel(),
  };
}

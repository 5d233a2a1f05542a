import type { Point } from '../../grid/map.ts';

/** A pointer in a pane. Positions are in CSS pixels from the top left of that pane's viewport. */
export interface PanePointer {
  readonly pane: number;
  readonly at: Point;
  readonly device: 'mouse' | 'pen' | 'touch';
}

export type PointerButton = 'main' | 'erase' | 'pan';

/** What a press is doing. Positions are within the pane where it began. */
export interface Drag {
  /** Whether it wants every position since the last frame, so that a fast curve stays a curve. */
  readonly freehand?: boolean;
  move(at: Point): void;
  end(at: Point): void;
  cancel(): void;
}

/** One mode at a time owns the pointer and the keys. Pinching and the wheel always move the camera. */
export interface Mode {
  press(pointer: PanePointer, button: PointerButton): Drag | null;
  /** Returns the CSS cursor to show. */
  point(pointer: PanePointer | null): string;
  /** An arrow key in a pane. */
  move(step: Point, shift: boolean): void;
  /** Enter in a pane. */
  enter(shift: boolean): void;
  /** Shift was let go, or the pane lost the focus. */
  endKeyDrag(): void;
  /** Returns whether the shortcut means anything here. */
  shortcut(name: string): boolean;
}

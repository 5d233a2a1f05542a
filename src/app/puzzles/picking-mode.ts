import { cellAt, clamp, contains, type Point, samePoint } from '../../grid/map.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import type { Drag, Mode, PanePointer, PointerButton } from '../modes/mode.ts';
import type { Camera } from '../state/camera.ts';
import type { Session } from './session.ts';

export interface ModeParts {
  readonly session: Session;
  readonly camera: Camera;
  /** Pans, and takes the shortcuts that the puzzle has no use for. */
  readonly viewing: Mode;
  shortcut(name: string): boolean;
}

/** Picks cells by pointer or with a cursor, for Predict and Build. */
export class PickingMode implements Mode {
  protected readonly parts: ModeParts;

  constructor(parts: ModeParts) {
    this.parts = parts;
  }

  /** Where the cursor first appears. */
  protected get home(): Point {
    return this.parts.session.game.puzzle.map.start as Point;
  }

  /** A press picks only if it ends on its own cell, so that a slip can be drawn away. */
  press(pointer: PanePointer, button: PointerButton): Drag | null {
    const { camera, viewing, session } = this.parts;
    if (button !== 'main') return viewing.press(pointer, 'pan');
    const cell = camera.cellAt(pointer.at);
    session.cursor.value = null;
    return { move(): void {}, end: (at) => samePoint(camera.cellAt(at), cell) && this.pick(cell), cancel(): void {} };
  }

  point(pointer: PanePointer | null): string {
    const { camera, session } = this.parts;
    return pointer && contains(session.game.puzzle.map, camera.cellAt(pointer.at)) ? 'pointer' : '';
  }

  move([across, down]: Point, _shift: boolean): void {
    const { session, camera } = this.parts;
    const [{ width, height }, [x, y]] = [session.game.puzzle.map, session.cursor.value ?? this.home];
    session.cursor.value = [clamp(x + across, 0, width - 1), clamp(y + down, 0, height - 1)];
    camera.reveal(session.cursor.value);
  }

  enter(): void {
    const { cursor } = this.parts.session;
    if (cursor.value) this.pick(cursor.value);
    else cursor.value = this.home;
  }

  endKeyDrag(): void {}

  shortcut(name: string): boolean {
    return this.parts.shortcut(name);
  }

  protected pick(point: Point): void {
    const { session } = this.parts;
    const { game } = session;
    const cell = cellAt(game.puzzle.map, point);
    if (!contains(game.puzzle.map, point) || session.play([cell])) return;
    if (game instanceof BuildGame) session.remark.value = { kind: game.canPaint(cell) ? 'noPaintLeft' : 'notFloor' };
    else if (!game.done) session.remark.value = { kind: 'notWaiting' };
  }
}

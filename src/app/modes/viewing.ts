import { clampPoint } from '../../editor/markers.ts';
import { type Point, samePoint } from '../../grid/map.ts';
import type { Commands } from '../commands.ts';
import type { Camera } from '../state/camera.ts';
import type { CellFocus } from '../state/cell-focus.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Drag, Mode, PanePointer, PointerButton } from './mode.ts';

/** In CSS pixels: a press that moves less than this is a click. */
const CLICK_SLOP = 5;

export interface ViewingParts {
  readonly camera: Camera;
  readonly editing: EditorState;
  readonly focus: CellFocus;
  readonly commands: Commands;
}

/** Pans, picks cells and plays, but changes nothing. An embed has only this mode. */
export class ViewingMode implements Mode {
  protected readonly parts: ViewingParts;

  constructor(parts: ViewingParts) {
    this.parts = parts;
  }

  /** Where the keyboard acts. */
  protected get keyCell(): Point {
    const { focus, editing } = this.parts;
    return focus.cursor.value ?? focus.hover.value ?? editing.map.start ?? [0, 0];
  }

  press({ at: from }: PanePointer, _button: PointerButton): Drag | null {
    const { camera, focus } = this.parts;
    let last = from;
    const isClick = (at: Point): boolean => last === from && Math.hypot(at[0] - from[0], at[1] - from[1]) < CLICK_SLOP;
    return {
      move(at): void {
        if (isClick(at)) return;
        camera.panBy(at[0] - last[0], at[1] - last[1]);
        last = at;
      },
      end(at): void {
        if (isClick(at)) focus.pick(samePoint(camera.cellAt(at), focus.cursor.value) ? null : camera.cellAt(at));
      },
      cancel(): void {},
    };
  }

  point(pointer: PanePointer | null): string {
    const { camera, focus } = this.parts;
    focus.pointAt(pointer && pointer.device !== 'touch' ? camera.cellAt(pointer.at) : null, pointer?.pane);
    return pointer ? 'grab' : '';
  }

  move([across, down]: Point, _shift: boolean): void {
    const [x, y] = this.keyCell;
    this.placeCursor(clampPoint(this.parts.editing.map, [x + across, y + down]));
  }

  enter(_shift: boolean): void {}

  endKeyDrag(): void {}

  shortcut(name: string): boolean {
    return this.parts.commands.runShortcut(name, ['playback', 'view']);
  }

  protected placeCursor(cell: Point): void {
    const { focus, camera } = this.parts;
    focus.pointAt(null);
    focus.pick(cell);
    camera.reveal(cell);
  }
}

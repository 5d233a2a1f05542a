import { markerAt, markerNear } from '../../editor/markers.ts';
import { TOOLS, type ToolId } from '../../editor/tools.ts';
import { type Point, samePoint } from '../../grid/map.ts';
import { MARGIN, SMALLEST_MARKER } from '../state/camera.ts';
import { draggedBounds, type Edges, edgesAt } from './edges.ts';
import type { Drag, PanePointer, PointerButton } from './mode.ts';
import { ViewingMode } from './viewing.ts';

/** By the edges held, down and then across. */
const RESIZE_CURSORS = ['nwse', 'ns', 'nesw', 'ew', 'ew', 'ew', 'nesw', 'ns', 'nwse'];

/** Uses the tool in hand, by pointer or by keyboard. */
export class EditingMode extends ViewingMode {
  private draggingByKeys = false;

  override press(pointer: PanePointer, button: PointerButton): Drag | null {
    const erase = button === 'erase';
    if (button === 'pan' || (this.parts.editing.tool.value === 'hand' && !erase)) return super.press(pointer, button);
    const edges = erase || this.isOnMarker(pointer.at) ? null : this.edgesNear(pointer);
    return edges ? this.resizeDrag(edges, pointer.at) : this.toolDrag(pointer.at, erase);
  }

  override point(pointer: PanePointer | null): string {
    const cursor = super.point(pointer);
    if (!pointer || this.parts.editing.tool.value === 'hand') return cursor;
    if (this.isOnMarker(pointer.at)) return 'move';
    const edges = this.edgesNear(pointer);
    return edges ? `${RESIZE_CURSORS[3 * edges[1] + edges[0] + 4]}-resize` : 'crosshair';
  }

  override move(step: Point, shift: boolean): void {
    const { editing } = this.parts;
    if (shift && !this.draggingByKeys) editing.press(this.keyCell, false);
    this.draggingByKeys ||= shift;
    super.move(step, shift);
    if (this.draggingByKeys) editing.drag(this.keyCell);
  }

  override enter(shift: boolean): void {
    const [{ editing }, cell] = [this.parts, this.keyCell];
    editing.press(cell, shift);
    editing.release();
    this.placeCursor(cell);
  }

  override endKeyDrag(): void {
    if (this.draggingByKeys) this.parts.editing.release();
    this.draggingByKeys = false;
  }

  override shortcut(name: string): boolean {
    const { editing, commands } = this.parts;
    const tool = (Object.keys(TOOLS) as ToolId[]).find((id) => TOOLS[id].shortcut === name);
    if (tool) editing.chooseTool(tool);
    else if (/^\d$/.test(name)) editing.chooseValue(Number(name));
    else return super.shortcut(name) || commands.runShortcut(name, ['editing', 'general']);
    return true;
  }

  /** A mouse shows by its cursor that an edge is in reach. A finger or pen must take the grip drawn at the corner. */
  private edgesNear({ at, device }: PanePointer): Edges | null {
    const { editing, camera } = this.parts;
    const edges = edgesAt(editing.map, camera.toMap(at), MARGIN / camera.view.value.scale);
    return device === 'mouse' || edges?.every((edge) => edge === 1) ? edges : null;
  }

  /** A marker's disc, with its rim, may cover many cells. A tool that takes hold of markers does so anywhere on it. */
  private targetAt(at: Point, erase: boolean): Point {
    const { editing, camera } = this.parts;
    const tool = editing.tool.value;
    const takesMarkers = tool === 'start' || tool === 'goal' || !(erase || tool === 'select' || tool === 'eyedropper');
    const reach = (SMALLEST_MARKER + 1) / camera.view.value.scale;
    return (takesMarkers && markerNear(editing.map, camera.toMap(at), reach)) || camera.cellAt(at);
  }

  private isOnMarker(at: Point): boolean {
    return markerAt(this.parts.editing.map, this.targetAt(at, false)) >= 0;
  }

  /** The press counts as one on its target until the pointer leaves the cell it began in. */
  private toolDrag(from: Point, erase: boolean): Drag {
    const { editing, camera, focus } = this.parts;
    const first = camera.cellAt(from);
    let moved = false;
    focus.pick(null);
    editing.press(this.targetAt(from, erase), erase);
    return {
      freehand: editing.tool.value === 'brush' || editing.tool.value === 'eraser',
      move(at): void {
        moved ||= !samePoint(camera.cellAt(at), first);
        if (moved) editing.drag(camera.cellAt(at));
      },
      end: () => editing.release(),
      cancel: () => editing.cancel(),
    };
  }

  private resizeDrag(edges: Edges, from: Point): Drag {
    const { editing, camera } = this.parts;
    const { resizing } = editing;
    resizing.value = draggedBounds(editing.map, edges, [0, 0]);
    return {
      move([x, y]): void {
        const { scale } = camera.view.value;
        resizing.value &&= draggedBounds(editing.map, edges, [(x - from[0]) / scale, (y - from[1]) / scale]);
      },
      end(): void {
        const bounds = resizing.value;
        resizing.value = null;
        if (bounds) editing.editor.resize(bounds.width, bounds.height, [0 - bounds.x, 0 - bounds.y]);
      },
      cancel(): void {
        resizing.value = null;
      },
    };
  }
}

import { batch, signal } from '@preact/signals-core';
import { type Change, Editor } from '../../editor/editor.ts';
import { deselect } from '../../editor/selection.ts';
import { type Gesture, TOOLS, type ToolId } from '../../editor/tools.ts';
import { clamp, contains, createMap, type GridMap, type Point, type Rect, WALL } from '../../grid/map.ts';
import { wholeOf } from '../../grid/rect.ts';
import { newSaveRecord, type Origin } from '../storage/save-record.ts';
import type { Carving } from './carving.ts';

export const LARGEST_BRUSH = 99;
/** The tools that lay down the chosen wall or weight. */
const PAINTING_TOOLS: readonly ToolId[] = ['brush', 'line', 'rectangle', 'filled-rectangle', 'fill'];
const SIZED_TOOLS: readonly ToolId[] = ['brush', 'eraser', 'line', 'rectangle'];
/** Changes wait here for the scene; past this many, the whole map counts as changed. */
const MOST_CHANGED_REGIONS = 512;

interface EditorListener {
  /** After every change, previews included. */
  changed(change: Change): void;
  gestureBegan(): void;
  gestureEnded(cancelled: boolean): void;
}

/** The map being edited, the tool in hand, and where it is pointing. */
export class EditorState {
  editor: Editor<Origin>;
  /** Counts the editor's changes. */
  readonly revision = signal(0);
  readonly tool = signal<ToolId>('brush');
  /** `WALL` or a weight. */
  readonly value = signal(WALL);
  readonly brushSize = signal(1);
  /** The cell under the pointer, or that a queue entry names. */
  readonly hover = signal<Point | null>(null);
  /** The cell picked with the keyboard or the hand tool. */
  readonly cursor = signal<Point | null>(null);
  /** The bounds that an edge drag would give the map. */
  readonly resizing = signal<Rect | null>(null);
  carving: Carving | null = null;
  private gesture: Gesture | null = null;
  private askingForMarkers = false;
  private changedCells: Rect[] = [];
  private readonly listener: EditorListener;

  constructor(listener: EditorListener) {
    this.listener = listener;
    const recipe = { generator: 'marsh', seed: '', settings: {} };
    this.editor = this.createEditor(createMap(1, 1), { saveRecord: newSaveRecord(''), recipe, pristineVersion: null });
  }

  get map(): GridMap {
    return this.editor.map;
  }

  get origin(): Origin {
    return this.editor.extra;
  }

  get untouched(): boolean {
    return this.origin.pristineVersion === this.editor.cellsVersion;
  }

  /** Whether a gesture is under way. */
  get busy(): boolean {
    return this.gesture !== null;
  }

  get inspected(): Point | null {
    return this.hover.value ?? this.cursor.value;
  }

  /** The side of the square that the tool would touch. */
  get footprint(): number {
    return SIZED_TOOLS.includes(this.tool.value) ? this.brushSize.value : 1;
  }

  /** Starts afresh on a map, with nothing to undo. */
  reset(map: GridMap, origin: Origin): void {
    this.editor = this.createEditor(map, origin);
    this.changed({ cells: null, replaced: true, markers: true, rules: true });
  }

  chooseTool(tool: ToolId): void {
    this.cancel();
    if (tool !== 'select' && tool !== 'hand') deselect(this.editor);
    this.tool.value = tool;
  }

  /** Hands over the tool for a start or goal that the map lacks, and the brush once it has both. */
  askForMarkers(): void {
    const { start, goals } = this.map;
    const wanted = start ? goals.length === 0 && 'goal' : 'start';
    if (wanted || this.askingForMarkers) this.chooseTool(wanted || 'brush');
    this.askingForMarkers = wanted !== false;
  }

  chooseValue(value: number): void {
    this.value.value = value;
    if (!PAINTING_TOOLS.includes(this.tool.peek())) this.chooseTool('brush');
  }

  setBrushSize(size: number): void {
    this.brushSize.value = clamp(Math.round(size) || 1, 1, LARGEST_BRUSH);
  }

  pointAt(cell: Point | null): void {
    const onMap = cell && contains(this.map, cell) ? cell : null;
    if (String(onMap) !== String(this.hover.peek())) this.hover.value = onMap;
  }

  press(cell: Point, erase: boolean): void {
    this.release();
    const tool = erase && this.tool.peek() === 'hand' ? 'eraser' : this.tool.peek();
    const pick = (value: number): void => {
      this.value.value = value;
    };
    this.listener.gestureBegan();
    // The first cell is painted inside `begin`, and must already count as part of a gesture.
    this.gesture = IDLE_GESTURE;
    this.gesture =
      TOOLS[tool].begin(this.editor, cell, { value: this.value.peek(), size: this.brushSize.peek(), erase, pick }) ??
      IDLE_GESTURE;
  }

  drag(cell: Point): void {
    this.gesture?.move(cell);
  }

  release(): void {
    this.finish(false);
  }

  cancel(): void {
    this.finish(true);
  }

  noteChangedCells(cells: Rect): void {
    if (this.changedCells.push(cells) <= MOST_CHANGED_REGIONS) return;
    this.changedCells = [wholeOf(this.map)];
  }

  takeChangedCells(): Rect[] {
    return this.changedCells.splice(0);
  }

  private finish(cancelled: boolean): void {
    const { gesture } = this;
    if (!gesture) return;
    if (cancelled) gesture.cancel();
    else gesture.end();
    this.gesture = null;
    if (this.askingForMarkers && (this.tool.peek() === 'start' || this.tool.peek() === 'goal')) this.askForMarkers();
    this.listener.gestureEnded(cancelled);
  }

  private createEditor(map: GridMap, origin: Origin): Editor<Origin> {
    return new Editor(map, origin, (change) => this.changed(change));
  }

  private changed(change: Change): void {
    batch(() => {
      this.carving = null;
      if (change.replaced) {
        this.changedCells = [];
        for (const point of [this.hover, this.cursor]) {
          if (point.value && !contains(this.map, point.value)) point.value = null;
        }
      } else if (change.cells) this.noteChangedCells(change.cells);
      this.revision.value++;
      this.listener.changed(change);
    });
  }
}

const IDLE_GESTURE: Gesture = { move(): void {}, end(): void {}, cancel(): void {} };

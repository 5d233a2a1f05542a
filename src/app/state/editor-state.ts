import { batch, computed, signal } from '@preact/signals';
import { ChangeLog } from '../../base/change-log.ts';
import type { Message } from '../../base/message.ts';
import { Editor } from '../../editor/editor.ts';
import type { Gesture } from '../../editor/gesture.ts';
import { deselect } from '../../editor/selection.ts';
import type { Change } from '../../editor/state.ts';
import { TOOLS, type ToolId } from '../../editor/tools.ts';
import {
  clamp,
  createMap,
  type GridMap,
  type Point,
  type Rect,
  type Rules,
  type TileFace,
  WALL,
} from '../../grid/map.ts';
import { wholeOf } from '../../grid/rect.ts';
import { mergeRules } from '../../grid/rules.ts';
import { saveRecordOf } from '../storage/save-record.ts';
import { fingerprintOf, type MapFingerprint, type MapOrigin, sameFingerprint } from './fingerprint.ts';

export const LARGEST_BRUSH = 99;
/** The tools that lay down the chosen wall, weight or tile. */
const PAINTING_TOOLS: readonly ToolId[] = ['brush', 'line', 'rectangle', 'filled-rectangle', 'fill'];
const SIZED_TOOLS: readonly ToolId[] = ['brush', 'eraser', 'line', 'rectangle'];
/** A picture that is more than this many changes behind is drawn again whole. */
const MOST_CHANGED_REGIONS = 512;

/** The map being edited and the tool in hand. The editor changes its map in place; the getters here are its signals. */
export class EditorState {
  readonly tool = signal<ToolId>('brush');
  /** `WALL` or a weight. */
  readonly value = signal(WALL);
  /** What the painting tools lay in place of `value`. */
  readonly tile = signal<TileFace | null>(null);
  readonly brushSize = signal(1);
  /** The bounds that an edge drag would give the map. */
  readonly resizing = signal<Rect | null>(null);
  /** Whether a gesture is under way, so that the cells may hold a preview. */
  readonly busy = signal(false);
  /** False until the first map is on show. */
  readonly ready = signal(false);
  /** These rise when the map becomes another, when its cells, tiles or rules change, and when its markers move. */
  readonly versions = { map: signal(0), grid: signal(0), markers: signal(0) };
  readonly changedCells = new ChangeLog<Rect>(MOST_CHANGED_REGIONS);
  /** The map as it last came to rest. It is another object only if the map differs. */
  readonly fingerprint = computed((): MapFingerprint => {
    if (!this.busy.value && this.changedSinceRest) this.atRest = fingerprintOf(this.editor);
    return this.atRest;
  });
  private readonly revision = signal(0);
  private current = this.createEditor(createMap(1, 1), {
    saveRecord: saveRecordOf({}),
    recipe: { generator: 'marsh', seed: '', settings: {} },
    pristineVersion: null,
  });
  private atRest = fingerprintOf(this.current);
  private gesture: Gesture | null = null;
  private askingForMarkers = false;
  private readonly onRefusal: (reason: Message) => void;

  constructor(onRefusal: (reason: Message) => void = () => {}) {
    this.onRefusal = onRefusal;
  }

  get editor(): Editor<MapOrigin> {
    void this.revision.value;
    return this.current;
  }

  get map(): GridMap {
    return this.editor.map;
  }

  get origin(): MapOrigin {
    return this.editor.extra;
  }

  get untouched(): boolean {
    return this.origin.pristineVersion === this.editor.cellsVersion;
  }

  get changedSinceRest(): boolean {
    return !sameFingerprint(this.atRest, fingerprintOf(this.editor));
  }

  /** The side of the square that the tool would touch. */
  get footprint(): number {
    return SIZED_TOOLS.includes(this.tool.value) ? this.brushSize.value : 1;
  }

  /** Takes over another map. Undo returns to the one before, if there was one. */
  replace(map: GridMap, origin: MapOrigin, untouched: boolean): void {
    this.cancel();
    batch(() => {
      if (this.ready.value) this.current.replace(map, origin);
      else {
        this.current = this.createEditor(map, origin);
        this.changed({ cells: wholeOf(map), replaced: true, markers: true, rules: true });
      }
      if (untouched) origin.pristineVersion = this.current.cellsVersion;
      this.ready.value = true;
    });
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
    this.chooseTile(null);
  }

  chooseTile(tile: TileFace | null): void {
    this.tile.value = tile;
    if (!PAINTING_TOOLS.includes(this.tool.value)) this.chooseTool('brush');
  }

  setBrushSize(size: number): void {
    this.brushSize.value = clamp(Math.round(size) || 1, 1, LARGEST_BRUSH);
  }

  setRules(changes: Partial<Rules>): void {
    this.editor.setRules(mergeRules({ ...this.map.rules, ...changes }));
  }

  press(cell: Point, erase: boolean): void {
    this.release();
    const tool = erase && this.tool.value === 'hand' ? 'eraser' : this.tool.value;
    const pick = (value: number, tile: TileFace | null): void => {
      this.value.value = value;
      this.tile.value = tile;
    };
    this.busy.value = true;
    const options = { value: this.value.value, tile: this.tile.value, size: this.brushSize.value, erase, pick };
    this.gesture = TOOLS[tool].begin(this.editor, cell, options) ?? null;
  }

  drag(cell: Point): void {
    this.gesture?.move(cell);
  }

  release(): void {
    this.finish('end');
  }

  cancel(): void {
    this.finish('cancel');
  }

  private finish(how: 'end' | 'cancel'): void {
    if (!this.busy.value) return;
    this.gesture?.[how]();
    this.gesture = null;
    this.busy.value = false;
    if (this.askingForMarkers && (this.tool.value === 'start' || this.tool.value === 'goal')) this.askForMarkers();
  }

  private createEditor(map: GridMap, origin: MapOrigin): Editor<MapOrigin> {
    const editor = new Editor(map, origin, (change) => this.changed(change));
    editor.onRefusal = (reason) => this.onRefusal(reason);
    return editor;
  }

  private changed({ cells, replaced, markers, rules }: Change): void {
    batch(() => {
      if (cells) this.changedCells.add(cells);
      if (replaced) this.versions.map.value++;
      if (cells || rules) this.versions.grid.value++;
      if (markers) this.versions.markers.value++;
      this.revision.value++;
    });
  }
}

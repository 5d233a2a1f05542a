import { batch, computed, signal } from '@preact/signals';
import { contains, type Point, samePoint } from '../../grid/map.ts';
import type { EditorState } from './editor-state.ts';

/** A pointer that stays this long on a cell meant that cell, and was not just passing. */
const RESTING_MS = 300;

interface Pointed {
  readonly cell: Point;
  /** The pane it was pointed at in, if any. */
  readonly pane?: number;
}

/** The cells that the user is pointing at or has picked. */
export class CellFocus {
  /** The cell under the pointer, or that a queue entry names. */
  readonly hover = computed(() => this.onMap(this.pointed.value)?.cell ?? null);
  /** The cell picked with the keyboard or the hand tool. */
  readonly cursor = computed(() => this.onMap(this.picked.value)?.cell ?? null);
  /** The cell whose name is pointed at, in a sentence or the queue. */
  readonly named = computed(() => (this.pointed.value?.pane === undefined ? this.hover.value : null));
  readonly inspected = computed(() => this.hover.value ?? this.cursor.value);
  /** What the cell card is about. It outlasts the pointer's leaving the map, so that its links can be reached. */
  readonly described = computed(
    () => this.onMap(this.pointed.value) ?? this.onMap(this.picked.value) ?? this.onMap(this.left.value),
  );
  private readonly pointed = signal<Pointed | null>(null);
  private readonly picked = signal<Pointed | null>(null);
  private readonly left = signal<Pointed | null>(null);
  private rested: Pointed | null = null;
  private pointedMs = 0;
  private readonly editing: EditorState;
  private readonly now: () => number;

  constructor(editing: EditorState, now: () => number) {
    this.editing = editing;
    this.now = now;
    editing.versions.map.subscribe(() => {
      this.left.value = this.rested = null;
    });
  }

  pointAt(cell: Point | null, pane?: number): void {
    const [before, next] = [this.pointed.value, this.onMap(cell && { cell, pane })];
    if (samePoint(before?.cell ?? null, next?.cell ?? null) && before?.pane === next?.pane) return;
    if (this.now() - this.pointedMs >= RESTING_MS) this.rested = before;
    this.pointedMs = this.now();
    batch(() => {
      this.left.value = this.rested ?? before;
      this.pointed.value = next;
    });
  }

  pick(cell: Point | null): void {
    this.picked.value = cell && { cell };
    this.left.value = this.rested = null;
  }

  private onMap(pointed: Pointed | null): Pointed | null {
    return pointed && contains(this.editing.map, pointed.cell) ? pointed : null;
  }
}

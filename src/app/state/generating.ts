import { signal } from '@preact/signals';
import { sameSize } from '../../editor/cell-grid.ts';
import type { Difficulty } from '../../generate/difficulty.ts';
import type { Recipe } from '../../grid/document.ts';
import type { Size } from '../../grid/map.ts';
import type { Animated } from '../jobs/frame-scheduler.ts';
import { makeMap } from '../jobs/make-map.ts';
import type { WorkerJobs } from '../jobs/worker-jobs.ts';
import type { Documents } from '../storage/documents.ts';
import { CarvingReplay } from './carving.ts';
import type { EditorState } from './editor-state.ts';
import type { Notices } from './notices.ts';
import type { Searches } from './searches.ts';

/** Maps up to this many cells are made between two frames; larger ones in the jobs. */
const MOST_CELLS_AT_ONCE = 300 * 300;
const SEED_WORDS = (
  'alder aspen birch brook cedar cliff cloud coral crane delta dune egret ember fern finch fjord ' +
  'glade grove hazel heron ibis kelp lark lotus maple moss otter pine reed sedge tern wren'
).split(' ');

/** A seed that is easy to read out and type. */
function randomSeed(): string {
  const [word, number] = crypto.getRandomValues(new Uint32Array(2));
  return `${SEED_WORDS[word % SEED_WORDS.length]}-${number % 10_000}`;
}

interface Parts {
  readonly editing: EditorState;
  readonly searches: Searches;
  readonly documents: Documents;
  readonly jobs: WorkerJobs;
  readonly notices: Notices;
}

/** Makes new maps from recipes. */
export class Generating implements Animated {
  /** Whether a weights generator leaves the present walls and markers standing. */
  readonly keepWalls = signal(false);
  /** The maze being carved before the user's eyes, until it is done, edited or searched. */
  readonly carving = signal<CarvingReplay | null>(null);
  /** The recipe being made in the background. */
  private readonly pending = signal<Recipe | null>(null);
  private readonly chosenByDifficulty = signal<{ recipe: string; size: Size; difficulty: Difficulty } | null>(null);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    for (const version of Object.values(parts.editing.versions)) version.subscribe(() => this.stopCarving());
  }

  get moving(): boolean {
    return this.carving.value !== null;
  }

  /** The recipe last asked for, which the map on show may not have caught up with. */
  get recipe(): Recipe {
    return this.pending.value ?? this.parts.editing.origin.recipe;
  }

  advance(nowMs: number): void {
    this.carving.value?.advance(nowMs);
    if (this.carving.value?.done || this.parts.searches.live.value.playing) this.stopCarving();
  }

  stopCarving(): void {
    this.carving.value = null;
  }

  /** What the seed was chosen for, while the recipe and the size are those it was measured with. */
  get difficulty(): Difficulty | null {
    const chosen = this.chosenByDifficulty.value;
    const holds = chosen?.recipe === JSON.stringify(this.recipe) && sameSize(chosen.size, this.parts.editing.map);
    return holds ? chosen.difficulty : null;
  }

  async shuffle(difficulty = this.difficulty): Promise<void> {
    if (!difficulty) return this.generate({ seed: randomSeed() });
    const { editing, jobs } = this.parts;
    const [{ origin, map }, before] = [editing, this.recipe];
    const size = { width: map.width, height: map.height };
    const recipe = { ...before, seed: randomSeed() };
    const seed = await jobs.run('generating', 'seedOfDifficulty', { recipe, size, difficulty });
    if (!seed || editing.origin !== origin || this.recipe !== before) return;
    this.chosenByDifficulty.value = { recipe: JSON.stringify({ ...recipe, seed }), size, difficulty };
    return this.generate({ seed });
  }

  /** Carves a maze in the selection or, with none, in what is painted. An edit meanwhile calls it off. */
  async fillWithMaze(): Promise<void> {
    const { editing, jobs } = this.parts;
    const [{ map, selection }, before] = [editing.editor, editing.fingerprint.value];
    const filled = await jobs.run('generating', 'fillWithMaze', { map, selection, seed: randomSeed() });
    if (filled && !editing.busy.value && editing.fingerprint.value === before)
      editing.editor.replace(filled, editing.origin);
  }

  /**
   * Makes the current recipe, with `changes`, at the map's size. The last request wins: a resize meanwhile starts it
   * again at the new size, and another recipe or another map ends it.
   */
  async generate(changes: Partial<Recipe>, { watch = false, keepWalls = this.keepWalls.peek() } = {}): Promise<void> {
    const { editing, jobs, documents, notices } = this.parts;
    const { map, origin } = editing;
    const recipe = { ...this.recipe, ...changes };
    const size = { width: map.width, height: map.height };
    const input = { recipe, size, over: keepWalls ? map : null, watch };

    jobs.cancel('generating');
    if (editing.ready.value) jobs.cancel('opening');
    this.pending.value = recipe;
    const stopWatching = editing.versions.map.subscribe(() => {
      if (editing.origin !== origin || !sameSize(editing.map, size)) jobs.cancel('generating');
    });
    try {
      const made =
        map.cells.length <= MOST_CELLS_AT_ONCE ? makeMap(input) : await jobs.run('generating', 'generate', input);
      if (this.pending.peek() !== recipe || editing.origin !== origin) return;
      if (!sameSize(editing.map, size)) return void this.generate({}, { watch, keepWalls });
      if (!made) return;
      // Only another generator brings its own way of counting the start.
      const { rules } = editing.map;
      made.map.rules =
        recipe.generator === origin.recipe.generator ? rules : { ...rules, countStart: made.map.rules.countStart };
      documents.showGenerated({ map: made.map, recipe, untouched: made.untouched });
      if (made.carving) this.carving.value = new CarvingReplay(made.map, made.carving);
    } catch (error) {
      notices.report(error);
    } finally {
      stopWatching();
      if (this.pending.peek() === recipe) this.pending.value = null;
    }
  }
}

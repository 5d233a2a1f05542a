import { signal } from '@preact/signals-core';
import { sameSize } from '../../editor/tiles.ts';
import type { Recipe } from '../../grid/document.ts';
import { makeMap } from '../jobs/make-map.ts';
import type { Playground } from '../playground.ts';
import { Carving } from './carving.ts';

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

/** Makes new maps from recipes. */
export class Generating {
  /** Whether a weights generator leaves the present walls and markers standing. */
  readonly keepWalls = signal(false);
  /** The recipe being made in the jobs. */
  private readonly pending = signal<Recipe | null>(null);
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  /** The recipe last asked for, which the map on show may not have caught up with. */
  get recipe(): Recipe {
    return this.pending.value ?? this.playground.editing.origin.recipe;
  }

  shuffle(): Promise<void> {
    return this.generate({ seed: randomSeed() });
  }

  /**
   * Makes the current recipe, with `changes`, at the map's size. The last request wins: a resize meanwhile starts it
   * again at the new size, and another recipe or another map ends it.
   */
  async generate(changes: Partial<Recipe>, { watch = false, keepWalls = this.keepWalls.peek() } = {}): Promise<void> {
    const { editing, jobs, documents, notices, ready } = this.playground;
    const { map, origin } = editing;
    const recipe = { ...this.recipe, ...changes };
    const size = { width: map.width, height: map.height };
    const input = { recipe, size, over: keepWalls ? map : null, watch };

    jobs.cancel('generating');
    if (ready.peek()) jobs.cancel('opening');
    this.pending.value = recipe;
    const stopWatching = editing.revision.subscribe(() => {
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
      if (made.carving) editing.carving = new Carving(made.map, made.carving);
    } catch (error) {
      notices.report(error);
    } finally {
      stopWatching();
      if (this.pending.peek() === recipe) this.pending.value = null;
      this.playground.redraw();
    }
  }
}

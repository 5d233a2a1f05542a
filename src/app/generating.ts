import { signal } from '@preact/signals-core';
import type { Recipe } from '../grid/document.ts';

import { Carving } from './carving.ts';
import { makeMap } from './make-map.ts';
import type { Playground } from './playground.ts';

/** Maps up to this many cells are made between two frames; larger ones in the background. */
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
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  shuffle(): Promise<void> {
    return this.generate({ seed: randomSeed() });
  }

  /** Makes the current recipe, with `changes`, at the map's size. */
  async generate(changes: Partial<Recipe>, { watch = false, keepWalls = this.keepWalls.peek() } = {}): Promise<void> {
    const { drawing, background, documents, notices } = this.playground;
    const { map } = drawing;
    const recipe = { ...drawing.origin.recipe, ...changes };
    const { width, height } = map;

    const order = { recipe, size: { width, height }, over: keepWalls ? map : null, watch };
    try {
      background.cancel('generating');
      const made =
        width * height <= MOST_CELLS_AT_ONCE ? makeMap(order) : await background.run('generating', 'generate', order);
      if (!made) return;
      made.map.rules = { ...made.map.rules, moves: map.rules.moves };
      documents.showGenerated({ map: made.map, recipe, untouched: made.untouched });
      if (made.carving) drawing.carving = new Carving(made.map, made.carving);
    } catch (error) {
      notices.report(error);
    } finally {
      this.playground.redraw();
    }
  }
}

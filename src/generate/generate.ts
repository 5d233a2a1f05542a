import { assertObject, badArgument, quoted } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import type { Recipe } from '../grid/document.ts';
import { assertSize, FLOOR, type GridMap, type Size, WALL } from '../grid/map.ts';
import { checkedId, checkedSeed, checkedSettings } from './arguments.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId, type SettingName } from './generators.ts';
import type { Generated } from './input.ts';
import { generateMessage } from './messages.ts';
import { Random } from './random.ts';

export type GenerateOptions = Partial<Record<SettingName, number>> & {
  /** Any text. A number is the same seed as its digits. */
  readonly seed: string | number;
  /** Lays a weights generator over this map, keeping its size, walls, tiles, markers and rules. The map is left as it is. */
  readonly over?: GridMap;
} & (Size | (Partial<Size> & { readonly over: GridMap }));

function build(recipe: Recipe, size: Size, recordsCarving: boolean): Generated {
  const generator = checkedId(recipe.generator);
  assertObject(recipe.settings);
  const { width, height } = size;
  assertSize(width, height);
  const random = new Random(checkedSeed(recipe.seed));
  const settings = checkedSettings(generator, recipe.settings);
  return GENERATORS[generator].build({ width, height, random, recordsCarving }, settings);
}

function assertCanLayOver(id: GeneratorId, size: Size, over: GridMap): void {
  const weightGenerators = GENERATOR_IDS.filter((candidate) => GENERATORS[candidate].kind === 'weights');
  if (!weightGenerators.includes(id)) throw new MeiroError(generateMessage('overNeedsWeights', id, weightGenerators));
  const isMap = over?.cells instanceof Uint16Array && over.cells.length === over.width * over.height;
  if (!isMap) throw new MeiroError(generateMessage('overNeedsMap', quoted(over)));
  if (size.width !== over.width || size.height !== over.height) {
    throw new MeiroError(generateMessage('overOtherSize', size.width, size.height, over.width, over.height));
  }
}

/** The generator's own walls are dropped, since they could close the map's only way through. */
function layOver(cells: Uint16Array, over: GridMap): GridMap {
  const { width, height, start, goals, rules, tiles, cells: under } = over;
  for (let cell = 0; cell < cells.length; cell++) {
    if (under[cell] === WALL) cells[cell] = WALL;
    else if (cells[cell] === WALL) cells[cell] = FLOOR;
  }
  return { width, height, cells, start, goals, rules, ...(tiles && { tiles }) };
}

/**
 * Makes a map with a path from its start to its goal. The same generator, size, settings and seed always give the same
 * map. Throws a `MeiroError` for an unknown generator or setting, or a value out of range.
 */
export function generate(id: GeneratorId, options: GenerateOptions): GridMap {
  assertObject(options);
  const { over, width = over?.width, height = over?.height, seed, ...settings } = options;
  const size = { width, height } as Size;
  checkedId(id);
  if (over !== undefined) assertCanLayOver(id, size, over);
  if (width === undefined || height === undefined) {
    throw badArgument(width === undefined ? 'width' : 'height', 'a number of cells', undefined);
  }
  const { map } = build({ generator: id, seed, settings } as Recipe, size, false);
  return over ? layOver(map.cells, over) : map;
}

/** The map a recipe makes at a size. Throws as `generate` does. */
export function mapOf(recipe: Recipe, size: Size): GridMap {
  return build(recipe, size, false).map;
}

/** As `mapOf`, with the order in which a maze was carved. Other kinds of generator have no carving. */
export function generateCarved(recipe: Recipe, size: Size): Generated {
  return build(recipe, size, true);
}

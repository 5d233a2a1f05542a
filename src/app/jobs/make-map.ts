import { generate, generateCarved } from '../../generate/generate.ts';
import { GENERATORS, type GeneratorId } from '../../generate/generators.ts';
import type { Generated } from '../../generate/input.ts';
import type { Recipe } from '../../grid/document.ts';
import type { GridMap, Size } from '../../grid/map.ts';

export interface MapOrder {
  readonly recipe: Recipe;
  readonly size: Size;
  /** A map whose walls a weights generator keeps. */
  readonly over: GridMap | null;
  /** Whether the order of carving is wanted too. */
  readonly watch: boolean;
}

export function makeMap({ recipe, size, over, watch }: MapOrder): Generated & { untouched: boolean } {
  if (watch) return { ...generateCarved(recipe, size), untouched: true };
  const id = recipe.generator as GeneratorId;
  const kept = over && GENERATORS[id]?.kind === 'weights' ? over : undefined;
  const map = generate(id, { ...recipe.settings, ...size, seed: recipe.seed, over: kept });
  return { map, carving: null, untouched: !kept };
}

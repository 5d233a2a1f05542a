import { mapOf } from '../generate/generate.ts';
import { documentOf, type MapDocument } from '../grid/document.ts';

export const FIRST_RECIPE = { generator: 'marsh', seed: 'heron', settings: {} };
export const FIRST_SIZE = { width: 15, height: 15 };
export const FIRST_SPEED = 40;

/** The first screen: a marsh that breadth-first search wades through and Dijkstra walks round. */
export function firstDocument(): MapDocument {
  return {
    ...documentOf(mapOf(FIRST_RECIPE, FIRST_SIZE), ''),
    recipe: FIRST_RECIPE,
    untouched: true,
    speed: FIRST_SPEED,
  };
}

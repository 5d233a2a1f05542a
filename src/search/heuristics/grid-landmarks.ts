import type { Task } from '../../base/task.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { settingsOf } from '../core/settings.ts';
import { stage } from '../core/slices.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { findRegions } from '../tables/regions.ts';
import type { HeuristicFactory } from './heuristic.ts';
import { LandmarkHeuristic, type Landmarks, placeLandmarks } from './landmarks.ts';

const MOST_LANDMARKS = 8;

/** Arrows are left out: they only lengthen routes, and without them each cell of a region reaches every other. */
function* landmarksOf(given: SearchGrid): Task<Landmarks> {
  const grid = given.rules ? { ...given, masks: given.rules.freeMasks } : given;
  const { masks, cells, uniform } = grid;
  const settings = settingsOf(grid, {});
  const { firstOf, offsets } = settings.moveTable;
  const labelling = findRegions(cells.length, (cell, join) => {
    for (let left = masks[cell]; left !== 0; left ^= 1 << firstOf[left]) join(cell, cell + offsets[firstOf[left]]);
    return masks[cell] !== 0;
  });
  const regions = yield* stage(0, 0.05, labelling);
  const createLoop = (backward: boolean): BestFirstLoop => new BestFirstLoop(settings, undefined, { backward });
  const setup = {
    regions,
    most: MOST_LANDMARKS,
    symmetric: uniform,
    createLoop,
    cellOf: (cell: number): number => cell,
  };
  return yield* stage(0.05, 1, placeLandmarks(setup));
}

/** The heuristic that sees walls and weights, from the costs to a few far-flung cells. */
export function* landmarks(grid: SearchGrid, floor: HeuristicFactory, weight: number): Task<HeuristicFactory> {
  const placed = yield* derived(grid, 'landmarks', landmarksOf);
  return (ends, backward = false) => {
    const approaches = ends.goals.members.map((node) => ({ node, cost: 0 }));
    return new LandmarkHeuristic(placed, { approaches, origin: ends.sources[0], backward }, floor(ends), weight);
  };
}

import type { Task } from '../../base/task.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { floodFrom } from '../core/search-loop.ts';
import { settingsOf } from '../core/settings.ts';
import { stage } from '../core/slices.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { findRegions } from '../tables/regions.ts';
import type { HeuristicFactory } from './heuristic.ts';
import { LandmarkHeuristic, type Landmarks, placeLandmarks } from './landmarks.ts';

const MOST_LANDMARKS = 8;

function* landmarksOf(grid: SearchGrid): Task<Landmarks> {
  const { masks, cells, openCells, uniform } = grid;
  const settings = settingsOf(grid, {});
  const { firstOf, offsets } = settings.moveTable;
  const labelling = findRegions(cells.length, (cell, join) => {
    for (let left = masks[cell]; left !== 0; left ^= 1 << firstOf[left]) join(cell, cell + offsets[firstOf[left]]);
    return masks[cell] !== 0;
  });
  const regions = yield* stage(0, 0.05, labelling);
  const loops: BestFirstLoop[] = [];
  function* measure(sources: readonly number[], backward: boolean): Task<Float64Array> {
    loops[+backward] ??= new BestFirstLoop(settings, { backward });
    yield* floodFrom(loops[+backward], sources, openCells);
    return loops[+backward].view.costs;
  }
  return yield* stage(0.05, 1, placeLandmarks({ regions, most: MOST_LANDMARKS, symmetric: uniform, measure }));
}

/** The heuristic that sees walls and weights, from the costs to a few far-flung cells. */
export function* landmarks(grid: SearchGrid, floor: HeuristicFactory, weight: number): Task<HeuristicFactory> {
  const placed = yield* derived(grid, 'landmarks', landmarksOf);
  return (targets, origin, backward) => {
    const approaches = targets.map((node) => ({ node, cost: 0 }));
    return new LandmarkHeuristic(placed, { approaches, origin, backward }, floor(targets, origin, backward), weight);
  };
}

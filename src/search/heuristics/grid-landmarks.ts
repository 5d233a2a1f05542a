import type { Task } from '../../base/task.ts';
import { DIRECTION_LETTERS, moveTableOf } from '../core/directions.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { stage } from '../core/slices.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import type { HeuristicId } from '../options.ts';
import { findRegions } from '../tables/regions.ts';
import { distanceTo, Metric } from './distance.ts';
import type { Heuristic } from './heuristic.ts';
import { floodFrom, LandmarkHeuristic, type Landmarks, placeLandmarks } from './landmarks.ts';

const MOST_LANDMARKS = 8;

/** Aims a heuristic at some cells, for a search that begins at `origin`. `backward` estimates the cost from them, not to them. */
export type HeuristicFactory = (targets: readonly number[], origin: number, backward: boolean) => Heuristic;

/** The exact distance across open ground under the grid's moves. */
export function naturalMetric({ moves, units }: SearchGrid, scale: number): Metric {
  return new Metric(moves === '4' ? 'manhattan' : 'octile', units, scale);
}

function* landmarksOf(grid: SearchGrid): Task<Landmarks> {
  const { masks, cells, width, moves, openCells, uniform } = grid;
  const moveTable = moveTableOf(width, DIRECTION_LETTERS, moves !== '4');
  const labelling = findRegions(cells.length, (cell, join) => {
    for (let left = masks[cell]; left !== 0; left ^= 1 << moveTable.firstOf[left]) {
      join(cell, cell + moveTable.offsets[moveTable.firstOf[left]]);
    }
    return masks[cell] !== 0;
  });
  const regions = yield* stage(0, 0.05, labelling);
  const explorers: BestFirstLoop[] = [];
  function* measure(sources: readonly number[], backward: boolean): Task<Float64Array> {
    const setup = { grid, moveTable, costShare: 1, heuristicFor: null, backward, flood: true } as const;
    explorers[Number(backward)] ??= new BestFirstLoop(setup);
    const loop = explorers[Number(backward)];
    yield* floodFrom(loop, sources, Math.max(1, openCells));
    return loop.view.costs;
  }
  return yield* stage(0.05, 1, placeLandmarks({ regions, most: MOST_LANDMARKS, symmetric: uniform, measure }));
}

/** Distances are multiplied by `groundWeight`, and the whole estimate by `weight`. */
export function* heuristicOf(
  grid: SearchGrid,
  id: HeuristicId,
  groundWeight: number,
  weight: number,
): Task<HeuristicFactory> {
  const scale = groundWeight * weight;
  const metric = id === 'auto' || id === 'landmarks' ? naturalMetric(grid, scale) : new Metric(id, grid.units, scale);
  if (id !== 'landmarks') return (targets) => distanceTo(targets, metric, grid);
  const landmarks = yield* derived(grid, 'landmarks', landmarksOf);
  return (targets, origin, backward) => {
    const approaches = targets.map((node) => ({ node, cost: 0 }));
    return new LandmarkHeuristic(
      landmarks,
      { approaches, origin, backward },
      distanceTo(targets, metric, grid),
      weight,
    );
  };
}

import type { Task } from '../../base/task.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { compassOf, DIRECTION_LETTERS } from '../directions.ts';
import { BestFirstExplorer } from '../explorers/best-first.ts';
import type { HeuristicId } from '../options.ts';
import { stage } from '../slices.ts';
import { findRegions } from '../tables/regions.ts';
import { distanceTo, Metric } from './distance.ts';
import type { Estimate } from './estimate.ts';
import { floodFrom, LandmarkEstimate, type Landmarks, placeLandmarks } from './landmarks.ts';

const MOST_LANDMARKS = 8;

/** Aims a heuristic at some cells, for a search that begins at `origin`. `backward` estimates the cost from them, not to them. */
export type Heuristic = (targets: readonly number[], origin: number, backward: boolean) => Estimate;

/** The exact distance across open ground under the terrain's moves. */
export function naturalMetric({ moves, units }: SearchGrid, scale: number): Metric {
  return new Metric(moves === '4' ? 'manhattan' : 'octile', units, scale);
}

function* landmarksOf(terrain: SearchGrid): Task<Landmarks> {
  const { masks, cells, width, moves, openCells, uniform } = terrain;
  const compass = compassOf(width, DIRECTION_LETTERS, moves !== '4');
  const labelling = findRegions(cells.length, (cell, join) => {
    for (let left = masks[cell]; left !== 0; left ^= 1 << compass.firstOf[left]) {
      join(cell, cell + compass.offsets[compass.firstOf[left]]);
    }
    return masks[cell] !== 0;
  });
  const regions = yield* stage(0, 0.05, labelling);
  const explorers: BestFirstExplorer[] = [];
  function* measure(sources: readonly number[], backward: boolean): Task<Float64Array> {
    const setup = { terrain, compass, costShare: 1, estimateFor: null, backward, flood: true } as const;
    explorers[Number(backward)] ??= new BestFirstExplorer(setup);
    const explorer = explorers[Number(backward)];
    yield* floodFrom(explorer, sources, Math.max(1, openCells));
    return explorer.view.costs;
  }
  return yield* stage(0.05, 1, placeLandmarks({ regions, most: MOST_LANDMARKS, symmetric: uniform, measure }));
}

/** Distances are multiplied by `groundWeight`, and the whole estimate by `weight`. */
export function* heuristicOf(
  terrain: SearchGrid,
  id: HeuristicId,
  groundWeight: number,
  weight: number,
): Task<Heuristic> {
  const scale = groundWeight * weight;
  const metric =
    id === 'auto' || id === 'landmarks' ? naturalMetric(terrain, scale) : new Metric(id, terrain.units, scale);
  if (id !== 'landmarks') return (targets) => distanceTo(targets, metric, terrain);
  const landmarks = yield* derived(terrain, 'landmarks', landmarksOf);
  return (targets, origin, backward) => {
    const approaches = targets.map((node) => ({ node, cost: 0 }));
    return new LandmarkEstimate(
      landmarks,
      { approaches, origin, backward },
      distanceTo(targets, metric, terrain),
      weight,
    );
  };
}

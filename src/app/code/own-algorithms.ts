import { astar } from '../../search/algorithms/astar.ts';
import { type Algorithm, defineAlgorithm, type Preparation } from '../../search/core/algorithm.ts';
import type { SearchLoop } from '../../search/core/search-loop.ts';
import type { SearchSettings } from '../../search/core/settings.ts';
import { StateGraph } from '../../search/graphs/states.ts';
import type { Heuristic } from '../../search/heuristics/heuristic.ts';
import { BestFirstLoop } from '../../search/loops/best-first-loop.ts';
import { StateLoop } from '../../search/loops/state-loop.ts';
import { tileCodesOf } from '../../search/tables/tile-codes.ts';
import { stressMessage } from '../../stress/messages.ts';
import { OWN } from './own-pane.ts';
import { RecordedLoop } from './recorded-loop.ts';
import type { Recording } from './recorder.ts';

/** `runsAs` is the algorithm whose pseudocode explains it. */
function ownAlgorithm(createLoop: (settings: SearchSettings) => SearchLoop, runsAs?: Algorithm): Algorithm {
  const prepare = (settings: SearchSettings): Preparation => ({
    promise: { kind: 'none', message: stressMessage('noPromise') },
    createLoop: () => createLoop(settings),
    ...(runsAs && { algorithm: runsAs }),
  });
  return defineAlgorithm({ id: OWN, label: 'Your search', options: [], choosesBy: 'cost', prepare });
}

export function playing(recording: Recording): Algorithm {
  return ownAlgorithm((settings) => new RecordedLoop(settings, recording));
}

/** The loops of the built-in A*, with an estimate for each cell, which they take even under rules that it ignores. */
export function astarWith(estimates: Float64Array): Algorithm {
  return ownAlgorithm((settings) => {
    const { width, units, rules } = settings.grid;
    const at = (_: number, x: number, y: number): number => Math.floor(estimates[y * width + x] * units.straight);
    const heuristicFor = (): Heuristic => ({ informed: true, at });
    if (!rules?.stateRules.length) return new BestFirstLoop(settings, heuristicFor);
    const tiles = tileCodesOf(rules.map);
    return new StateLoop(
      settings,
      (ends, keepsBest) => new StateGraph(settings, tiles, ends, heuristicFor, keepsBest),
      astar,
    );
  }, astar);
}

import type { SearchGrid } from '../core/search-grid.ts';
import { TwoWayExplorer } from '../explorers/two-way.ts';
import { UnweightedExplorer } from '../explorers/unweighted.ts';
import { searchMessage } from '../messages.ts';
import { anyPath, type Design, type SearchPromise, type Settings } from './design.ts';

function fewestSteps({ uniform, moves }: SearchGrid): SearchPromise {
  if (uniform && moves === '4') return { kind: 'cheapest', message: searchMessage('cheapestBySteps') };
  return { kind: 'fewest-steps', message: searchMessage(uniform ? 'ignoresDiagonals' : 'ignoresWeights') };
}

export function breadthFirst({ terrain, compass, flood }: Settings): Design {
  const setup = { terrain, compass, stack: false, flood };
  return { promise: fewestSteps(terrain), createExplorer: () => new UnweightedExplorer(setup) };
}

export function depthFirst({ terrain, compass, flood }: Settings): Design {
  const setup = { terrain, compass, stack: true, flood };
  return { promise: anyPath(), createExplorer: () => new UnweightedExplorer(setup) };
}

export function twoWayBreadthFirst({ terrain, compass }: Settings): Design {
  const setup = { terrain, compass, stack: false, flood: true };
  // Each side has seen every cell up to its lowest key, so an unseen route is a step longer than the two together.
  const margin = (): number => 1;
  return {
    promise: fewestSteps(terrain),
    createExplorer: () => new TwoWayExplorer(new UnweightedExplorer(setup), new UnweightedExplorer(setup), margin),
  };
}

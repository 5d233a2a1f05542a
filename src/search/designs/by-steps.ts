import type { SearchGrid } from '../core/search-grid.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { TwoWayLoop } from '../loops/two-way-loop.ts';
import { searchMessage } from '../messages.ts';
import { anyPath, type Design, type SearchPromise, type Settings } from './design.ts';

function fewestSteps({ uniform, moves }: SearchGrid): SearchPromise {
  if (uniform && moves === '4') return { kind: 'cheapest', message: searchMessage('cheapestBySteps') };
  return { kind: 'fewest-steps', message: searchMessage(uniform ? 'ignoresDiagonals' : 'ignoresWeights') };
}

export function breadthFirst({ grid, moveTable, flood }: Settings): Design {
  const setup = { grid, moveTable, stack: false, flood };
  return { promise: fewestSteps(grid), createLoop: () => new StepLoop(setup) };
}

export function depthFirst({ grid, moveTable, flood }: Settings): Design {
  const setup = { grid, moveTable, stack: true, flood };
  return { promise: anyPath(), createLoop: () => new StepLoop(setup) };
}

export function twoWayBreadthFirst({ grid, moveTable }: Settings): Design {
  const setup = { grid, moveTable, stack: false, flood: true };
  // Each side has seen every cell up to its lowest key, so an unseen route is a step longer than the two together.
  const margin = (): number => 1;
  return {
    promise: fewestSteps(grid),
    createLoop: () => new TwoWayLoop(new StepLoop(setup), new StepLoop(setup), margin),
  };
}

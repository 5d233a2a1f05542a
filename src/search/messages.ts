import { formatNumber, messagesFrom } from '../base/message.ts';
import { SOLVER_MESSAGES } from './solver-messages.ts';

/** An algorithm's English name, and the id by which a translation finds its own. */
export interface Named {
  readonly id: string;
  readonly label: string;
}

export const RULE_WORDS = {
  portals: 'portals',
  doors: 'keys and doors',
  knight: 'knight moves',
  turnCost: 'a turn cost',
  breaks: 'breaks',
  visit: 'visiting all goals',
  arrows: 'arrows',
  diagonal: 'diagonals that cost the same as straight steps',
};

export type NamedRule = keyof typeof RULE_WORDS;

const OTHER_MESSAGES = {
  cheapestBySteps: (): string => 'fewest steps, so cheapest here',
  ignoresWeights: (): string => 'fewest steps; ignores weights',
  ignoresDiagonals: (): string => 'fewest steps; ignores that diagonals cost more',
  ignoresTurns: (): string => 'fewest steps; ignores turns',
  voidedByEuclidean: (): string => 'no promise; Euclidean overestimates these diagonals',
  anyAngle: (): string => 'any angle; never dearer than steps',
  anyPath: (): string => 'any path; no promise on cost',
  voidedByWeight: (weight: number): string => `no promise; weight ${formatNumber(weight)} overestimates`,
  needsOneWeight: ({ label }: Named, lowest: number, highest: number): string =>
    `${label} needs a map of one weight, but this one has weights from ${formatNumber(lowest)} to ${formatNumber(highest)}. Use A* or Dijkstra.`,
  needsPlainMoves: ({ label }: Named, moves: string): string =>
    `${label} needs 4 moves, or 8 that never cut corners, but this map's rule is ${moves}. Use A* or Dijkstra.`,
  cannotFlood: ({ label }: Named): string =>
    `${label} cannot flood, because it does not give every cell a cost from the start. Turn flood off, or use Dijkstra.`,
  cannotTakeRule: ({ label }: Named, rule: NamedRule): string =>
    `${label} cannot handle ${RULE_WORDS[rule]}. Use A* or Dijkstra.`,
  tooManyStates: (limit: number, rules: readonly NamedRule[]): string =>
    `The search stopped at its limit of ${formatNumber(limit)} states. What multiplied them: ${rules.map((rule) => RULE_WORDS[rule]).join(', ')}.`,
  doesNotFit: (role: 'start' | 'goal', x: number, y: number, size: number): string =>
    `A unit of size ${size} does not fit at the ${role} (${x}, ${y}), which is its top left cell.`,
  graphTooLarge: (limit: number): string =>
    `The corners of this map have more than ${formatNumber(limit)} links, too many to prepare. Use jump point search or A*.`,
};

// A bundler cannot drop a spread, but it can drop this call.
export const SEARCH_MESSAGES = /* @__PURE__ */ Object.assign(OTHER_MESSAGES, SOLVER_MESSAGES);

export const searchMessage = /* @__PURE__ */ messagesFrom('search', SEARCH_MESSAGES);

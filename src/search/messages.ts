import { formatNumber, messagesFrom } from '../base/message.ts';

/** An algorithm's English name, and the id by which a translation finds its own. */
interface Named {
  readonly id: string;
  readonly label: string;
}

export const SEARCH_MESSAGES = {
  cheapest: (): string => 'cheapest path',
  cheapestBySteps: (): string => 'fewest steps, so cheapest here',
  ignoresWeights: (): string => 'fewest steps; ignores weights',
  ignoresDiagonals: (): string => 'fewest steps; ignores that diagonals cost more',
  anyPath: (): string => 'any path; no promise on cost',
  withinFactor: (weight: number): string => `at most ${formatNumber(weight)}× the cheapest; the weight overestimates`,
  voidedByWeight: (weight: number): string => `no promise; weight ${formatNumber(weight)} overestimates`,
  voidedByManhattan: (): string => 'no promise; Manhattan overestimates diagonals',

  needsOneWeight: ({ label }: Named, lowest: number, highest: number): string =>
    `${label} needs a map of one weight, but this one has weights from ${formatNumber(lowest)} to ${formatNumber(highest)}. Use A* or Dijkstra.`,
  needsPlainMoves: ({ label }: Named, moves: string): string =>
    `${label} needs 4 moves, or 8 that never cut corners, but this map's rule is ${moves}. Use A* or Dijkstra.`,
  cannotFlood: ({ label }: Named): string =>
    `${label} cannot flood, because it does not give every cell a cost from the start. Turn flood off, or use Dijkstra.`,
  graphTooLarge: (limit: number): string =>
    `The corners of this map have more than ${formatNumber(limit)} links, too many to prepare. Use jump point search or A*.`,

  unknownChoice: (option: string, found: string, choices: string): string =>
    `Unknown ${option} ${found}. Choose from ${choices}.`,
  badWeight: (found: string, limit: number): string =>
    `The heuristic's weight must be a number from 1 to ${formatNumber(limit)}, but found ${found}.`,
  badOrder: (found: string): string =>
    `The order must have each of R, D, L and U once, such as RDLU, but found ${found}.`,
  badSwitch: (option: string, found: string): string => `${option} must be true or false, but found ${found}.`,
  badMap: (found: string): string =>
    `Expected a map from readMap or generate, with width × height cells in a Uint16Array, but found ${found}.`,
  badPoint: (found: string): string => `A point must be [x, y] in whole numbers, but found ${found}.`,
  goalAndGoals: (): string => 'Give either goal or goals, not both.',
  noStart: (): string => 'There is no start: the map has none, and none was given.',
  noGoal: (): string => 'There is no goal: the map has none, and none was given.',
  outside: (role: 'start' | 'goal', x: number, y: number, width: number, height: number): string =>
    `The ${role} (${x}, ${y}) is outside the ${width} × ${height} map. Points count from (0, 0).`,
  onWall: (role: 'start' | 'goal', x: number, y: number): string => `The ${role} (${x}, ${y}) is on a wall.`,
};

export const searchMessage = /* @__PURE__ */ messagesFrom('search', SEARCH_MESSAGES);

import { formatNumber, messagesFrom } from '../base/message.ts';

/** The sentences that a solver with A* alone can say. The smallest bundle holds no others. */
export const SOLVER_MESSAGES = {
  cheapest: (): string => 'cheapest path',
  withinFactor: (weight: number): string => `at most ${formatNumber(weight)}× the cheapest; the weight overestimates`,
  voidedByManhattan: (): string => 'no promise; Manhattan overestimates diagonals',

  unknownChoice: (option: string, found: string, choices: string): string =>
    `Unknown ${option} ${found}. Choose from ${choices}.`,
  badWeight: (found: string, limit: number): string =>
    `The heuristic's weight must be a number from 0 to ${formatNumber(limit)}, but found ${found}.`,
  badOrder: (found: string): string =>
    `The order must have each of R, D, L and U once, such as RDLU, but found ${found}.`,
  badSwitch: (option: string, found: string): string => `${option} must be true or false, but found ${found}.`,
  badMap: (found: string): string =>
    `Expected a map from readMap or generate, with width × height cells in a Uint16Array, but found ${found}.`,
  badPoint: (found: string): string => `A point must be [x, y] in whole numbers, but found ${found}.`,
  needsRules: (): string => 'This map has tiles or rules. Import withRules, and pass withRules(algorithm).',
  goalAndGoals: (): string => 'Give either goal or goals, not both.',
  noStart: (): string => 'There is no start: the map has none, and none was given.',
  noGoal: (): string => 'There is no goal: the map has none, and none was given.',
  outside: (role: 'start' | 'goal', x: number, y: number, width: number, height: number): string =>
    `The ${role} (${x}, ${y}) is outside the ${width} × ${height} map. Points count from (0, 0).`,
  onWall: (role: 'start' | 'goal', x: number, y: number): string => `The ${role} (${x}, ${y}) is on a wall.`,
};

export const solverMessage = /* @__PURE__ */ messagesFrom('search', SOLVER_MESSAGES);

import { formatNumber, messagesFrom } from '../base/message.ts';

export const PUZZLES_MESSAGES = {
  needsMarkers: (): string => 'A puzzle needs a start and a goal.',
  noWay: (): string => 'This puzzle cannot be solved: no route leads from the start to the goal.',
  startsAtGoal: (): string => 'The start is on the goal, so there is nothing to solve.',
  tooLarge: (width: number, height: number, limit: number): string =>
    `This needs a map of at most ${limit} × ${limit}, but this one is ${width} × ${height}.`,
  noEstimate: (): string =>
    'With portals or a knight, the distance to the flag cannot be counted by eye. Choose breadth-first or Dijkstra.',
  nothingToPredict: (): string => 'The search is over before the player has a turn. Let it begin with fewer cells.',
  alreadyTrue: (): string => 'The claim is true before anything is painted, so there is nothing to solve.',
  notSolved: (): string => "This puzzle's own solution does not make its claim true.",
  badAttempt: (move: number): string => `Move ${formatNumber(move)} of this attempt breaks the puzzle's rules.`,
  badLesson: (field: string): string => `This lesson is past a limit or damaged, at “${field}”.`,
  lessonTooLong: (limit: number): string =>
    `This does not fit in a link of ${formatNumber(limit)} characters. Use fewer or smaller maps.`,
};

export const puzzlesMessage = messagesFrom('puzzles', PUZZLES_MESSAGES);

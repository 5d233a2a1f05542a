import { messagesFrom } from '../base/message.ts';

export const GENERATE_MESSAGES = {
  unknownGenerator: (found: string, known: readonly string[]): string =>
    `There is no generator called ${found}. Choose one of ${known.join(', ')}.`,
  badSeed: (found: string): string => `A seed is any text or number, but this one is ${found}.`,
  unknownSetting: (generator: string, name: string, known: readonly string[]): string =>
    `The ${generator} generator has no setting called "${name}". It has ${known.join(', ') || 'none'}.`,
  badSetting: (name: string, found: string, min: number, max: number, whole: boolean): string =>
    `The setting ${name} is a ${whole ? 'whole ' : ''}number from ${min} to ${max}, but it was given ${found}.`,
  emptyRange: (min: number, max: number): string =>
    `The lowest weight (min, ${min}) is above the highest (max, ${max}).`,
  overNeedsWeights: (generator: string, known: readonly string[]): string =>
    `Only weights can be laid over a map's walls. Use one of ${known.join(', ')} instead of ${generator}.`,
  difficultyNeedsMaze: (generator: string, known: readonly string[]): string =>
    `Only a maze has a difficulty. Use one of ${known.join(', ')} instead of ${generator}.`,
  noRoomForMaze: (): string =>
    'There is no room for a maze. Select an area, or paint a solid or closed shape, at least 5 cells across.',
  overNeedsMap: (found: string): string => `The option "over" takes a map, but it was given ${found}.`,
  overOtherSize: (width: number, height: number, mapWidth: number, mapHeight: number): string =>
    `Weights of ${width} × ${height} cannot be laid over a map of ${mapWidth} × ${mapHeight}.`,
};

export const generateMessage = messagesFrom('generate', GENERATE_MESSAGES);

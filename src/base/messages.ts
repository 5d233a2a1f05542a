import { messagesFrom } from './message.ts';

export const BASE_MESSAGES = {
  badArgument: (name: string, expected: string, found: string): string =>
    `Expected ${name} to be ${expected}, but found ${found}.`,
  badOptions: (found: string): string => `Options must be an object, but found ${found}.`,
  unknownOption: (name: string, known: string): string =>
    `There is no option ${name} here${known ? `. The options are ${known}` : ', nor any other'}.`,
};

export const baseMessage = messagesFrom('base', BASE_MESSAGES);

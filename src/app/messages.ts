import { messagesFrom } from '../base/message.ts';

export const APP_MESSAGES = {
  unexpected: (detail: string): string => `Something went wrong: ${detail}`,
  storageFailed: (): string =>
    'This browser’s storage is full or blocked, so your work is not being saved. Download it to keep it.',
  progressNotSaved: (): string =>
    'This browser’s storage is full or blocked, so your puzzles will be forgotten when the page closes.',
  forked: (): string => 'Another tab changed or deleted this map, so your version is saved as a separate map.',
  missing: (): string => 'That map is no longer in this browser’s storage.',
  kept: (): string => 'Your earlier map is in My maps.',
  notRun: (): string => 'Press Run in the Code tab to play your search here.',
  ownNotExported: (): string => 'Only the operations of a built-in search can be exported. Select its pane.',
  updateReady: (): string => 'A new version of Meiro is ready.',
  demoTooLarge: (side: number): string => `This needs a map no larger than ${side} × ${side}.`,
  notLoaded: (): string => 'A part of the page did not load. Check the connection, then reload.',
  noJapanese: (): string =>
    '日本語を読み込めませんでした。接続を確かめて、再読み込みしてください。 Japanese did not load.',
  notFetched: (name: string): string => `Could not get ${name}. Is the meiro command still running?`,
  neverFound: (x: number, y: number): string => `This search never finds (${x}, ${y}).`,
  badPoint: (text: string): string => `Type a point as two whole numbers, such as 3, 4; this is “${text}”.`,
  notNumber: (text: string): string => `Type a number, such as 0.5; this is “${text}”.`,
  notWhole: (text: string): string => `Type a whole number, such as 30; this is “${text}”.`,
  ambiguousNumber: (text: string, one: number, other: number): string =>
    `“${text}” could be ${one} or ${other}. Type the one you mean.`,
  tooSmall: (text: string, min: number): string => `Type ${min} or more; this is “${text}”.`,
  tooLarge: (text: string, max: number): string => `Type ${max} or less; this is “${text}”.`,
  neverPart: (): string => 'These searches examine the same cells in the same order.',
  traceTooLong: (megabytes: number): string =>
    `The list of operations passes ${megabytes} MB. Export the map, and run meiro trace on it instead.`,
  clipboardBlocked: (): string => 'The browser did not allow use of the clipboard.',
};

export const appMessage = messagesFrom('app', APP_MESSAGES);

import { formatNumber, formatPoint, messagesFrom } from '../base/message.ts';
import type { Point } from '../grid/map.ts';

export const FORMATS_MESSAGES = {
  badArgument: (name: string, expected: string, found: string): string =>
    `Expected ${name} to be ${expected}, but found ${found}.`,
  fileTooLarge: (megabytes: number): string => `The file is larger than the limit of ${megabytes} MB.`,
  usedRooms: (across: number, down: number): string => `Read ${across} × ${down} rooms, as two tiles a room.`,
  empty: (): string => 'The input is empty.',
  noMap: (): string => 'There is no map here, only text. A map is rows of characters such as #S..G#, or of numbers.',
  notText: (): string =>
    'This is neither text nor a PNG picture. Save a workbook as CSV, a picture as PNG, and text as UTF-8.',
  notUnicode: (): string => 'This character is not valid UTF-8. Save the file as UTF-8.',
  tooWide: (limit: number): string => `This row is longer than the limit of ${formatNumber(limit)} cells.`,
  tooTall: (limit: number): string => `There are more rows than the limit of ${formatNumber(limit)}.`,
  tooManyGoals: (limit: number): string => `There are more goals than the limit of ${formatNumber(limit)}.`,
  secondMap: (): string => 'Another block of rows begins here. Keep one map in a file, with no text between its rows.',
  ragged: (found: number, expected: number): string =>
    `This row's length is ${formatNumber(found)}, but the other rows have ${formatNumber(expected)} cells.`,
  headerMismatch: (header: string, rows: number, columns: number): string =>
    `"${header}" is neither a whole row nor the size of the map below it, which has ${rows} rows of ${columns} cells.`,
  headerPoints: (): string =>
    'As a start and a goal (row and column, from 1), these numbers lie in a wall or outside the map.',
  unknownCell: (cell: string): string =>
    `"${cell}" is not a wall, floor, weight, start or goal. If walls are written another way, name them with --walls.`,
  emptyCell: (): string => 'This cell is empty. Give it a weight, or # for a wall.',
  negative: (cell: string): string =>
    `A weight cannot be negative, but this one is ${cell}. If it stands for a wall, use --walls=${cell}.`,
  fraction: (cell: string): string => `A weight is a whole number, but this one is ${cell}.`,
  ambiguousNumber: (cell: string): string =>
    `${cell} may have a thousands separator or a decimal mark. Write weights as plain whole numbers.`,
  tooHeavy: (cell: string, limit: number): string =>
    `The largest weight is ${formatNumber(limit)}, but this one is ${cell}.`,
  secondStart: (first: Point): string => `A map has one start, and there is one already at ${formatPoint(first)}.`,
  zeroOrOne: (): string =>
    'A table of only 0 and 1 may hold walls or weights. Say which: --walls 1, --walls 0 or --walls none.',
  unevenDrawing: (): string => 'The lines of this drawing do not form a regular grid of rooms.',
  movingAiHeader: (): string => 'A Moving AI map begins with the lines "type octile", "height H", "width W" and "map".',
  movingAiRows: (height: number, found: number): string =>
    `The header gives a height of ${height}, but ${found} rows follow.`,
  isScenario: (): string => 'This is a Moving AI scenario file, which lists queries. Open the .map file it names.',
  badScenario: (): string =>
    'A scenario has nine columns: bucket, map, width, height, start x, start y, goal x, goal y and length.',

  newer: (found: number, known: number): string =>
    `This was saved by a newer Meiro, in format version ${found}. This Meiro reads up to version ${known}: update it.`,
  badJson: (): string => 'This Meiro file is damaged or cut short: it is not valid JSON.',
  badField: (field: string, expected: string, found: string): string =>
    `The saved map is damaged: "${field}" should be ${expected}, but it is ${found}.`,
  linkDamaged: (): string =>
    'This link is cut short or altered. Copy the whole link again, or ask for the map as a file.',
  linkTooLong: (limit: number): string =>
    `This map does not fit in a link of ${formatNumber(limit)} characters. Share it as a file.`,

  ignoredLines: (count: number, first: number): string =>
    count === 1 ? `Ignored the text on line ${first}.` : `Ignored ${count} lines of text, the first on line ${first}.`,
  usedSizeHeader: (line: number): string => `Took line ${line} as a header that gives the size.`,
  usedHeaderPoints: (start: Point, goal: Point): string =>
    `Took the start ${formatPoint(start)} and the goal ${formatPoint(goal)} from the header, as row and column counted from 1.`,
  usedLabels: (): string => 'Took the first row and the first column as labels.',
  countingRow: (): string =>
    'The first row counts upwards. It was read as weights: delete it if it holds column labels.',
  skippedBlank: (line: number): string => `Joined the rows above and below the blank line ${line}.`,
  blankIsFloor: (line: number): string => `Took the blank line ${line} as a row of floor.`,
  usedIndent: (columns: number): string => `Took the first ${columns} blank columns as an indent, not as floor.`,
  paddedRows: (): string => 'Filled the ends of short rows with floor.',
  usedWalls: (characters: string): string => `Took ${characters} as walls. Use --walls to choose others.`,
  usedFloor: (characters: string): string => `Took ${characters} as floor.`,
  usedPacman: (): string => 'Read a Pacman layout: P is the start and every dot is a goal.',
  usedGaps: (start: Point, goal: Point): string =>
    `No start or goal is marked, so used the two gaps in the border: ${formatPoint(start)} to ${formatPoint(goal)}.`,
  usedCorners: (start: Point, goal: Point): string =>
    `No start or goal is marked, so used the corners: ${formatPoint(start)} to ${formatPoint(goal)}.`,
  waterIsWall: (): string => 'Took water (W) as walls, since it cannot be entered from land.',

  wouldLose: (format: string, losses: string): string => `The format "${format}" cannot hold this map. ${losses}`,
  losesHeavyWeights: (): string => 'Weights above 9 would become 9.',
  losesWeights: (): string => 'Weights would become plain floor.',
  losesMarkers: (): string => 'The start and goals would be left out.',
  losesUnderMarkers: (): string => 'What lies under the start or a goal would become plain floor.',
  losesSharedCell: (): string => 'The goal on the start cell would be left out.',
  losesMoves: (moves: string, becomes: string): string => `The rule of ${moves} moves would become ${becomes}.`,
  losesCountStart: (): string => 'The start cell would no longer be counted in the cost.',
};

export const formatsMessage = messagesFrom('formats', FORMATS_MESSAGES);

import { formatNumber, formatPoint, messagesFrom } from '../base/message.ts';
import type { Point } from '../grid/map.ts';

export const FORMATS_MESSAGES = {
  fileTooLarge: (megabytes: number): string => `The file is larger than the limit of ${megabytes} MB.`,
  usedRooms: (across: number, down: number): string => `Read ${across} × ${down} rooms, as two tiles a room.`,
  empty: (): string => 'The input is empty.',
  noMap: (): string => 'There is no map here, only text. A map is rows of characters such as #S..G#, or of numbers.',
  notText: (): string =>
    'This is neither text nor a picture that Meiro reads. Save a workbook as CSV, a picture as PNG, and text as UTF-8.',
  notUnicode: (): string => 'This character is not valid UTF-8. Save the file as UTF-8.',
  tooWide: (limit: number): string => `This row is longer than the limit of ${formatNumber(limit)} cells.`,
  tooTall: (limit: number): string => `There are more rows than the limit of ${formatNumber(limit)}.`,
  tooManyGoals: (limit: number): string => `There are more goals than the limit of ${formatNumber(limit)}.`,
  ragged: (found: number, expected: number): string =>
    `This row's length is ${formatNumber(found)}, but the other rows have ${formatNumber(expected)} cells.`,
  headerMismatch: (header: string, rows: number, columns: number): string =>
    `"${header}" is neither a whole row nor the size of the map below it, which has ${rows} rows of ${columns} cells.`,
  headerPoints: (base: number): string =>
    `As a start and a goal (row and column, from ${base}), these numbers lie in a wall or outside the map.`,
  unknownCell: (cell: string, found: string): string =>
    `"${cell}" is not a wall, floor, weight, start or goal. Say what it means. The symbols are ${found}.`,
  emptyCell: (): string => 'This cell is empty. Give it a weight, or # for a wall.',
  negative: (cell: string): string =>
    `A weight cannot be negative, but this one is ${cell}. If it stands for a wall, say so.`,
  fraction: (cell: string): string => `A weight is a whole number, but this one is ${cell}.`,
  ambiguousNumber: (cell: string): string =>
    `${cell} may have a thousands separator or a decimal mark. Write weights as plain whole numbers.`,
  tooHeavy: (cell: string, limit: number): string =>
    `The largest weight is ${formatNumber(limit)}, but this one is ${cell}.`,
  secondStart: (first: Point): string => `A map has one start, and there is one already at ${formatPoint(first)}.`,
  zeroOrOne: (found: string): string =>
    `A map of 0 and 1 may hold walls or weights. Say which. The symbols are ${found}.`,
  codes: (found: string): string =>
    `These numbers look like codes for walls, floor or markers, not weights. Say what each means. The symbols are ${found}.`,
  legendConflict: (symbol: string, meanings: string): string =>
    `The legend gives "${symbol}" meanings that cannot go together: ${meanings}.`,
  severalMaps: (count: number): string =>
    `A second map begins here: the file holds ${formatNumber(count)} maps. Choose one, or remove what parts the rows.`,
  noSuchCase: (wanted: number, count: number): string =>
    `There is no map ${wanted}: the file holds ${formatNumber(count)}.`,
  doubtfulLine: (): string =>
    'This line is as wide as the map, but looks like a title or a list of numbers. Remove it or, if it is a row, put the numbers of rows and columns on a line above the map.',
  doubtfulHeader: (): string =>
    'This line may be a header that gives the size, or the first row. Leave only the numbers of rows and columns on it or, if it is a row, add them above it.',
  doubtfulHeading: (): string =>
    'This line counts upwards, so it may label the columns. Remove it or, if it is a row, put the word "weights" on a line above it.',
  doubtfulColumn: (heading: string): string =>
    `The column "${heading}" counts upwards, so it may number the rows. Head it "id" if it does, or remove this line if it holds weights.`,
  doubtfulGap: (): string =>
    'This empty row may be floor, or only set the map off from the text beside it. Remove the row or the text.',
  doubtfulIndent: (columns: number): string =>
    `The first ${columns} columns are blank, and may be floor or an indent. Remove them, or write the floor as dots.`,
  listOfCells: (): string => 'These headings are those of a list of points. A map has a line for each of its rows.',
  listOfPoints: (): string => 'These pairs are a list of points. A map has a cell for every place in each of its rows.',
  cutOff: (): string => 'The array is cut off here: its brackets do not pair up. Copy the whole of it.',
  shortened: (): string =>
    'The array is shortened with "...", so some of its cells are left out. Print the whole of it.',
  noGrid: (): string => 'This JSON or array is not a map: it holds no list of rows.',
  otherXml: (): string => 'This XML is not a map. Of XML files, Meiro reads Tiled maps (.tmx).',
  badTiled: (detail: string): string => `This Tiled map is damaged or cut short (${detail}).`,
  notSquareTiles: (orientation: string): string =>
    `This Tiled map is "${orientation}". Only orthogonal and isometric ones are square grids.`,
  noLayers: (): string => 'This Tiled map has no tile layer.',
  severalLayers: (names: string): string =>
    `This Tiled map has several tile layers: ${names}. Choose the one that holds the walls.`,
  noSuchLayer: (wanted: string, names: string): string =>
    `There is no tile layer "${wanted}". The layers are ${names}.`,
  tileNumbers: (found: string): string =>
    `Tile numbers are not weights. Say which tiles block; 0 is no tile. The tiles are ${found}.`,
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
  usedWidthHeader: (line: number, rows: number): string => `Took line ${line} as the width alone, above ${rows} rows.`,
  usedHeaderPoints: (start: Point, goal: Point, base: number): string =>
    `Took the start ${formatPoint(start)} and the goal ${formatPoint(goal)} from the header, as row and column counted from ${base}.`,
  usedLabels: (): string => 'Took the first column as labels.',
  countingRow: (): string =>
    'The first row counts upwards. It was read as weights: delete it if it holds column labels.',
  skippedBlank: (line: number): string => `Joined the rows above and below the blank line ${line}.`,
  blankIsFloor: (line: number): string => `Took the blank line ${line} as a row of floor.`,
  usedIndent: (columns: number): string => `Took the first ${columns} blank columns as an indent, not as floor.`,
  paddedRows: (): string => 'Filled the ends of short rows with floor.',
  usedWalls: (symbols: string): string => `Took ${symbols} as walls.`,
  usedWeights: (symbols: string): string => `Took ${symbols} as weights, though they may be codes.`,
  usedFloor: (characters: string): string => `Took ${characters} as floor.`,
  usedStart: (symbol: string): string => `Took ${symbol} as the start.`,
  usedGoal: (symbol: string): string => `Took ${symbol} as the goal.`,
  usedHeading: (line: number): string => `Took line ${line} as column headings.`,
  usedPairs: (): string => 'Read every two characters as one cell.',
  usedExit: (goal: Point): string => `No goal is marked, so used the gap in the border: ${formatPoint(goal)}.`,
  usedEntrance: (start: Point): string => `No start is marked, so used the gap in the border: ${formatPoint(start)}.`,
  namesEnds: (line: number): string =>
    `Line ${line} seems to give the start or goal, but not whether rows come first, so neither was placed.`,
  usedProperty: (names: string): string => `Took the walls from the tile property ${names}.`,
  usedObjects: (): string => 'Took the start or goal from the objects named so.',
  unusedName: (name: string): string => `"${name}" was given a meaning, but matches nothing in the map.`,
  unusedOption: (name: string): string => `The option "${name}" has no effect on this kind of file.`,
  usedLetters: (symbols: string): string =>
    `Labelled ${symbols} with letters in ascending order, so the first such key opens the first such door.`,
  doorsWithoutKey: (symbols: string): string => `No key opens ${symbols}: a key opens the doors of its own letter.`,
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

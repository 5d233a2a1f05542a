import { assertOptions, badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import { documentOf } from '../grid/document.ts';
import { cellAt, FLOOR, type GridMap, type Moves, type Point, samePoint, WALL } from '../grid/map.ts';
import { rulesInUse } from '../grid/rules.ts';
import { assertWritable } from './assert-map.ts';
import { formatsMessage } from './messages.ts';
import { readsAsWeights } from './reads-as-weights.ts';
import { heaviestOf, writeRows } from './rows.ts';
import { writeDocument } from './saved/file.ts';
import { savedMessage } from './saved/messages.ts';

export { writeDocument };

export type MapFormat = 'maze' | 'csv' | 'movingai' | 'json';

export interface WriteOptions {
  /** Write the map even though the format cannot hold all of it. */
  readonly lossy?: boolean;
}

interface MapWriter {
  /** With its dot. */
  readonly extension: string;
  readonly mime: string;
  write(map: GridMap): string;
  losses(map: GridMap): (Message | false)[];
}

function markersOf({ start, goals }: GridMap): Point[] {
  return start ? [start, ...goals] : [...goals];
}

/** The letters of the start and goals, by cell. */
export function markerLetters(map: GridMap): Map<number, string> {
  const letters = new Map(map.goals.map((goal) => [cellAt(map, goal), 'G']));
  return map.start ? letters.set(cellAt(map, map.start), 'S') : letters;
}

/** Whether bare numbers say it all: the start is top left and counted, and the one goal is bottom right. */
function isNumberTable(map: GridMap): boolean {
  const { width, height, start, goals, rules, cells } = map;
  const cornerToCorner = samePoint(start, [0, 0]) && goals.length === 1 && samePoint(goals[0], [width - 1, height - 1]);
  return cornerToCorner && rules.countStart && cells[0] !== WALL && cells[cells.length - 1] !== WALL;
}

function writeGrid(map: GridMap, separator: string, heaviest?: number): string {
  const table = isNumberTable(map);
  const floor = table || (separator && map.start && heaviestOf(map.cells) > FLOOR) ? '1' : '.';
  const marks = table ? undefined : markerLetters(map);
  const style = { separator, wall: '#', floor, heaviest, marks };
  const rows = writeRows(map, style);
  return readsAsWeights(map, style, rows) ? rows : `weights\n${rows}`;
}

function movesLoss({ rules }: GridMap, becomes: Moves): Message | false {
  return rules.moves !== becomes && formatsMessage('losesMoves', rules.moves, becomes);
}

/** Only Meiro's own format has a place for these. */
function tileAndRuleLosses({ tiles = [], rules }: GridMap): (Message | false)[] {
  return [
    tiles.length > 0 && savedMessage('losesTiles', tiles.length),
    rulesInUse(rules).length > 0 && savedMessage('losesRules', rules),
  ];
}

function gridLosses(map: GridMap): (Message | false)[] {
  if (isNumberTable(map)) return [movesLoss(map, '4'), ...tileAndRuleLosses(map)];
  return [
    markersOf(map).some((marker) => map.cells[cellAt(map, marker)] !== FLOOR) && formatsMessage('losesUnderMarkers'),
    map.goals.some((goal) => samePoint(goal, map.start)) && formatsMessage('losesSharedCell'),
    movesLoss(map, '4'),
    map.rules.countStart && formatsMessage('losesCountStart'),
    ...tileAndRuleLosses(map),
  ];
}

export const MAP_FORMATS: Readonly<Record<MapFormat, MapWriter>> = {
  maze: {
    extension: '.txt',
    mime: 'text/plain',
    write: (map) => writeGrid(map, '', 9),
    losses: (map) => [heaviestOf(map.cells) > 9 && formatsMessage('losesHeavyWeights'), ...gridLosses(map)],
  },
  csv: { extension: '.csv', mime: 'text/csv', write: (map) => writeGrid(map, ','), losses: gridLosses },
  movingai: {
    extension: '.map',
    mime: 'text/plain',
    write: (map) => {
      const rows = writeRows(map, { separator: '', wall: '@', floor: '.', heaviest: FLOOR });
      return `type octile\nheight ${map.height}\nwidth ${map.width}\nmap\n${rows}`;
    },
    losses: (map) => [
      (heaviestOf(map.cells) > FLOOR || map.cells.includes(0)) && formatsMessage('losesWeights'),
      markersOf(map).length > 0 && formatsMessage('losesMarkers'),
      movesLoss(map, '8'),
      map.rules.countStart && formatsMessage('losesCountStart'),
      ...tileAndRuleLosses(map),
    ],
  },
  json: {
    extension: '.meiro.json',
    mime: 'application/json',
    write: (map) => writeDocument(documentOf(map, '')),
    losses: () => [],
  },
};

function writerOf(format: MapFormat): MapWriter {
  if (Object.hasOwn(MAP_FORMATS, format)) return MAP_FORMATS[format];
  throw badArgument('the format', `one of ${Object.keys(MAP_FORMATS).join(', ')}`, format);
}

/** What a file in this format would not hold. Empty if the map reads back the same. */
export function lossesOf(map: GridMap, format: MapFormat): Message[] {
  assertWritable(map);
  return writerOf(format)
    .losses(map)
    .filter((loss) => loss !== false);
}

/** The map as text. Throws `formats.wouldLose`, naming each loss, unless `lossy` is set. */
export function writeMap(map: GridMap, format: MapFormat = 'maze', options: WriteOptions = {}): string {
  assertWritable(map);
  assertOptions(options, ['lossy']);
  const losses = options.lossy ? [] : lossesOf(map, format);
  if (losses.length > 0) {
    throw new MeiroError(formatsMessage('wouldLose', format, losses.map((loss) => loss.text).join(' ')));
  }
  return writerOf(format).write(map);
}

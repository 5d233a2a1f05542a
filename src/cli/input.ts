import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import {
  assertFileSize,
  documentOf,
  type GridMap,
  type MapDocument,
  MeiroError,
  type Point,
  type Source,
  WALL,
} from '../index.ts';
import { loadReader, mergeRules } from '../internal.ts';
import { adviceFor } from './advice.ts';
import { parsePoint, Refusal, readOptionsOf, type Values } from './options.ts';
import { rulesOf } from './rules.ts';
import { during, note } from './terminal.ts';

/** Runs work on a file, and puts the file's name on whatever it refuses. */
export async function about<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause =
      error instanceof MeiroError
        ? [error.message, ...adviceFor(error)].join(' ')
        : getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Refusal(`${file === '-' ? 'standard input' : file}: ${cause}`) : error;
  }
}

/** A file, or standard input for `-`. `assertSize` sees a file's size first, and a stream's as it grows. */
export async function readWithin(file: string, assertSize: (bytes: number) => void): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statSync(file);
  assertSize(stats?.size ?? 0);
  if (stats?.isFile()) return readFileSync(file);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stats ? createReadStream(file) : process.stdin) {
    length += chunk.length;
    assertSize(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file, or standard input for `-`. One past the limit is refused before it is read whole. */
export function readBytes(file: string): Promise<Uint8Array> {
  return about(file, () => readWithin(file, assertFileSize));
}

function markerOn({ width, height, cells }: GridMap, name: 'start' | 'goal', text: string, wallsToo = false): Point {
  const [x, y] = parsePoint(name, text);
  if (x < 0 || y < 0 || x >= width || y >= height) {
    throw new Refusal(`--${name} ${x},${y} is outside the ${width} × ${height} map. Points count from 0,0.`);
  }
  if (!wallsToo && cells[y * width + x] === WALL) throw new Refusal(`--${name} ${x},${y} is on a wall.`);
  return [x, y];
}

/** Reads a map, gives it the rules and markers of the options, and tells the user of every guess. */
export async function loadMap(file: string, values: Values, needsMarkers = true): Promise<Source> {
  const options = readOptionsOf(values);
  const bytes = await readBytes(file);
  const source = await about(file, async () => {
    const { read } = await loadReader(bytes);
    return during('reading', () => read(options));
  });
  const { map } = source;
  map.rules = mergeRules(map.rules, rulesOf(values));
  if (values.start !== undefined) map.start = markerOn(map, 'start', values.start, values.closest);
  if (values.goal) map.goals = values.goal.map((goal) => markerOn(map, 'goal', goal, values.closest));
  const why = source.notes.flatMap(({ code, text }) => (code === 'formats.namesEnds' ? [` ${text}`] : [])).join('');
  const lacks = (marker: string, letter: string, reason: string): Refusal =>
    new Refusal(
      `${file}: The map has no ${marker}.${reason} Mark one with ${letter}, name its symbol with --legend, or give --${marker} X,Y.`,
    );
  if (needsMarkers && !map.start) throw lacks('start', 'S', why);
  if (needsMarkers && map.goals.length === 0) throw lacks('goal', 'G', '');
  const isOverruled = (code: string): boolean =>
    Boolean(
      (values.start && values.goal && /Gaps|Corners|Points|namesEnds/.test(code)) ||
        (values.goal && /usedExit/.test(code)) ||
        (values.start && /usedEntrance/.test(code)),
    );
  for (const { code, text } of source.notes) if (!isOverruled(code)) note(text);
  return source;
}

export function documentFor(file: string, { map, document }: Source): MapDocument {
  return document ?? documentOf(map, file === '-' ? '' : basename(file).replace(/\.[^.]*$/, ''));
}

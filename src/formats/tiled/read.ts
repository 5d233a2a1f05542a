import { MeiroError } from '../../base/error.ts';
import { type GridMap, MAX_WEIGHT, type Point } from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { guessEndpoints, guessOtherEnd } from '../ends/guess.ts';
import type { Findings, Meaning } from '../findings.ts';
import { settle } from '../legend/settle.ts';
import { toMap } from '../legend/to-map.ts';
import { formatsMessage } from '../messages.ts';
import type { ReadOptions } from '../read-options.ts';
import { shown, WORD } from '../symbols.ts';
import type { TiledMap, TileLayer } from './document.ts';
import { tilesOf } from './tiles.ts';

const BLOCKING = /^(?:is_?)?(?:collides?|collisions?|collidable|solid|block(?:ed|s|ing)?|wall|obstacle|impassable)$/i;
const PASSING = /^(?:is_?)?(?:walkable|passable)$/i;
const MAX_LARGE_IDS = 65_536;

function chooseLayer({ layers }: TiledMap, wanted: ReadOptions['layer']): TileLayer {
  if (layers.length === 0) throw new MeiroError(formatsMessage('noLayers'));
  if (wanted === undefined && layers.length === 1) return layers[0];
  const names = layers
    .map(({ name }, at) => `${at + 1} "${shown(name)}"`)
    .slice(0, 30)
    .join(', ');
  const named = layers.filter(({ name }) => name === wanted);
  const layer = named.length === 1 ? named[0] : layers[Number(wanted) - 1];
  if (layer) return layer;
  throw new MeiroError(
    wanted === undefined || named.length > 1
      ? formatsMessage('severalLayers', names)
      : formatsMessage('noSuchLayer', shown(String(wanted)), names),
  );
}

/** The properties of embedded tiles that say whether they block: the one named, or else those with a usual name. */
function blockingProperties({ tilesets }: TiledMap, walls: string | undefined): string[] {
  const tiles = tilesets.flatMap(({ properties }) => [...(properties?.values() ?? [])]);
  const names = [...new Set(tiles.flatMap((tile) => Object.keys(tile)))];
  return names.filter((name) => (walls === undefined ? BLOCKING.test(name) || PASSING.test(name) : name === walls));
}

/** Returns what the properties make of a tile. They say nothing of one whose tileset is in another file. */
function meaningByProperty({ tilesets }: TiledMap, names: readonly string[]): (symbol: string) => Meaning | undefined {
  const isTrue = (value: string): boolean => !/^(?:false|0|no)$/i.test(value);
  // Where only the walkable tiles are marked, the others are not.
  const marksFloor = tilesets.some(({ properties }) =>
    [...(properties?.values() ?? [])].some((tile) =>
      names.some((name) => PASSING.test(name) && name in tile && isTrue(tile[name])),
    ),
  );
  return (symbol) => {
    const id = Number(symbol);
    const tileset = tilesets.findLast(({ firstId }) => firstId <= id);
    if (names.length === 0 || (id > 0 && !tileset?.properties)) return undefined;
    const tile = tileset?.properties?.get(id - tileset.firstId) ?? {};
    const given = names.filter((name) => Object.hasOwn(tile, name));
    if (given.length === 0) return marksFloor ? undefined : 'floor';
    return given.some((name) => isTrue(tile[name]) !== PASSING.test(name)) ? 'wall' : 'floor';
  };
}

/** Gives the numbers that are too large to be their own codes a word each. */
function wordsFor(rows: readonly Int32Array[]): string[] {
  const codes = new Map<number, number>();
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] <= MAX_WEIGHT) continue;
      if (!codes.has(row[x])) codes.set(row[x], WORD + codes.size);
      if (codes.size > MAX_LARGE_IDS) throw new MeiroError(formatsMessage('badTiled', String(row[x])));
      row[x] = codes.get(row[x]) as number;
    }
  }
  return [...codes.keys()].map(String);
}

/** Places the markers that the tiles gave none of, from objects named or classed `start` and `goal`. */
function useObjects(map: GridMap, tiled: TiledMap, [left, top]: Point): boolean {
  const pointsOf = (label: RegExp): Point[] =>
    tiled.objects
      .filter(({ labels }) => tiled.orientation === 'orthogonal' && labels.some((one) => label.test(one)))
      .map(({ x, y }): Point => [Math.floor(x / tiled.tileWidth) - left, Math.floor(y / tiled.tileHeight) - top])
      .filter((point) => isOpen(map, point));
  const starts = map.start ? [] : pointsOf(/^(?:start|spawn|player)(?:[ _]?(?:point|start|spawn))?$/i);
  const goals = map.goals.length > 0 ? [] : pointsOf(/^(?:goal|exit|finish|end)$/i);
  if (starts.length === 1) map.start = starts[0];
  if (goals.length > 0) map.goals = goals;
  return starts.length === 1 || goals.length > 0;
}

/** One tile layer as a map. Its symbols are the tile numbers of the file, and never weights unless a legend says so. */
export function readTiled(tiled: TiledMap, options: ReadOptions, findings: Findings): GridMap {
  const { notes } = findings;
  findings.layers = tiled.layers.map(({ name }) => name);
  if (!/^(?:orthogonal|isometric)$/.test(tiled.orientation)) {
    throw new MeiroError(formatsMessage('notSquareTiles', shown(tiled.orientation)));
  }
  const { x, y, width, height, rows } = tilesOf(chooseLayer(tiled, options.layer));
  const properties = blockingProperties(tiled, options.walls);
  const byProperty = meaningByProperty(tiled, properties);
  const words = wordsFor(rows);
  const walls = properties.length > 0 ? undefined : options.walls;
  const grid = { width, height, rows, words, meaningOf: byProperty };
  const entries = settle(grid, { walls, legend: options.legend }, findings);
  if (properties.length > 0) notes.push(formatsMessage('usedProperty', properties.map(shown).join(', ')));
  const map = toMap(grid, entries, notes);
  map.rules = { ...map.rules, countStart: false };
  if (useObjects(map, tiled, [x, y])) notes.push(formatsMessage('usedObjects'));
  notes.push(...(map.start || map.goals.length > 0 ? guessOtherEnd(map) : guessEndpoints(map)));
  return map;
}

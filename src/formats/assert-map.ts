import { badArgument } from '../base/arguments.ts';
import type { GridMap } from '../grid/map.ts';

/** For callers in plain JavaScript, who may pass a map's text or an array of rows instead. */
export function assertWritable(map: GridMap): void {
  const hasCells = map?.cells instanceof Uint16Array && map.cells.length === map.width * map.height;
  if (hasCells && Array.isArray(map.goals) && map.rules) return;
  throw badArgument('the map', 'one from readMap, generate or createMap', map);
}

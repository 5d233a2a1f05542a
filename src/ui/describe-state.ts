import { cellAt, type GridMap, type TileFace } from '../grid/map.ts';
import { hasTile } from '../grid/tiles.ts';
import type { SearchState } from '../search/core/operations.ts';
import type { PageWords } from './translations/en.ts';

/** What tells a state apart from the others at its cell, such as "facing up, with key a". Empty if nothing can. */
export function describeState({ facing, keys, breaks, visited }: SearchState, map: GridMap, t: PageWords): string {
  const [{ state, directions }, { rules, goals }] = [t, map];
  const numbers = (): number[] =>
    goals.flatMap((goal, index) => (visited.includes(cellAt(map, goal)) ? index + 1 : []));
  const parts = [
    rules.turnCost && state.facing(facing && directions[facing]),
    hasTile(map, 'door') && state.keys(keys),
    rules.breaks && state.breaksLeft(rules.breaks - breaks),
    rules.visit === 'all' && state.visited(numbers()),
  ];
  return parts.filter(Boolean).join(state.between);
}

export function tileName(tile: TileFace, { tiles, directions }: PageWords): string {
  return `${tiles[tile.kind]} ${tile.kind === 'arrow' ? directions[tile.to] : tile.label}`;
}

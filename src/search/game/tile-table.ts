import { complete, type Task } from '../../base/task.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { type TileCodes, tileCodesOf } from '../tables/tile-codes.ts';

/** Null for a map without tiles. */
export function tileTableOf(grid: SearchGrid): TileCodes | null {
  const map = grid.rules?.map;
  if (!map?.tiles?.length) return null;
  return complete(
    derived(grid, 'tiles', function* (): Task<TileCodes> {
      yield 0;
      return tileCodesOf(map);
    }),
  );
}

import type { SearchGrid } from '../core/search-grid.ts';
import type { BitGrid } from '../tables/bit-grid.ts';
import type { Ray } from '../tables/rays.ts';
import { repairRays } from './repair-rays.ts';

/** A table that can follow a cell becoming a wall or open, and does not depend on weights. */
interface Repairable {
  repair(x: number, y: number): void;
}

function builtTable<Table>({ tables }: SearchGrid, name: string): Table | undefined {
  const entry = tables.get(name);
  return entry && 'built' in entry ? (entry.built as Table) : undefined;
}

/**
 * Brings a grid's tables up to date after edits, of which the `flipped` cells became or stopped being walls. If any
 * cannot be, the result is another grid without those.
 */
export function withTablesRepaired(grid: SearchGrid, flipped: readonly number[]): SearchGrid {
  const { width, tables } = grid;
  if (tables.size === 0) return grid;
  const turned = builtTable<BitGrid[]>(grid, 'turned');
  const rays = builtTable<Ray[]>(grid, 'jump rays');
  const stale: string[] = [];
  for (const name of tables.keys()) {
    const table = builtTable<Partial<Repairable>>(grid, name);
    if (table?.repair) for (const cell of flipped) table.repair(cell % width, (cell / width) | 0);
    else if (name !== 'tiles' && !(rays && (table === rays || table === turned))) stale.push(name);
  }
  if (turned && rays) for (const cell of flipped) repairRays(grid, turned, rays, cell % width, (cell / width) | 0);
  return stale.length === 0
    ? grid
    : { ...grid, tables: new Map([...tables].filter(([name]) => !stale.includes(name))) };
}

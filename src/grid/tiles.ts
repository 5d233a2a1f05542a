import { cellAt, type GridMap, type Size, samePoint, type Tile, type TileFace } from './map.ts';

export const TILE_KINDS = ['arrow', 'portal', 'key', 'door'] as const;

export type TileKind = (typeof TILE_KINDS)[number];

type Tiled = Pick<GridMap, 'tiles'>;

export function tilesByCell(map: Size & Tiled): Map<number, Tile> {
  return new Map(map.tiles?.map((tile) => [cellAt(map, tile.at), tile]));
}

/** The labels that keys have, sorted. Bit `i` of a walker's `keys` stands for label `i`. */
export function keyLabels({ tiles = [] }: Tiled): string[] {
  return [...new Set(tiles.flatMap((tile) => (tile.kind === 'key' ? [tile.label] : [])))].sort();
}

/** The cells of each label's portals. */
export function portalCells(map: Size & Tiled): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const tile of map.tiles ?? []) {
    if (tile.kind !== 'portal') continue;
    const cells = groups.get(tile.label) ?? [];
    cells.push(cellAt(map, tile.at));
    groups.set(tile.label, cells);
  }
  return groups;
}

export function hasTile({ tiles = [] }: Tiled, kind: TileKind): boolean {
  return tiles.some((tile) => tile.kind === kind);
}

/** An arrow's direction, or any other tile's label. */
export function symbolOf(face: TileFace): string {
  return face.kind === 'arrow' ? face.to : face.label;
}

export function faceOf({ at: _, ...face }: Tile): TileFace {
  return face;
}

export function sameFace(a: TileFace, b: TileFace): boolean {
  return a.kind === b.kind && symbolOf(a) === symbolOf(b);
}

/** Whether two lists hold the same tiles in the same order. No list is an empty one. */
export function sameTiles(a: readonly Tile[] = [], b: readonly Tile[] = []): boolean {
  return (
    a === b || (a.length === b.length && a.every((tile, i) => samePoint(tile.at, b[i].at) && sameFace(tile, b[i])))
  );
}

/** Sets a map's tiles, and leaves the property out when there are none. */
export function setTiles(map: Tiled, tiles: readonly Tile[] | undefined): void {
  if (tiles?.length) map.tiles = tiles;
  else delete map.tiles;
}

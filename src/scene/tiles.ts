import { type Tile, WALL } from '../grid/map.ts';
import { symbolOf } from '../grid/tiles.ts';
import type { Art } from '../paint/art.ts';
import { breachArt, tileArt } from '../paint/tile-art.ts';
import { MOST_DISTANT_TILES } from './blocks.ts';
import { drawCornerTag } from './numbers.ts';
import type { Picture } from './picture.ts';
import type { Surface } from './surface.ts';
import { factsOf } from './walk-facts.ts';

/** In CSS pixels: the size that a few keys, doors and portals keep among smaller cells. */
const SMALLEST_TILE = 14;

/** The keys, doors and walls that walkers have reached. A door or a wall gives way just before they get there. */
export function usedCells(picture: Picture): Set<number> {
  const used = new Set<number>();
  const { pane, tiles, state } = picture;
  for (const { walk, place } of tiles.size > 0 || state.map.rules.breaks ? pane.walkers : []) {
    for (const [cell, first] of factsOf(walk, picture).firstAt) {
      if (place >= first - (tiles.get(cell)?.kind === 'key' ? 0.2 : 0.7)) used.add(cell);
    }
  }
  return used;
}

export function drawBreaches(surface: Surface, { projection: at, ground }: Picture, used: ReadonlySet<number>): void {
  for (const cell of used)
    if (ground.grid.cells[cell] === WALL)
      surface.sprite(breachArt(ground.palette), at.centreX(cell), at.centreY(cell), at.scale);
}

export function drawTiles(surface: Surface, picture: Picture, used: ReadonlySet<number>): void {
  const { projection: at, tiles, visible } = picture;
  const few = tiles.size <= MOST_DISTANT_TILES;
  const arts: Record<string, Art> = {};
  const draw = (tile: Tile | undefined, cell: number): void => {
    if (!tile || visible?.[cell] === 0) return;
    const key = tile.kind + symbolOf(tile) + used.has(cell);
    arts[key] ??= tileArt(tile, used.has(cell));
    const least = few && tile.kind !== 'arrow' ? SMALLEST_TILE : 3;
    surface.sprite(arts[key], at.centreX(cell), at.centreY(cell), Math.max(at.scale, least * at.pixelRatio));
    if (at.cellSize >= SMALLEST_TILE) drawCornerTag(surface, picture, cell);
  };
  if (few) tiles.forEach(draw);
  else if (at.closeUp) at.forEachCell((cell) => draw(tiles.get(cell), cell));
}

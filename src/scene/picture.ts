import type { PaneState, SceneState } from '../app/state/scene-state.ts';
import { FLOOR, type Tile } from '../grid/map.ts';
import { tilesByCell } from '../grid/tiles.ts';
import { type Colours, coloursOf } from '../paint/palette.ts';
import type { Ground } from './ground.ts';
import { NUMBERED_CELL, type Projection } from './projection.ts';
import { Shading } from './shading.ts';

/** Among small cells, a longer route is coloured in rather than drawn as a line. */
const LONGEST_LINE = 30_000;
const NO_TILES: ReadonlyMap<number, Tile> = new Map();
const tileIndexes = new WeakMap<readonly Tile[], { width: number; tiles: ReadonlyMap<number, Tile> }>();

/** What one pane shows at one moment. Whatever draws a part of it reads it from here. */
export interface Picture {
  readonly state: SceneState;
  readonly pane: PaneState;
  readonly projection: Projection;
  readonly ground: Ground;
  readonly colours: Colours;
  readonly garden: boolean;
  readonly shading: Shading | null;
  readonly tiles: ReadonlyMap<number, Tile>;
  /** By cell: 0 where fog hides it. */
  readonly visible: Uint8Array | undefined;
  /** The size, from 0 to 1, of each chip that is still appearing. */
  readonly growing: ReadonlyMap<number, number>;
  /** The cells in view that a route covers. In the garden they carry no chips. */
  readonly onRoute: ReadonlySet<number>;
}

function tilesOf({ map, ground }: SceneState): ReadonlyMap<number, Tile> {
  if (!map.tiles || ground.grid.cells !== map.cells) return NO_TILES;
  let index = tileIndexes.get(map.tiles);
  if (index?.width !== map.width) index = { width: map.width, tiles: tilesByCell(map) };
  tileIndexes.set(map.tiles, index);
  return index.tiles;
}

export function isPlotted({ closeUp }: Projection, cells: number): boolean {
  return !closeUp && cells > LONGEST_LINE;
}

export function pictureOf(
  state: SceneState,
  pane: PaneState,
  projection: Projection,
  ground: Ground,
  growing: ReadonlyMap<number, number> = new Map(),
): Picture {
  const { player, visible } = pane;
  const [colours, garden] = [coloursOf(ground.palette), state.look === 'garden'];
  const reachable = (player?.search.done && state.noPathReport?.reachable) || null;
  const shading =
    player &&
    new Shading(player, colours, {
      onlyState: pane.onlyState,
      weighted: (state.heaviest ?? 0) > FLOOR,
      display: state.display,
      reachable,
      garden,
      distant: !projection.closeUp,
      numbered: projection.cellSize >= NUMBERED_CELL,
    });
  const onRoute = new Set<number>();
  if (player && projection.closeUp) {
    const { route, drawn } = player.search;
    for (let index = 0; index < drawn; index++) if (projection.blockOf(route[index]) >= 0) onRoute.add(route[index]);
    // On a phone the other searches' routes cross this one's chips.
    for (const { walk } of garden && pane.walkers.length > 1 ? pane.walkers : []) {
      for (let place = 0; place <= walk.steps; place++)
        if (projection.blockOf(walk.cellAt(place)) >= 0) onRoute.add(walk.cellAt(place));
    }
  }
  return {
    state,
    pane,
    projection,
    ground,
    colours,
    garden,
    shading,
    tiles: tilesOf(state),
    visible,
    growing,
    onRoute,
  };
}

import { isAnyAngle, type Walker } from '../app/state/race.ts';
import { UNSEEN } from '../grid/marks.ts';
import { colourOf } from '../paint/colour.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { Guides } from './guides.ts';
import { drawBeads, drawNumbers, showsNumbers } from './numbers.ts';
import { isPlotted, type Picture } from './picture.ts';
import { drawRange } from './range.ts';
import { drawRoute, RouteLine, type Stroke } from './routes.ts';
import { drawRulers } from './rulers.ts';
import { drawArrows, drawGraph, drawLeaps } from './search-lines.ts';
import type { Surface } from './surface.ts';
import { drawBreaches, drawTiles, usedCells } from './tiles.ts';
import { factsOf } from './walk-facts.ts';
import { colourOfCharacter, drawWalker, MOST_WITH_ROUTES } from './walkers.ts';

/** From further out, a prepared search's graph is not even asked for, as listing it takes time. */
const LARGEST_GRAPH_STRIDE = 2;
const SMALLEST_ARROW_CELL = 12;

function laneOf(index: number, count: number): number {
  return index - (count - 1) / 2;
}

/** The stroke of one of `count` routes that lie side by side. */
function strokeOf(picture: Picture, colour: number, index = 0, count = 1): Stroke {
  const { garden, projection, state } = picture;
  const alone = garden && projection.closeUp ? 0.16 : showsNumbers(picture) ? 0.13 : 0.3;
  const inset = ((state.map.rules.unitSize ?? 1) - 1) / 2;
  return { colour, halo: garden, thickness: count > 1 ? 0.13 : alone, shift: 1.4 * laneOf(index, count), inset };
}

/** One walker in a searched pane takes the path's colour; otherwise each route has its character's. */
function lineOf(picture: Picture, { walk, character }: Walker, index: number): RouteLine {
  const { projection, pane, colours } = picture;
  const { length } = pane.walkers;
  const colour = length > 1 || !pane.player ? colourOfCharacter(character) : colours.path;
  const stroke =
    length > MOST_WITH_ROUTES
      ? strokeOf(picture, colour)
      : {
          ...strokeOf(picture, colour, index, length),
          anyAngle: walk.anyAngle,
          keepsRight: projection.closeUp && factsOf(walk, picture).doublesBack,
        };
  return new RouteLine(projection, (place) => walk.cellAt(place), walk.steps, stroke);
}

/** As much of a search's route as has been traced back from the goal. */
function drawTraced(
  surface: Surface,
  { projection }: Picture,
  player: SearchPlayer,
  stroke: Stroke,
  dotted = false,
): void {
  const { route, drawn } = player.search;
  if (isPlotted(projection, drawn)) return;
  new RouteLine(projection, (place) => route[drawn - 1 - place], drawn - 1, {
    ...stroke,
    anyAngle: isAnyAngle(player),
  }).draw(surface, dotted ? 0 : undefined);
}

/** In the garden a bead appears once the walker has paid for it. A cell passed twice has no one number. */
function beadedCells(picture: Picture): Iterable<number> {
  const { garden, onRoute, pane } = picture;
  if (!garden) return onRoute;
  if (pane.walkers.length === 0 || factsOf(pane.walkers[0].walk, picture).doublesBack) return [];
  const [{ walk, place }] = pane.walkers;
  const passed: number[] = [];
  for (let index = 1; index <= place && index < walk.steps; index++)
    if (onRoute.has(walk.cellAt(index))) passed.push(walk.cellAt(index));
  return passed;
}

function drawRoutes(surface: Surface, picture: Picture, lines: readonly RouteLine[]): void {
  const { state, pane, projection, garden, colours } = picture;
  const { player, walkers } = pane;
  for (const { cells, colour, dotted } of pane.routes ?? []) {
    const stroke = { ...strokeOf(picture, colourOf(colour)), thickness: 0.11, shift: walkers.length > 0 ? 2 : 0 };
    drawRoute(surface, projection, cells, stroke, dotted);
  }
  if (pane.selected && state.display.overlayPaths && state.panes.length > 1) {
    for (const [index, { player: other }] of state.panes.entries()) {
      if (other)
        drawTraced(surface, picture, other, strokeOf(picture, colourOfCharacter(index), index, state.panes.length));
    }
    return;
  }
  if (walkers.length === 0 && player)
    drawTraced(surface, picture, player, strokeOf(picture, colours.path), garden && projection.closeUp);
  for (const [index, { walk, place }] of walkers.length > MOST_WITH_ROUTES ? [] : walkers.entries()) {
    if (!isPlotted(projection, walk.steps + 1)) lines[index].draw(surface, pane.range ? walk.steps : place);
  }
  if (showsNumbers(picture) && walkers.length <= 1) drawBeads(surface, picture, beadedCells(picture), colours.path);
}

/** Draws all that lies over a pane's ground and chips. */
export function drawOverlay(surface: Surface, picture: Picture): void {
  const { state, pane, projection, colours } = picture;
  const [{ map, display }, { player, walkers }] = [state, pane];
  const guides = new Guides(surface, picture);
  const used = usedCells(picture);
  const lines = walkers.map((walker, index) => lineOf(picture, walker, index));
  const crowd = walkers.length > MOST_WITH_ROUTES;
  const drawWalkers = (): void => {
    for (const [index, walker] of walkers.entries())
      drawWalker(surface, picture, walker, lines[index], laneOf(index, walkers.length));
  };

  drawBreaches(surface, picture, used);
  if (player) {
    const { search, listener } = player;
    const graph = projection.stride <= LARGEST_GRAPH_STRIDE && player.prepared.graph;
    if (graph) drawGraph(surface, projection, graph, colours);
    // At any angle every cell has a line, and together they would bury the numbers.
    if (listener.discovered) drawLeaps(surface, projection, search, listener.discovered, colours, isAnyAngle(player));
  }
  const parentOf = player
    ? (cell: number): number => (player.search.markOf(cell) === UNSEEN ? -1 : player.search.parentOf(cell))
    : pane.nextCell;
  if (parentOf && display.arrows && projection.cellSize >= SMALLEST_ARROW_CELL)
    drawArrows(surface, projection, parentOf, colours);
  if (player && pane.inspected) guides.routeBack(player, pane.inspected);
  if (showsNumbers(picture)) drawNumbers(surface, picture);
  drawRoutes(surface, picture, lines);
  drawTiles(surface, picture, used);
  const current = projection.closeUp ? -1 : (player?.search.current ?? -1);
  if (current >= 0)
    surface.disc(
      projection.centreX(current),
      projection.centreY(current),
      3.5 * projection.pixelRatio,
      colours.examining,
    );
  // A crowd would hide its goal.
  if (crowd) drawWalkers();
  if (state.checked) guides.checkedPaths(state.checked);
  if (showsNumbers(picture) && map.rules.countStart && projection.cellSize >= 26) guides.tags(map);
  else guides.markers(map);
  if (pane.range) drawRange(surface, picture, pane.range);
  guides.answers(state, pane);
  guides.editing(state.outlines);
  if (!crowd) drawWalkers();
  if (display.rulers) drawRulers(surface, picture);
}

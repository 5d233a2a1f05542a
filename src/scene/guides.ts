import { SMALLEST_MARKER } from '../app/state/camera.ts';
import { isAnyAngle } from '../app/state/race.ts';
import type { PaneState, SceneState } from '../app/state/scene-state.ts';
import type { CheckResult } from '../check/check.ts';
import { cellAt, contains, type GridMap, type Point, pointOf, type Rect } from '../grid/map.ts';
import { wholeOf } from '../grid/rect.ts';
import { type Colour, WHITE, withAlpha } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import { flagArt, highlightArt } from '../paint/tile-art.ts';
import { routeBack } from '../playback/replay.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { drawCornerTag, showsNumbers } from './numbers.ts';
import type { Picture } from './picture.ts';
import type { Projection } from './projection.ts';
import { drawRoute } from './routes.ts';
import type { Surface } from './surface.ts';
import { MOST_WITH_ROUTES } from './walkers.ts';

const LONGEST_ROUTE_BACK = 20_000;

/** Draws what lies over the search in one pane: markers, the editor's outlines, and answers to the user's questions. */
export class Guides {
  private readonly surface: Surface;
  private readonly at: Projection;
  private readonly colours: Colours;
  private readonly picture: Picture;

  constructor(surface: Surface, picture: Picture) {
    this.surface = surface;
    this.picture = picture;
    this.at = picture.projection;
    this.colours = picture.colours;
  }

  markers(map: GridMap): void {
    const { at, picture } = this;
    const { walkers } = picture.pane;
    // A walker that has arrived holds the flag.
    const taken = (walkers.length > MOST_WITH_ROUTES ? [] : walkers).flatMap(({ walk, place }) =>
      place === walk.steps ? walk.cellAt(place) : [],
    );
    const flag = flagArt(picture.ground.palette);
    const size = Math.max(at.scale, 3.5 * SMALLEST_MARKER * at.pixelRatio);
    for (const goal of map.goals) {
      const cell = cellAt(map, goal);
      if (picture.garden && taken.includes(cell)) continue;
      // Among small cells, the foot of the flag is what stands on the goal.
      if (picture.garden)
        this.surface.sprite(flag, at.centreX(cell), at.centreY(cell) - size * 0.28 + at.scale * 0.18, size);
      else this.marker(cell, 'G', this.colours.goal);
      if (picture.garden && showsNumbers(picture)) drawCornerTag(this.surface, picture, cell);
    }
    if (map.start) this.marker(cellAt(map, map.start), 'S', this.colours.start);
  }

  /** The start and goals of a number table keep their numbers, so they are tagged in the corner. */
  tags(map: GridMap): void {
    for (const goal of map.goals) this.tag(cellAt(map, goal), 'G', this.colours.goal);
    if (map.start) this.tag(cellAt(map, map.start), 'S', this.colours.start);
  }

  /** A checked answer beside a cheapest path. */
  checkedPaths(checked: CheckResult): void {
    const draw = (points: readonly Point[], colour: Colour, shift: number): void => {
      const cells = points.filter((point) => contains(this.at.map, point)).map((point) => cellAt(this.at.map, point));
      drawRoute(this.surface, this.at, cells, { colour, thickness: 0.16, shift });
    };
    if (!checked.ok || checked.path.length === 0) draw(checked.best, this.colours.improved, 0.6);
    draw(checked.path, this.colours.start, checked.ok ? 0 : -0.6);
  }

  answers({ breakpoints, noPathReport, checked }: SceneState, { player, divergence, highlights }: PaneState): void {
    const { colours, at } = this;
    for (const cell of breakpoints) this.tag(cell, '', colours.examining);
    for (const wall of (player?.search.done && noPathReport?.walls) || []) this.marker(wall, '×', colours.examining);
    if (checked?.at && contains(at.map, checked.at)) this.marker(cellAt(at.map, checked.at), '!', colours.examining);
    const [ring, size] = [
      highlightArt(this.picture.ground.palette),
      Math.max(at.scale, 2 * SMALLEST_MARKER * at.pixelRatio),
    ];
    for (const cell of highlights) this.surface.sprite(ring, at.centreX(cell), at.centreY(cell), size);
    if (divergence !== null) this.outlineCell(pointOf(at.map, divergence), colours.goal);
  }

  routeBack(player: SearchPlayer, cell: Point): void {
    const route = routeBack(player.search, cellAt(this.at.map, cell), LONGEST_ROUTE_BACK);
    drawRoute(this.surface, this.at, route, {
      colour: withAlpha(this.colours.start, 150),
      thickness: 0.1,
      anyAngle: isAnyAngle(player),
    });
  }

  editing({ selection, resizing, cursor, brush, grip = true }: SceneState['outlines']): void {
    const { colours, at, surface } = this;
    const edge = wholeOf(at.map);
    if (!this.picture.garden) surface.frame(this.pixelsOf(edge), at.pixelRatio, withAlpha(colours.ink, 48));
    if (grip) this.grip(resizing ?? edge);
    if (selection) this.outline(selection, colours.start);
    if (resizing) this.outline(resizing, colours.start);
    if (cursor) this.outlineCell(cursor, colours.start);
    if (brush) this.outline(brush, colours.ink);
  }

  /** The handle at the bottom right corner that hints the map can be resized. */
  private grip(cells: Rect): void {
    const { x, y, width, height } = this.pixelsOf(cells);
    const { pixelRatio } = this.at;
    const [right, bottom] = [x + width + 4 * pixelRatio, y + height + 4 * pixelRatio];
    const colour = withAlpha(this.colours.ink, 90);
    this.surface.line(right - 12 * pixelRatio, bottom, right, bottom, 2 * pixelRatio, colour);
    this.surface.line(right, bottom - 12 * pixelRatio, right, bottom, 2 * pixelRatio, colour);
  }

  private pixelsOf({ x, y, width, height }: Rect): Rect {
    const { left, top, scale } = this.at;
    return { x: left + x * scale + 0.5, y: top + y * scale + 0.5, width: width * scale, height: height * scale };
  }

  private outlineCell([x, y]: Point, colour: Colour): void {
    const pad = Math.max(0, (SMALLEST_MARKER / this.at.cellSize - 1) / 2);
    this.outline({ x: x - pad, y: y - pad, width: 1 + 2 * pad, height: 1 + 2 * pad }, colour, 3);
  }

  private outline(cells: Rect, colour: Colour, thickness = 1.5): void {
    const { pixelRatio } = this.at;
    this.surface.frame(this.pixelsOf(cells), (thickness + 2) * pixelRatio, this.colours.floor);
    this.surface.frame(this.pixelsOf(cells), thickness * pixelRatio, colour);
  }

  private marker(cell: number, letter: string, colour: Colour): void {
    const { at } = this;
    const radius = Math.max(at.scale * (this.picture.garden ? 0.35 : 0.38), SMALLEST_MARKER * at.pixelRatio);
    this.badge(at.centreX(cell) + 0.5, at.centreY(cell) + 0.5, radius, letter, colour);
  }

  private tag(cell: number, letter: string, colour: Colour): void {
    const { at } = this;
    const radius = Math.max(at.scale * 0.15, (letter ? 6 : 4) * at.pixelRatio);
    const offset = Math.max(0, at.scale * 0.48 - radius);
    this.badge(at.centreX(cell) + offset, at.centreY(cell) - offset, radius, letter, colour);
  }

  private badge(x: number, y: number, radius: number, letter: string, colour: Colour): void {
    const { surface } = this;
    surface.disc(x, y, radius + Math.max(this.at.pixelRatio, this.picture.garden ? radius / 8 : 0), WHITE);
    surface.disc(x, y, radius, colour);
    surface.text(letter, x, y, radius * 1.25, WHITE);
  }
}

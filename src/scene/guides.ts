import { SMALLEST_MARKER } from '../app/state/camera.ts';
import type { PaneState, SceneState } from '../app/state/scene-state.ts';
import type { CheckResult } from '../check/check.ts';
import { cellAt, contains, type GridMap, type Point, pointOf, type Rect } from '../grid/map.ts';
import { wholeOf } from '../grid/rect.ts';
import { type Colour, WHITE, withAlpha } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import { routeBack } from '../playback/replay.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import type { Projection } from './projection.ts';
import { drawRoute } from './routes.ts';
import type { ShapeLayer } from './shape-layer.ts';

const LONGEST_ROUTE_BACK = 20_000;

/** Draws what lies over the search in one pane: markers, the editor's outlines, and answers to the user's questions. */
export class Guides {
  private readonly shapes: ShapeLayer;
  private readonly at: Projection;
  private readonly colours: Colours;

  constructor(shapes: ShapeLayer, at: Projection, colours: Colours) {
    this.shapes = shapes;
    this.at = at;
    this.colours = colours;
  }

  markers(map: GridMap): void {
    for (const goal of map.goals) this.marker(cellAt(map, goal), 'G', this.colours.goal);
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
      drawRoute(this.shapes, this.at, cells, cells.length, { colour, thickness: 0.16, shift });
    };
    if (!checked.ok || checked.path.length === 0) draw(checked.best, this.colours.improved, 0.6);
    draw(checked.path, this.colours.start, checked.ok ? 0 : -0.6);
  }

  answers({ breakpoints, noPathReport, checked }: SceneState, { player, divergence }: PaneState): void {
    const { colours, at } = this;
    for (const cell of breakpoints) this.tag(cell, '', colours.examining);
    for (const wall of (player?.search.done && noPathReport?.walls) || []) this.marker(wall, '×', colours.examining);
    if (checked?.at && contains(at.map, checked.at)) this.marker(cellAt(at.map, checked.at), '!', colours.examining);
    if (divergence !== null) this.outlineCell(pointOf(at.map, divergence), colours.goal);
  }

  routeBack(player: SearchPlayer, cell: Point): void {
    const route = routeBack(player.search, cellAt(this.at.map, cell), LONGEST_ROUTE_BACK);
    drawRoute(this.shapes, this.at, route, route.length, {
      colour: withAlpha(this.colours.start, 150),
      thickness: 0.1,
    });
  }

  editing({ selection, resizing, cursor, brush }: SceneState['outlines']): void {
    const { colours, at, shapes } = this;
    const edge = wholeOf(at.map);
    shapes.frame(this.pixelsOf(edge), at.pixelRatio, withAlpha(colours.ink, 48));
    this.grip(resizing ?? edge);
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
    this.shapes.line(right - 12 * pixelRatio, bottom, right, bottom, 2 * pixelRatio, colour);
    this.shapes.line(right, bottom - 12 * pixelRatio, right, bottom, 2 * pixelRatio, colour);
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
    this.shapes.frame(this.pixelsOf(cells), (thickness + 2) * pixelRatio, this.colours.floor);
    this.shapes.frame(this.pixelsOf(cells), thickness * pixelRatio, colour);
  }

  private marker(cell: number, letter: string, colour: Colour): void {
    const { at } = this;
    const radius = Math.max(at.scale * 0.38, SMALLEST_MARKER * at.pixelRatio);
    this.badge(at.centreX(cell) + 0.5, at.centreY(cell) + 0.5, radius, letter, colour);
  }

  private tag(cell: number, letter: string, colour: Colour): void {
    const { at } = this;
    const radius = Math.max(at.scale * 0.15, (letter ? 6 : 4) * at.pixelRatio);
    const offset = Math.max(0, at.scale * 0.48 - radius);
    this.badge(at.centreX(cell) + offset, at.centreY(cell) - offset, radius, letter, colour);
  }

  private badge(x: number, y: number, radius: number, letter: string, colour: Colour): void {
    const { shapes } = this;
    const font = shapes.atlas.font(radius * 1.3);
    shapes.disc(x, y, radius + this.at.pixelRatio, WHITE);
    shapes.disc(x, y, radius, colour);
    if (font) shapes.text(letter, font, x, y, WHITE);
  }
}

import { MeiroError } from '../../../base/error.ts';
import type { Message } from '../../../base/message.ts';
import { createMap, FLOOR, type GridMap, MAX_SIDE, type Rect, WALL } from '../../../grid/map.ts';
import { hexOf } from '../../../paint/colour.ts';
import { borderGaps, cellUnder, placeEnds } from '../../ends/picture.ts';
import type { Findings } from '../../findings.ts';
import { picturesMessage } from '../messages.ts';
import { closeOutside } from './hull.ts';
import type { PictureLayout } from './layout.ts';
import { withoutThirdShade } from './margin.ts';
import { hasUnclearSide } from './patch-sides.ts';
import { findPatches, markersAmong } from './patches.ts';
import type { Pixels } from './pixels.ts';
import { FIRST_MARK, type Shades, shadesOf, stencilOf } from './shades.ts';
import { chooseWalls, hasEntrances, isBlackAndWhite } from './wall-colour.ts';

/** The share of the box that lies in flat areas of a shade between the two main colours, and the share in other colours. */
function otherShares(shades: Shades, box: Rect): [between: number, coloured: number] {
  if (shades.isCrisp && !shades.hasMarks) return [0, 0];
  const { codes, ink, width } = stencilOf(shades, false, 0);
  const isBetween = (pixel: number): boolean => ink[codes[pixel]] > 0.25 && ink[codes[pixel]] < 0.75;
  let [between, coloured] = [0, 0];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let pixel = y * width + box.x, end = pixel + box.width; pixel < end; pixel++) {
      if (codes[pixel] >= FIRST_MARK) coloured++;
      else if (
        isBetween(pixel) &&
        isBetween(pixel + 2 * width + 2) &&
        isBetween(pixel + 2) &&
        isBetween(pixel + 2 * width)
      )
        between++;
    }
  }
  return [between / (box.width * box.height), coloured / (box.width * box.height)];
}

function layoutNotes(shades: Shades, layout: PictureLayout, wereNamed: boolean): Message[] {
  const { grid, kind, wallsAreLight } = layout;
  const notes: Message[] = [];
  const [wall, floor] = wallsAreLight ? [shades.light, shades.dark] : [shades.dark, shades.light];
  const isBlackOnWhite = !wallsAreLight && isBlackAndWhite(shades);
  if (!wereNamed && !(isBlackOnWhite && hasEntrances(layout)))
    notes.push(picturesMessage('usedColours', hexOf(wall), hexOf(floor)));

  if (kind !== 'cells') notes.push(picturesMessage(kind === 'pixels' ? 'noGrid' : 'noGridInside'));
  else if (grid.notes.length === 0) notes.push(picturesMessage('usedPixels'));
  return [...notes, ...grid.notes];
}

function mapOf(walls: Uint8Array, width: number, height: number): GridMap {
  const map = createMap(width, height);
  const { cells } = map;
  const [floor, rise] = [FLOOR, WALL - FLOOR];
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = floor + walls[cell] * rise;
  return map;
}

/** Reads a picture that says nothing of its own layout. Every guess goes into the findings' notes. */
export function readMaze(pixels: Pixels, wallsAreLight: boolean | undefined, findings: Findings): GridMap {
  const { notes } = findings;
  const [shades, [left, top]] = withoutThirdShade(shadesOf(pixels));
  const { layout, isSure } = chooseWalls(shades, wallsAreLight);
  const { box, grid, kind } = layout;
  const [width, height] = [grid.columns.length, grid.rows.length];
  if (kind !== 'cells' && Math.max(width, height) > MAX_SIDE) {
    throw new MeiroError(picturesMessage('noGridTooLarge', width, height, MAX_SIDE));
  }
  const [between, coloured] = otherShares(shades, box);
  const [dark, light] = [shades.dark, shades.light].map(hexOf);
  const hasManyColours = wallsAreLight === undefined && 3 * between + coloured > 0.4;
  const doubt = hasManyColours
    ? picturesMessage('notTwoColours')
    : !isSure && picturesMessage('eitherColour', dark, light);
  findings.picture = {
    width: pixels.width,
    height: pixels.height,
    dark,
    light,
    walls: doubt ? null : layout.wallsAreLight ? 'white' : 'black',
    part: { ...box, x: left + box.x, y: top + box.y },
  };
  if (doubt) throw new MeiroError(doubt);
  if (box.width < pixels.width || box.height < pixels.height) {
    notes.push(picturesMessage('usedPart', box.width, box.height, [left + box.x, top + box.y]));
  }
  notes.push(...layoutNotes(shades, layout, wallsAreLight !== undefined));
  if (between > 0.001 && (kind !== 'cells' || width * height * between > 0.3))
    notes.push(picturesMessage('roundedShades'));

  const cellSide = box.width / width;
  // With no cell to measure by, a patch must stand out on the sheet, as the fringes that JPEG leaves do not.
  const leastSide = kind === 'drawing' ? Math.min(box.width, box.height) / 200 : cellSide / 5;
  const patches = findPatches(shades, box, Math.max(shades.isCrisp ? 1 : 3, leastSide ** 2));
  const markers = markersAmong(patches, Math.max(2.5 * cellSide, Math.min(box.width, box.height) / 8));
  const marked = markers.map((patch) => cellUnder(grid, patch)).filter((cell) => cell >= 0);
  const colours = layout.wallsAreLight ? [shades.light, shades.dark] : [shades.dark, shades.light];
  const mayHide = !shades.isCrisp && grid.notes[0]?.code === 'formats.usedRooms';
  if (mayHide && marked.some((cell) => hasUnclearSide(pixels, colours, grid, [left, top], cell))) {
    findings.picture = null;
    throw new MeiroError(picturesMessage('hiddenLine'));
  }
  const gaps = kind === 'drawing' ? closeOutside(grid.walls, width, marked) : borderGaps(grid);
  const map = mapOf(grid.walls, width, height);
  const ends = placeEnds(map, marked, gaps, kind !== 'drawing');
  if (patches.length > 0 && (patches.length !== 2 || marked.length !== 2)) notes.push(picturesMessage('colouredFloor'));
  notes.push(...ends);
  return map;
}

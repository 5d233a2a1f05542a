import { formatNumber, formatPoint, messagesFrom } from '../../base/message.ts';
import type { Point } from '../../grid/map.ts';

export const PICTURES_MESSAGES = {
  badPng: (): string => 'This PNG picture is damaged or cut short.',
  interlacedPng: (): string => 'An interlaced PNG of 16 colours or fewer cannot be read. Save it without interlacing.',
  pngNotPlain: (): string =>
    'This picture shows weights or a search, so the map cannot be read from it. Open the map file instead.',
  pngTooLarge: (width: number, height: number, megapixels: number, side: number): string =>
    `This picture is ${width} × ${height} pixels. The limit is ${megapixels} million pixels, and ${formatNumber(side)} a side.`,
  badJpeg: (): string => 'This JPEG picture is damaged, cut short or of a rare kind. Save it again, or as PNG.',
  jpegTooLarge: (megapixels: number): string =>
    `This picture is larger than the limit of ${megapixels} million pixels.`,
  otherPicture: (format: string): string => `This ${format} picture cannot be read here. Save it as PNG or JPEG.`,
  notTwoColours: (): string =>
    'This picture has many shades or colours, so walls cannot be told from floor. Use one with a colour for each.',
  eitherColour: (dark: string, light: string): string =>
    `Either colour of this picture may be the walls: the darker, ${dark}, or the lighter, ${light}. Say which.`,
  hiddenLine: (): string =>
    'A thin wall cannot be told from the edge of a coloured patch. Use a larger picture, or one with smaller patches.',
  noGridTooLarge: (width: number, height: number, side: number): string =>
    `No grid was found, and ${width} × ${height} pixels are too many to be a cell each. Scale the picture to at most ${formatNumber(side)} a side.`,
  pngWalls: (found: string): string => `The walls of a picture are "black" or "white", not "${found}".`,
  usedRooms: (across: number, down: number): string => `Read ${across} × ${down} rooms, as two tiles a room.`,
  usedScale: (pixels: number): string => `Took each square of ${pixels} × ${pixels} pixels as one cell.`,
  usedPixels: (): string => 'Took each pixel as one cell.',
  usedColours: (wall: string, floor: string): string => `Took the colour ${wall} as walls and ${floor} as floor.`,
  usedPart: (width: number, height: number, corner: Point): string =>
    `Took the ${width} × ${height} pixels from ${formatPoint(corner)} as the maze, and left out the rest.`,
  noGrid: (): string => 'Found no grid in the picture, so read it pixel by pixel.',
  noGridInside: (): string => 'Found no grid in the picture, so read it pixel by pixel, with the outside as wall.',
  roundedShades: (): string => 'Took shades between the two main colours as wall or floor, not as weights.',
  ignoredBlemishes: (cells: number): string =>
    `Ignored specks or small marks in ${formatNumber(cells)} ${cells === 1 ? 'cell' : 'cells'}.`,
  addedPosts: (count: number): string =>
    `Put a post at ${formatNumber(count)} ${count === 1 ? 'corner' : 'corners'} where none shows clearly.`,
  colouredFloor: (): string => 'Took marks in other colours as floor.',
  usedPatches: (start: Point, goal: Point): string =>
    `Took the two coloured patches as the start ${formatPoint(start)} and the goal ${formatPoint(goal)}.`,
  usedGapAndPatch: (start: Point, goal: Point): string =>
    `Took the gap in the border as the start ${formatPoint(start)}, and the coloured patch as the goal ${formatPoint(goal)}.`,
  usedOpenings: (start: Point, goal: Point): string =>
    `No start or goal is marked, so used the two gaps in the outer wall: ${formatPoint(start)} to ${formatPoint(goal)}.`,
};

export const picturesMessage = messagesFrom('formats', PICTURES_MESSAGES);

import { formatNumber, messagesFrom } from '../../base/message.ts';

export const PICTURES_MESSAGES = {
  badPng: (): string => 'This PNG picture is damaged or cut short.',
  interlacedPng: (): string => 'An interlaced PNG of 16 colours or fewer cannot be read. Save it without interlacing.',
  pngNotPlain: (): string =>
    'This picture shows weights or a search, so the map cannot be read from it. Open the map file instead.',
  pngTooLarge: (width: number, height: number, side: number, megapixels: number): string =>
    `This picture is ${width} × ${height} pixels. The limit is ${megapixels} million pixels, for a map of at most ${formatNumber(side)} cells a side.`,
  pngWalls: (found: string): string => `The walls of a picture are "black" or "white", not "${found}".`,
  usedRooms: (across: number, down: number): string => `Read ${across} × ${down} rooms, as two tiles a room.`,
  usedScale: (pixels: number): string => `Took each square of ${pixels} × ${pixels} pixels as one cell.`,
};

export const picturesMessage = messagesFrom('formats', PICTURES_MESSAGES);

import { formatNumber } from '../../../base/message.ts';
import type { PICTURES_MESSAGES } from '../../../formats/png/messages.ts';

export const PICTURES_JA: typeof PICTURES_MESSAGES = {
  badPng: () => 'この PNG 画像は壊れているか、途中で切れています。',
  interlacedPng: () => '16 色以下のインターレース PNG は読めません。インターレースなしで保存してください。',
  pngNotPlain: () =>
    'この画像には重みか探索が描かれているため、マップを読み取れません。マップのファイルを開いてください。',
  pngTooLarge: (width, height, side, megapixels) =>
    `この画像は ${width} × ${height} ピクセルです。上限は ${megapixels * 100} 万ピクセルで、マップは 1 辺 ${formatNumber(side)} マスまでです。`,
  pngWalls: (found) => `画像の壁に指定できるのは black か white で、「${found}」は使えません。`,
  usedRooms: (across, down) => `${across} × ${down} 部屋の迷路を、1 部屋 2 マスとして読みました。`,
  usedScale: (pixels) => `${pixels} × ${pixels} ピクセルを 1 マスとして読みました。`,
};

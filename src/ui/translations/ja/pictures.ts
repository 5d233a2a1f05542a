import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { PICTURES_MESSAGES } from '../../../formats/pictures/messages.ts';

export const PICTURES_JA: typeof PICTURES_MESSAGES = {
  badPng: () => 'この PNG 画像は壊れているか、途中で切れています。',
  interlacedPng: () => '16 色以下のインターレース PNG は読めません。インターレースなしで保存してください。',
  pngNotPlain: () =>
    'この画像には重みか探索が描かれているため、マップを読み取れません。マップのファイルを開いてください。',
  pngTooLarge: (width, height, megapixels, side) =>
    `この画像は ${width} × ${height} ピクセルです。上限は ${megapixels * 100} 万ピクセル、1 辺 ${formatNumber(side)} ピクセルです。`,
  badJpeg: () => 'この JPEG 画像は壊れているか、途中で切れているか、特殊な形式です。保存し直すか、PNG にしてください。',
  jpegTooLarge: (megapixels) => `この画像は上限の ${megapixels * 100} 万ピクセルを超えています。`,
  otherPicture: (format) => `この ${format} 画像はここでは読めません。PNG か JPEG で保存してください。`,
  notTwoColours: () =>
    'この画像は色や濃淡が多く、壁と床を見分けられません。壁と床がそれぞれ 1 色の画像を使ってください。',
  eitherColour: (dark, light) =>
    `この画像は、暗いほうの色 ${dark} と明るいほうの色 ${light} のどちらも壁として読めます。壁の色を選んでください。`,
  hiddenLine: () => '色の付いた印の縁と細い壁を見分けられません。もっと大きい画像か、印の小さい画像を使ってください。',
  noGridTooLarge: (width, height, side) =>
    `格子が見つからず、${width} × ${height} ピクセルを 1 マスずつ読むには大きすぎます。1 辺 ${formatNumber(side)} ピクセル以下に縮小してください。`,
  pngWalls: (found) => `画像の壁に指定できるのは black か white で、「${found}」は使えません。`,
  usedRooms: (across, down) => `${across} × ${down} 部屋の迷路を、1 部屋 2 マスとして読みました。`,
  usedScale: (pixels) => `${pixels} × ${pixels} ピクセルを 1 マスとして読みました。`,
  usedPixels: () => '1 ピクセルを 1 マスとして読みました。',
  usedColours: (wall, floor) => `${wall} の色を壁、${floor} の色を床として読みました。`,
  usedPart: (width, height, corner) =>
    `${formatPoint(corner)} からの ${width} × ${height} ピクセルを迷路として読み、残りは除きました。`,
  noGrid: () => '画像に格子が見つからないため、1 ピクセルを 1 マスとして読みました。',
  noGridInside: () => '画像に格子が見つからないため、1 ピクセルを 1 マスとして読み、外側は壁にしました。',
  roundedShades: () => '主な 2 色の中間の色は、重みではなく壁か床として読みました。',
  ignoredBlemishes: (cells) => `${formatNumber(cells)} マスにある汚れや小さな印を無視しました。`,
  addedPosts: (count) => `はっきり見えない柱を ${formatNumber(count)} か所の角に補いました。`,
  colouredFloor: () => 'ほかの色の印は床として読みました。',
  usedPatches: (start, goal) =>
    `色の付いた 2 か所を、スタート ${formatPoint(start)} とゴール ${formatPoint(goal)} にしました。`,
  usedGapAndPatch: (start, goal) =>
    `外壁の切れ目をスタート ${formatPoint(start)}、色の付いた所をゴール ${formatPoint(goal)} にしました。`,
  usedOpenings: (start, goal) =>
    `スタートとゴールの印がないため、外壁の 2 つの切れ目 ${formatPoint(start)} と ${formatPoint(goal)} を使いました。`,
};

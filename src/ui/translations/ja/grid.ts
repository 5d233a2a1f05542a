import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { GRID_MESSAGES } from '../../../grid/messages.ts';
import type { RULE_MESSAGES } from '../../../grid/rule-messages.ts';

export const GRID_JA: typeof GRID_MESSAGES = {
  badSize: (width, height, limit) =>
    `マップの幅と高さは 1〜${limit} の整数にしてください（指定は ${width} × ${height} です）。`,
};

export const RULE_JA: typeof RULE_MESSAGES = {
  tooManyTiles: (count, limit) =>
    `タイルは 1 つのマップに ${formatNumber(limit)} 個までです（${formatNumber(count)} 個になります）。`,
  tooManyKeys: (count, limit) => `鍵のラベルは ${limit} 種類までです（${formatNumber(count)} 種類あります）。`,
  tooManyGoals: (count, limit) => `すべて巡るゴールは ${limit} 個までです（${formatNumber(count)} 個あります）。`,
  tileOutside: (at) => `${formatPoint(at)} のタイルはマップの外にあります。`,
  tileOnWall: (at) => `${formatPoint(at)} のタイルは壁の上にあります。`,
  twoTiles: (at) => `${formatPoint(at)} にタイルが 2 つあります。1 マスに置けるのは 1 つです。`,
  turnsNeedFourMoves: (moves) => `曲がるコストは 4 方向の移動でのみ使えます（今の移動ルールは ${moves} です）。`,
  knightWithArrows: () => '矢印とナイトの動きは同時に使えません。',
  unitWithTiles: (size) => `ユニットの大きさ ${size} は、タイル（矢印・ポータル・鍵・扉）と同時に使えません。`,
  unitWithBreaks: (size) => `ユニットの大きさ ${size} は、壁壊しと同時に使えません。`,
};

import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { SAVED_MESSAGES } from '../../../formats/saved/messages.ts';
import type { Rules } from '../../../grid/map.ts';
import type { GRID_MESSAGES } from '../../../grid/messages.ts';
import type { RULE_MESSAGES } from '../../../grid/rule-messages.ts';
import { type OptionalRule, rulesInUse } from '../../../grid/rules.ts';

export const DIRECTION_WORDS_JA = { R: '右', D: '下', L: '左', U: '上' };

export function rulePhrasesJa(rules: Partial<Rules>): string[] {
  const { turnCost = 0, facing = 'R', breaks = 0, unitSize } = rules;
  const phrases: Record<OptionalRule, string> = {
    diagonal: '斜めも縦横と同じコスト',
    turnCost: `曲がるコスト ${formatNumber(turnCost)}`,
    facing: `スタートで${DIRECTION_WORDS_JA[facing]}向き`,
    breaks: `壁を ${formatNumber(breaks)} 回まで壊せる`,
    visit: 'すべてのゴールを回る',
    unitSize: `体の大きさ ${unitSize} × ${unitSize}`,
  };
  return rulesInUse(rules).map((name) => phrases[name]);
}

export const SAVED_JA: typeof SAVED_MESSAGES = {
  losesTiles: (count) => `タイル（矢印・ポータル・鍵・扉）${formatNumber(count)} 個は保存されません。`,
  losesRules: (rules) => `次のルールは保存されません: ${rulePhrasesJa(rules).join('、')}。`,
};

export const GRID_JA: typeof GRID_MESSAGES = {
  badSize: (width, height, limit) =>
    `マップの幅と高さは 1〜${limit} の整数にしてください（指定は ${width} × ${height} です）。`,
};

export const RULE_JA: typeof RULE_MESSAGES = {
  tooManyTiles: (count, limit) =>
    `タイルは 1 つのマップに ${formatNumber(limit)} 個までです（${formatNumber(count)} 個になります）。`,
  noRoomForTiles: (limit) => `タイルは 1 つのマップに ${formatNumber(limit)} 個までなので、これ以上は置けません。`,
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

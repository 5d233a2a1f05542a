import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { WEIGHT_MESSAGES } from '../../../grid/weight-messages.ts';
import type { GAME_MESSAGES } from '../../../search/game/messages.ts';
import { nameOf, RULES } from './search.ts';

export const GAME_JA: typeof GAME_MESSAGES = {
  cannotTakeRule: (feature, rule) => `${feature} は${RULES[rule]}に対応していません。`,
  cannotSlice: (algorithm) =>
    `${nameOf(algorithm)}はマップ全体分のメモリを使うため、begin では実行できません。A* など、片側からの探索を使ってください。`,
  outside: (x, y, width, height) =>
    `(${x}, ${y}) は ${width} × ${height} のマップの外にあります。位置は (0, 0) から数えます。`,
};

export const WEIGHT_JA: typeof WEIGHT_MESSAGES = {
  fraction: (weight, at) =>
    `重みは整数にしてください（${formatPoint(at)} は ${weight} です）。すべての重みを 10 倍や 100 倍して丸め、得られたコストを同じ数で割ってください。`,
  badWeight: (found, at, limit) =>
    `マスの値は WALL か、0〜${formatNumber(limit)} の整数の重みにしてください（${formatPoint(at)} は ${found} です）。`,
  unevenRow: (y, length, width) => `行の長さをそろえてください（行 0 は ${width}、行 ${y} は ${length} です）。`,
};

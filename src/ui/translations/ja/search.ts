import { formatNumber } from '../../../base/message.ts';
import type { NamedRule, SEARCH_MESSAGES } from '../../../search/messages.ts';
import type { AlgorithmId } from '../../../search/registry.ts';
import { ALGORITHMS_JA } from './algorithms.ts';

const ROLES = { start: 'スタート', goal: 'ゴール' };

export const RULES: Record<NamedRule, string> = {
  portals: 'ポータル',
  doors: '鍵と扉',
  knight: 'ナイトの動き',
  turnCost: '曲がるコスト',
  breaks: '壁の破壊',
  visit: '全ゴールの巡回',
  arrows: '矢印',
  diagonal: '縦横と同じコストの斜め移動',
};

/** An algorithm from outside the registry keeps its own name. */
export function nameOf({ id, label }: { id: string; label: string }): string {
  return ALGORITHMS_JA[id as AlgorithmId]?.name ?? label;
}

export const SEARCH_JA: typeof SEARCH_MESSAGES = {
  cheapest: () => 'コスト最小の経路',
  cheapestBySteps: () => '歩数最小（このマップではコストも最小）',
  ignoresWeights: () => '歩数最小（重みは無視）',
  ignoresDiagonals: () => '歩数最小（斜めのコスト増は無視）',
  ignoresTurns: () => '歩数最小（曲がるコストは無視）',
  voidedByEuclidean: () => '保証なし（ユークリッド距離はこの斜め移動を過大評価）',
  anyAngle: () => '任意の角度（マス単位の最小コスト以下）',
  anyPath: () => 'コストの保証なし',
  withinFactor: (weight) => `最小コストの${formatNumber(weight)}倍以内（係数により過大評価）`,
  voidedByWeight: (weight) => `保証なし（係数${formatNumber(weight)}により過大評価）`,
  voidedByManhattan: () => '保証なし（マンハッタン距離は斜めを過大評価）',

  needsOneWeight: (algorithm, lowest, highest) =>
    `${nameOf(algorithm)}は重みが1種類のマップ専用ですが、このマップには${formatNumber(lowest)}から${formatNumber(highest)}までの重みがあります。A* かダイクストラ法を使ってください。`,
  needsPlainMoves: (algorithm, moves) =>
    `${nameOf(algorithm)}で使える移動は4方向と、角をかすめない8方向だけですが、このマップのルールは ${moves} です。A* かダイクストラ法を使ってください。`,
  cannotFlood: (algorithm) =>
    `${nameOf(algorithm)}はすべてのマスにスタートからのコストを付けるわけではないため、全域の探索はできません。「ゴールの後も全体を調べる」をオフにするか、ダイクストラ法を使ってください。`,
  cannotTakeRule: (algorithm, rule) =>
    `${nameOf(algorithm)}は${RULES[rule]}に対応していません。A* かダイクストラ法を使ってください。`,
  tooManyStates: (limit, rules) =>
    `状態の数が上限の${formatNumber(limit)}個に達したため、探索を止めました。状態を増やしたルール：${rules.map((rule) => RULES[rule]).join('、')}。`,
  doesNotFit: (role, x, y, size) =>
    `大きさ${size}のユニットは、${ROLES[role]} (${x}, ${y}) を左上のマスとする位置に収まりません。`,
  needsRules: () =>
    'このマップにはタイルかルールがあります。withRules をインポートし、withRules(algorithm) を渡してください。',
  graphTooLarge: (limit) =>
    `このマップは角どうしを結ぶ辺が${formatNumber(limit)}本を超えるため、前処理できません。ジャンプポイント探索か A* を使ってください。`,

  unknownChoice: (option, found, choices) => `${option} に ${found} は指定できません。${choices} から選んでください。`,
  badWeight: (found, limit) =>
    `ヒューリスティックの係数は0から${formatNumber(limit)}までの数で指定してください。指定された値は ${found} です。`,
  badOrder: (found) => `順序は RDLU のように R、D、L、U を1回ずつ並べてください。指定された値は ${found} です。`,
  badSwitch: (option, found) => `${option} は true か false で指定してください。指定された値は ${found} です。`,
  badMap: (found) =>
    `readMap や generate が返すマップ（幅×高さ個のマスを持つ Uint16Array）が必要です。指定された値は ${found} です。`,
  badPoint: (found) => `位置は整数の [x, y] で指定してください。指定された値は ${found} です。`,
  goalAndGoals: () => 'goal と goals はどちらか一方だけ指定してください。',
  noStart: () => 'スタートがありません。マップに含まれておらず、指定もされていません。',
  noGoal: () => 'ゴールがありません。マップに含まれておらず、指定もされていません。',
  outside: (role, x, y, width, height) =>
    `${ROLES[role]} (${x}, ${y}) は ${width} × ${height} のマップの外にあります。位置は (0, 0) から数えます。`,
  onWall: (role, x, y) => `${ROLES[role]} (${x}, ${y}) は壁の上にあります。`,
};

import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { CHECK_MESSAGES } from '../../../check/messages.ts';
import { DIRECTION_WORDS_JA, rulePhrasesJa } from './grid.ts';

export const CHECK_JA: typeof CHECK_MESSAGES = {
  cheapest: (cost, steps) =>
    `正解です。コスト ${formatNumber(cost)}、歩数 ${formatNumber(steps)} の最小コストの経路です。`,
  cheapestRowFirst: (cost, steps) =>
    `座標を（行, 列）の順に読むと正解です。コスト ${formatNumber(cost)}、歩数 ${formatNumber(steps)} の最小コストの経路です。`,
  rightSteps: (steps) => `正解です。最小コストの経路の歩数は ${formatNumber(steps)} です。`,
  rightTotal: (cost) => `正解です。最小コストは ${formatNumber(cost)} です。`,
  rightDistances: () => '正解です。すべての距離が合っています。',
  rightSomePath: () => '正解です。経路があります。',
  rightNoPath: () => '正解です。経路はありません。',
  hasPath: (cost) => `経路はあります。最小コストは ${formatNumber(cost)} です。`,
  hasNoPath: () => 'このマップには、ゴールまでの経路がありません。',
  wrongTotal: (given, best) => `最小コストは ${formatNumber(given)} ではなく ${formatNumber(best)} です。`,
  wrongSteps: (given, right) =>
    `最小コストの経路の歩数は ${formatNumber(given)} ではなく ${formatNumber(right)} です。`,
  wrongCells: (given, right) =>
    `最小コストの経路のマス数は、スタートとゴールを含めて ${formatNumber(given)} ではなく ${formatNumber(right)} です。`,
  notStart: (at, start) => `スタートは ${formatPoint(at)} ではなく ${formatPoint(start)} です。`,
  notGoal: (at) => `${formatPoint(at)} はゴールではありません。`,
  wrongDistance: (at, given, right) =>
    `${formatPoint(at)} までの距離は ${formatNumber(given)} ではなく ${formatNumber(right)} です。`,
  missingDistance: (at, right) =>
    `${formatPoint(at)} には距離 ${formatNumber(right)} で到達できますが、値がありません。`,
  unreachable: (at, given) => `${formatPoint(at)} には到達できませんが、距離が ${formatNumber(given)} になっています。`,
  wrongStart: (at, start) => `経路がスタート ${formatPoint(start)} ではなく ${formatPoint(at)} から始まっています。`,
  outside: (at) => `経路が ${formatPoint(at)} でマップの外に出ています。`,
  wall: (at) => `経路が ${formatPoint(at)} の壁を通っています。`,
  gap: (from, to) => `経路が ${formatPoint(from)} と ${formatPoint(to)} の間で途切れています。`,
  diagonal: (from, to, moves) =>
    `${formatPoint(from)} から ${formatPoint(to)} への斜め移動は、移動ルール ${moves} ではできません。`,
  notKnight: (from, to) => `${formatPoint(from)} から ${formatPoint(to)} への移動は、ナイトの動きではありません。`,
  otherPortal: (from, to) =>
    `${formatPoint(from)} と ${formatPoint(to)} のポータルはラベルが違うため、つながっていません。`,
  againstArrow: (at, to) =>
    `${formatPoint(at)} の矢印は${DIRECTION_WORDS_JA[to]}向きですが、経路は別の向きに出ています。`,
  lockedDoor: (at, label) => `鍵「${label}」を持たずに ${formatPoint(at)} の扉に入っています。`,
  noBreakLeft: (at, breaks) =>
    `${formatPoint(at)} の壁に入っていますが、壁を壊せるのは ${formatNumber(breaks)} 回までです。`,
  doesNotFit: (at, size) => `大きさ ${size} のユニットは ${formatPoint(at)} に収まりません。`,
  missesGoal: (goal) => `すべてのゴールを巡る必要がありますが、${formatPoint(goal)} のゴールを通っていません。`,
  stopsShort: (at) => `経路がゴールに着かず、${formatPoint(at)} で止まっています。`,
  strayMark: (at) => `${formatPoint(at)} の印は経路の一部になっていません。`,
  dearer: (cost, best, at) =>
    `通れる経路ですが、コストは ${formatNumber(cost)} で、最小より ${formatNumber(cost - best)} 大きくなっています。${at ? `${formatPoint(at)} で最小コストの経路から外れます。` : ''}`,
  swapped: () => 'x と y が逆のようです。Meiro の座標は（列, 行）の順です。',
  readRowFirst: () => '解答の座標は（行, 列）の順に読みました。この判定の座標は（列, 行）の順です。',
  fromOne: () => '1 から数えているようです。Meiro は 0 から数えます。',
  upsideDown: () => '上下が逆のようです。U は上の行へ進みます。',
  startCounted: () => 'スタートのマスを数えているようですが、このマップでは数えません。',
  startNotCounted: () => 'スタートのマスを数えていないようですが、このマップでは数えます。',
  weightsIgnored: () => '重みを無視して、歩数で考えているようです。',
  otherMoves: (moves) => `移動ルールが ${moves} なら正解です。`,
  withRule: (rule) => `「${rulePhrasesJa(rule)}」というルールなら正解です。`,
  withoutRule: (rule) => `「${rulePhrasesJa(rule)}」というルールがなければ正解です。`,
  assumed: (rules, tiles) =>
    `判定に使ったルール: ${[
      `移動ルール ${rules.moves}`,
      `スタートのマスを${rules.countStart ? '数える' : '数えない'}`,
      ...rulePhrasesJa(rules),
      ...(tiles > 0 ? [`タイル ${formatNumber(tiles)} 個`] : []),
    ].join('、')}。`,
  notJudged: (line, text) => `${line} 行目 ${text} には、判定していない部分があります。`,
  moreNotJudged: (count) => `ほかにも判定していない行が ${formatNumber(count)} 行あります。`,
  tooLarge: (megabytes) => `解答が大きすぎます。上限はマップの大きさに ${megabytes} MB を足した大きさです。`,
  tooManyClaims: (most) =>
    `解答に ${most} 個を超える結果が含まれています。デバッグ出力を除き、このマップの結果だけを入力してください。`,
  tooManyStates: () =>
    'このルールでは状態が多すぎて、印や歩数を判定できません。経路を座標か移動の列で入力するか、コストを入力してください。',
  unreadableLine: (text) => `解答のこの行を、座標、移動、合計のどれとしても読み取れません: ${text}`,
  badGrid: () => '解答のここから始まる行が格子になっていません。各行のマスの数をそろえてください。',
  unreadable: () =>
    '解答を読み取れません。$ で印を付けた迷路、座標の列、UDLR の文字列、距離の表、合計のどれかを入力してください。',
  otherSize: (width, height, mapWidth, mapHeight) =>
    `解答は ${width} × ${height} マスですが、マップは ${mapWidth} × ${mapHeight} マスです。`,
  noMarks: () => 'この迷路には経路の印がありません。通るマスに $ を付けてください。',
};

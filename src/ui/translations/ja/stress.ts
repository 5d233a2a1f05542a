import { formatNumber as n, formatPoint as p } from '../../../base/message.ts';
import type { STRESS_MESSAGES } from '../../../stress/messages.ts';

export const STRESS_JA: typeof STRESS_MESSAGES = {
  unwritableForm: () =>
    'このサンプルの形式では、ほかのマップを書き出せません。文字の行、見出しのない表、配列リテラルのいずれかにしてください。',
  noGround: () => 'サンプルにスタートとゴール以外の通れるマスがないため、その記号が分かりません。',
  noRoom: () => 'スタートとゴールをサンプルと同じように置いたマップを作れません。別々のマスにしてください。',
  endsNotFound: () =>
    'スタートとゴールが、サンプルの前後に連続する 4 つの数として見つからないため、ほかのマップでは書き出せません。',

  badTraceLine: (text) => `この行は「expand 3 4 7」のような操作でも、「3 4」のようなマスでもありません: ${text}`,
  emptyTrace: () => 'トレースに、調べたマスが並んでいません。',
  longTrace: (most) => `トレースが上限の ${n(most)} ステップを超えています。`,
  ambiguous: () =>
    'このタイルとルールでは 1 つのマスに複数の状態があり、トレースからは区別できません。判定できるのは幅優先探索とダイクストラ法だけです。',
  readFromOne: () => '座標は 1 から数えたものとして読みました。この判定の座標は 0 から数えます。',

  noMistake: (examined) =>
    `誤りはありません。どのステップも、このアルゴリズムでありうるものです（調べた数 ${n(examined)}）。`,
  notStart: (at, start) => `${p(at)} から始めていますが、スタートは ${p(start)} です。`,
  notFound: (at) => `${p(at)} を調べていますが、ここまでに調べたマスからそこへは進めません。`,
  again: (at) => `${p(at)} をもう一度調べています。調べ終えたマスがまた出てきたら飛ばします。`,
  notNearest: (at, steps, other, fewer) =>
    `${n(steps)} 歩目の ${p(at)} を調べていますが、${n(fewer)} 歩目の ${p(other)} が待っています。近いマスが先です。`,
  notCheapest: (at, cost, other, lower) =>
    `コスト ${n(cost)} の ${p(at)} を調べていますが、${n(lower)} の ${p(other)} が待っています。最も安いマスが先です。`,
  notLowestSum: (at, sum, other, lower) =>
    `コスト + 推定値が ${n(sum)} の ${p(at)} を調べていますが、${n(lower)} の ${p(other)} が待っています。最小のマスが先です。`,
  notClosest: (at, estimate, other, lower) =>
    `推定値 ${n(estimate)} の ${p(at)} を調べていますが、${n(lower)} の ${p(other)} が待っています。最小のマスが先です。`,
  notOldest: (at, other) => `${p(at)} を調べていますが、${p(other)} のほうが長く待っています。`,
  notNewest: (at, other) =>
    `${p(at)} を調べていますが、${p(other)} のほうが後に見つかっています。最も新しいマスが先です。`,
  wrongCost: (at, given, right) =>
    `${p(at)} のコストを ${n(given)} としていますが、ここまでの操作では ${n(right)} です。`,
  noStep: (from, at) => `${p(from)} から ${p(at)} に進んでいますが、その移動はできません。`,
  noBetter: (at, cost) =>
    `${p(at)} をキューに入れ直していますが、すでに ${n(cost)} で到達しており、その必要はありません。`,
  missed: (from, at) => `${p(from)} の隣の ${p(at)} を見つけないまま、先に進んでいます。`,
  notLowered: (from, at, cost, lower) =>
    `${p(from)} を通れば ${n(lower)} で済むのに、${p(at)} のコストを ${n(cost)} のままにしています。`,
  gaveUp: (waiting) => `${p(waiting)} がまだ待っているのに、探索を終えています。`,
  stoppedEarly: (cost, other, lower) =>
    `ゴールをコスト ${n(cost)} で見つけた時点で終えていますが、${n(lower)} の ${p(other)} が待っており、もっと安い道があるかもしれません。終えるのは、ゴールをキューに入れたときではなく取り出したときです。`,

  crashed: (how) => `プログラムが異常終了しました: ${how}`,
  timedOut: (seconds) => `${n(seconds)} 秒たっても終わらないため、止めました。`,
  flooded: () => '出力が多すぎるため、止めました。',
  printedNothing: () => 'プログラムは何も出力しませんでした。',
  sidesSwapped: () =>
    'ヘッダーを列数が先の順にすると合格します。それが正しい順なら、正方形でないサンプルを使ってください。',
  noPathHere: () => 'このマップには経路がありません。調べるマスが尽きたときの処理を確かめてください。',

  threw: (error) => `エラーが起きました。${error}`,
  noFunction: () => 'コードに search(problem) も heuristic(cell, goal) もありません。',
  notAState: (method, found) =>
    `problem.${method} に渡された ${found} は状態ではありません。状態は problem.start と、problem.next の各要素の state から得られます。`,
  endless: (calls, at) =>
    `problem.next を ${n(calls)} 回（最後は ${p(at)}）呼んだため、止めました。調べ終えた状態を覚えていますか。`,
  tooLong: (calls) => `調べた状態が、再生できる上限の ${n(calls)} 個を超えました。小さいマップで試してください。`,
  notAPath: (found) =>
    `search はスタートからゴールまでの状態の配列か null を返す必要がありますが、${found} を返しました。`,
  backwards: () => '経路がゴールからスタートの向きになっています。逆順にしてください。',
  badEstimate: (at, found) => `heuristic は 0 以上の数を返す必要がありますが、${p(at)} で ${found} を返しました。`,
  overestimates: (count, at, estimate, real) =>
    `${n(count)} 個のマスで推定値が大きすぎるため、A* が最安の経路を見逃すことがあります。${p(at)} の推定値は ${n(estimate)} ですが、残りの実際のコストは ${n(real)} です。`,
  admissible: () => 'このマップでは、推定値が大きすぎるマスはありません。',
  inconsistent: () =>
    '推定値が大きすぎるマスはありませんが、1 歩のコストより大きく下がる所があります。この A* は同じマスを調べ直しません。',
  orderIsRight: () => 'マスを調べる順序は正しいので、親の記録と経路の組み立てを確かめてください。',
  keepsFirst: () =>
    'マスへの行き方を最初に見つけたものに決めてしまい、後でより安い行き方が見つかっても更新していません。',
  likeBfs: () => '幅優先探索と同じ順で調べています。歩数だけを数え、コストを見ていません。',
  likeDfs: () => '深さ優先探索のように、新しいマスから調べています。キューをスタックとして使っていませんか。',
  likeGreedy: () => '貪欲法のように推定値だけで選んでおり、ここまでのコストが抜けています。',
  noPromise: () => 'なし（テストで確認）',
  syntax: (error) => `コードを読み取れません: ${error}`,
  notInPath: (found) => `経路に含まれる ${found} は、探索が到達した状態ではありません。`,
  pathStart: (at, start) => `経路がスタート ${p(start)} ではなく ${p(at)} から始まっています。`,
  pathGap: (from, to) => `経路が ${p(from)} から ${p(to)} に進んでいますが、その移動はできません。`,
  pathEnd: (at) => `経路がゴールに達する前に ${p(at)} で終わっています。`,
  garbled: () => '組み込み関数など、Meiro が探索を追うのに必要なものをコードが書き換えています。',
  noSandbox: () =>
    'ここではコードを実行できません。このサイトのセキュリティポリシーが、必要なサンドボックスを許可していません。',
  needsEnds: () => '先にスタートとゴールを置いてください。',
  passed: (maps) => `このマップと同じ重み・タイル・ルールの ${n(maps)} 個のマップに、引っかけも含めて合格しました。`,
  shrunk: (width, height) => `この ${width} × ${height} のマップで間違えます。これ以上は何も減らせません。`,
  traceOpened: (steps) => `${n(steps)} ステップのトレースを、マップが変わるまで再生します。`,
};

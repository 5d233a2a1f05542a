import type { GENERATE_MESSAGES } from '../../../generate/messages.ts';

export const GENERATE_JA: typeof GENERATE_MESSAGES = {
  unknownGenerator: (found, known) => `${found} という生成方法はありません。${known.join('、')} から選んでください。`,
  badSeed: (found) => `シードには文字列か数値を指定してください。渡された値は ${found} です。`,
  unknownSetting: (generator, name, known) =>
    `生成方法 ${generator} に「${name}」という設定はありません。使える設定は${known.length ? ` ${known.join('、')} です` : 'ありません'}。`,
  badSetting: (name, found, min, max, whole) =>
    `設定 ${name} には ${min} から ${max} までの${whole ? '整数' : '数'}を指定してください。渡された値は ${found} です。`,
  emptyRange: (min, max) => `重みの最小値（${min}）が最大値（${max}）を超えています。`,
  overNeedsWeights: (generator, known) =>
    `壁を残したまま重ねられるのは重みだけです。${generator} ではなく ${known.join('、')} のいずれかを使ってください。`,
  difficultyNeedsMaze: (generator, known) =>
    `難易度を選べるのは迷路だけです。${generator} ではなく ${known.join('、')} のいずれかを使ってください。`,
  noRoomForMaze: () =>
    '迷路を作る場所がありません。幅5マス以上の範囲を選択するか、塗りつぶした形か閉じた形を描いてください。',
  overNeedsMap: (found) => `オプション「over」にはマップを指定してください。渡された値は ${found} です。`,
  overOtherSize: (width, height, mapWidth, mapHeight) =>
    `${width} × ${height} の重みは、${mapWidth} × ${mapHeight} のマップには重ねられません。`,
};

import { formatNumber } from '../../../base/message.ts';
import type { PUZZLES_MESSAGES } from '../../../puzzles/messages.ts';

export const PUZZLES_JA: typeof PUZZLES_MESSAGES = {
  needsMarkers: () => 'パズルにはスタートとゴールが必要です。',
  noWay: () => 'このパズルは解けません。スタートからゴールへの道がありません。',
  startsAtGoal: () => 'スタートがゴールの上にあるため、解くものがありません。',
  tooLarge: (width, height, limit) =>
    `${limit} × ${limit} 以下のマップが必要ですが、このマップは ${width} × ${height} です。`,
  noEstimate: () =>
    'ポータルやナイトがあると、旗までの距離を目で数えられません。幅優先探索かダイクストラ法を選んでください。',
  nothingToPredict: () => 'プレイヤーの番が来る前に探索が終わります。最初に調べておくマスを減らしてください。',
  alreadyTrue: () => '何も塗らなくても条件が成り立つため、解くものがありません。',
  notSolved: () => 'このパズルに付いている解答では、条件が成り立ちません。',
  badAttempt: (move) => `この解答の ${formatNumber(move)} 手目はパズルのルールに反しています。`,
  badLesson: (field) => `このレッスンは「${field}」が上限を超えているか、壊れています。`,
  lessonTooLong: (limit) => `${formatNumber(limit)} 文字のリンクに収まりません。マップを減らすか、小さくしてください。`,
};

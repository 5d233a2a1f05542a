import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { FORMATS_MESSAGES } from '../../../formats/messages.ts';

export const FORMATS_JA: typeof FORMATS_MESSAGES = {
  badArgument: (name, expected, found) => `${name} には ${expected} が必要ですが、${found} が渡されました。`,
  fileTooLarge: (megabytes) => `ファイルが上限の ${megabytes} MB を超えています。`,
  usedRooms: (across, down) => `${across} × ${down} 部屋の迷路を、1 部屋 2 マスとして読みました。`,
  empty: () => '入力が空です。',
  noMap: () => '文章だけで、マップが見つかりません。マップは #S..G# のような文字の行か、数値の行です。',
  notText: () => 'テキストでも PNG 画像でもありません。表は CSV、画像は PNG、テキストは UTF-8 で保存してください。',
  notUnicode: () => 'この文字は UTF-8 として読めません。ファイルを UTF-8 で保存してください。',
  tooWide: (limit) => `この行は上限の ${formatNumber(limit)} マスを超えています。`,
  tooTall: (limit) => `行数が上限の ${formatNumber(limit)} 行を超えています。`,
  tooManyGoals: (limit) => `ゴールの数が上限の ${formatNumber(limit)} 個を超えています。`,
  secondMap: () =>
    'ここから別の行のまとまりが始まっています。マップは 1 ファイルに 1 つとし、行の間に文章を入れないでください。',
  ragged: (found, expected) =>
    `この行は ${formatNumber(found)} マスですが、ほかの行は ${formatNumber(expected)} マスです。`,
  headerMismatch: (header, rows, columns) =>
    `「${header}」は 1 行分のマスでも、続くマップの大きさ（${rows} 行 ${columns} 列）でもありません。`,
  headerPoints: () => 'この数値をスタートとゴール（1 始まりの行と列）として読むと、壁の中かマップの外になります。',
  unknownCell: (cell) =>
    `「${cell}」は壁、床、重み、スタート、ゴールのどれでもありません。壁の文字は --walls で指定できます。`,
  emptyCell: () => 'このマスが空です。重みか、壁を表す # を入れてください。',
  negative: (cell) =>
    `重みは負にできませんが、${cell} になっています。壁の意味なら --walls=${cell} を指定してください。`,
  fraction: (cell) => `重みは整数ですが、${cell} になっています。`,
  ambiguousNumber: (cell) => `${cell} は桁区切りとも小数とも読めます。重みは区切りのない整数で書いてください。`,
  tooHeavy: (cell, limit) => `重みの上限は ${formatNumber(limit)} ですが、${cell} になっています。`,
  secondStart: (first) => `スタートは 1 つだけです。すでに ${formatPoint(first)} にあります。`,
  zeroOrOne: () =>
    '0 と 1 だけの表は、壁とも重みとも読めます。--walls 1、--walls 0、--walls none のどれかを指定してください。',
  unevenDrawing: () => 'この図の線は、等間隔の格子になっていません。',
  movingAiHeader: () => 'Moving AI のマップは「type octile」「height H」「width W」「map」の 4 行で始まります。',
  movingAiRows: (height, found) => `ヘッダーの高さは ${height} ですが、続く行は ${found} 行です。`,
  isScenario: () =>
    'これは問い合わせを並べた Moving AI のシナリオファイルです。中に書かれている .map ファイルを開いてください。',
  badScenario: () => 'シナリオは 9 列です（バケット、マップ、幅、高さ、スタートの x と y、ゴールの x と y、長さ）。',

  newer: (found, known) =>
    `新しい Meiro で保存されたデータです（形式バージョン ${found}）。この Meiro が読めるのはバージョン ${known} までなので、更新してください。`,
  badJson: () => 'この Meiro ファイルは壊れているか途中で切れていて、JSON として読めません。',
  badField: (field, expected, found) =>
    `保存されたマップが壊れています。「${field}」は ${expected} のはずですが、${found} になっています。`,
  linkDamaged: () =>
    'リンクが途中で切れているか、書き換わっています。全体をコピーし直すか、ファイルで送ってもらってください。',
  linkTooLong: (limit) =>
    `このマップは ${formatNumber(limit)} 文字のリンクに収まりません。ファイルで共有してください。`,

  ignoredLines: (count, first) =>
    count === 1 ? `${first} 行目の文章を読み飛ばしました。` : `${first} 行目など ${count} 行の文章を読み飛ばしました。`,
  usedSizeHeader: (line) => `${line} 行目を、大きさを示すヘッダーとして読みました。`,
  usedHeaderPoints: (start, goal) =>
    `ヘッダーを 1 始まりの行と列として読み、スタートを ${formatPoint(start)}、ゴールを ${formatPoint(goal)} にしました。`,
  usedLabels: () => '先頭の行と列を見出しとして読みました。',
  countingRow: () => '先頭の行が連番です。重みとして読みましたが、列の見出しなら削除してください。',
  skippedBlank: (line) => `${line} 行目の空行を飛ばして、上下の行をつなげました。`,
  blankIsFloor: (line) => `${line} 行目の空行を、床の行として読みました。`,
  usedIndent: (columns) => `左端の空白 ${columns} 列を、床ではなく字下げとして読みました。`,
  paddedRows: () => '短い行の右端を床で埋めました。',
  usedWalls: (characters) => `${characters} を壁として読みました。変えるには --walls を指定してください。`,
  usedFloor: (characters) => `${characters} を床として読みました。`,
  usedPacman: () => 'パックマンのレイアウトとして読みました。P がスタート、ドットがすべてゴールです。',
  usedGaps: (start, goal) =>
    `スタートとゴールの印がないため、外壁の 2 つの切れ目 ${formatPoint(start)} と ${formatPoint(goal)} を使いました。`,
  usedCorners: (start, goal) =>
    `スタートとゴールの印がないため、隅の ${formatPoint(start)} と ${formatPoint(goal)} を使いました。`,
  waterIsWall: () => '水（W）には陸から入れないため、壁として読みました。',

  wouldLose: (format) => `形式「${format}」では、このマップの一部を保存できません。`,
  losesHeavyWeights: () => '9 を超える重みは 9 になります。',
  losesWeights: () => '重みは普通の床になります。',
  losesMarkers: () => 'スタートとゴールは保存されません。',
  losesUnderMarkers: () => 'スタートやゴールの下のマスは普通の床になります。',
  losesSharedCell: () => 'スタートと同じマスにあるゴールは保存されません。',
  losesMoves: (moves, becomes) => `移動ルール ${moves} は ${becomes} になります。`,
  losesCountStart: () => 'スタートのマスがコストに含まれなくなります。',
};

import { formatNumber, formatPoint } from '../../../base/message.ts';
import type { FORMATS_MESSAGES } from '../../../formats/messages.ts';

export const FORMATS_JA: typeof FORMATS_MESSAGES = {
  fileTooLarge: (megabytes) => `ファイルが上限の ${megabytes} MB を超えています。`,
  usedRooms: (across, down) => `${across} × ${down} 部屋の迷路を、1 部屋 2 マスとして読みました。`,
  empty: () => '入力が空です。',
  noMap: () => '文章だけで、マップが見つかりません。マップは #S..G# のような文字の行か、数値の行です。',
  notText: () =>
    'テキストでも、Meiro が読める画像でもありません。表は CSV、画像は PNG、テキストは UTF-8 で保存してください。',
  notUnicode: () => 'この文字は UTF-8 として読めません。ファイルを UTF-8 で保存してください。',
  tooWide: (limit) => `この行は上限の ${formatNumber(limit)} マスを超えています。`,
  tooTall: (limit) => `行数が上限の ${formatNumber(limit)} 行を超えています。`,
  tooManyGoals: (limit) => `ゴールの数が上限の ${formatNumber(limit)} 個を超えています。`,
  ragged: (found, expected) =>
    `この行は ${formatNumber(found)} マスですが、ほかの行は ${formatNumber(expected)} マスです。`,
  headerMismatch: (header, rows, columns) =>
    `「${header}」は 1 行分のマスでも、続くマップの大きさ（${rows} 行 ${columns} 列）でもありません。`,
  headerPoints: (base) =>
    `この数値をスタートとゴール（${base} 始まりの行と列）として読むと、壁の中かマップの外になります。`,
  unknownCell: (cell, found) =>
    `「${cell}」は壁、床、重み、スタート、ゴールのどれでもありません。意味を指定してください。使われている記号は ${found} です。`,
  emptyCell: () => 'このマスが空です。重みか、壁を表す # を入れてください。',
  negative: (cell) => `重みは負にできませんが、${cell} になっています。壁の意味なら、そう指定してください。`,
  fraction: (cell) => `重みは整数ですが、${cell} になっています。`,
  ambiguousNumber: (cell) => `${cell} は桁区切りとも小数とも読めます。重みは区切りのない整数で書いてください。`,
  tooHeavy: (cell, limit) => `重みの上限は ${formatNumber(limit)} ですが、${cell} になっています。`,
  secondStart: (first) => `スタートは 1 つだけです。すでに ${formatPoint(first)} にあります。`,
  zeroOrOne: (found) =>
    `0 と 1 のマップは、壁とも重みとも読めます。どちらかを指定してください。使われている記号は ${found} です。`,
  codes: (found) =>
    `この数値は重みではなく、壁や床や印を表す番号のようです。それぞれの意味を指定してください。使われている記号は ${found} です。`,
  legendConflict: (symbol, meanings) => `凡例で「${symbol}」に両立しない意味が指定されています（${meanings}）。`,
  severalMaps: (count) =>
    `ここから 2 つ目のマップが始まります。このファイルには ${formatNumber(count)} 個あります。1 つ選ぶか、行の間の区切りを削除してください。`,
  noSuchCase: (wanted, count) =>
    `${wanted} 番目のマップはありません。このファイルにあるのは ${formatNumber(count)} 個です。`,
  doubtfulLine: () =>
    'この行はマップと同じ幅ですが、題名か数値の並びのようです。削除するか、マップの行なら、マップの上に行数と列数の行を加えてください。',
  doubtfulHeader: () =>
    'この行は大きさを示すヘッダーとも、先頭の行とも読めます。行数と列数だけを残すか、マップの行なら、その上に行数と列数を加えてください。',
  doubtfulHeading: () =>
    'この行は連番なので、列の見出しかもしれません。削除するか、マップの行なら、その上に「weights」という行を加えてください。',
  doubtfulColumn: (heading) =>
    `列「${heading}」は連番なので、行番号かもしれません。そうなら見出しを「id」にし、重みならこの行を削除してください。`,
  doubtfulGap: () => 'この空の行は、床とも、文章との間の余白とも読めます。この行か文章を削除してください。',
  doubtfulIndent: (columns) =>
    `左端の ${columns} 列が空白で、床とも字下げとも読めます。削除するか、床をドットで書いてください。`,
  listOfCells: () => 'この見出しは座標の一覧のものです。マップは、1 行にマップの 1 行分を書きます。',
  listOfPoints: () => 'これは座標の一覧です。マップは、行ごとにすべてのマスを並べて書きます。',
  cutOff: () => '配列がここで切れていて、括弧が対応していません。全体をコピーしてください。',
  shortened: () => '配列が「...」で省略されていて、マスが欠けています。全体を出力してください。',
  noGrid: () => 'この JSON や配列には行のリストがなく、マップではありません。',
  otherXml: () => 'この XML はマップではありません。Meiro が読める XML は Tiled のマップ（.tmx）です。',
  badTiled: (detail) => `この Tiled マップは壊れているか、途中で切れています（${detail}）。`,
  notSquareTiles: (orientation) =>
    `この Tiled マップは「${orientation}」です。正方格子として読めるのは orthogonal と isometric だけです。`,
  noLayers: () => 'この Tiled マップにはタイルレイヤーがありません。',
  severalLayers: (names) =>
    `この Tiled マップには複数のタイルレイヤーがあります（${names}）。壁のあるものを選んでください。`,
  noSuchLayer: (wanted, names) => `タイルレイヤー「${wanted}」はありません。あるのは ${names} です。`,
  tileNumbers: (found) =>
    `タイル番号は重みではありません。どのタイルが壁かを指定してください（0 はタイルなし）。使われているタイルは ${found} です。`,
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
  usedWidthHeader: (line, rows) => `${line} 行目は幅だけを示すものとして読みました。その下は ${rows} 行です。`,
  usedHeaderPoints: (start, goal, base) =>
    `ヘッダーを ${base} 始まりの行と列として読み、スタートを ${formatPoint(start)}、ゴールを ${formatPoint(goal)} にしました。`,
  usedLabels: () => '先頭の列を見出しとして読みました。',
  countingRow: () => '先頭の行が連番です。重みとして読みましたが、列の見出しなら削除してください。',
  skippedBlank: (line) => `${line} 行目の空行を飛ばして、上下の行をつなげました。`,
  blankIsFloor: (line) => `${line} 行目の空行を、床の行として読みました。`,
  usedIndent: (columns) => `左端の空白 ${columns} 列を、床ではなく字下げとして読みました。`,
  paddedRows: () => '短い行の右端を床で埋めました。',
  usedWalls: (symbols) => `${symbols} を壁として読みました。`,
  usedWeights: (symbols) => `${symbols} を重みとして読みましたが、種類を表す番号かもしれません。`,
  usedFloor: (characters) => `${characters} を床として読みました。`,
  usedStart: (symbol) => `${symbol} をスタートとして読みました。`,
  usedGoal: (symbol) => `${symbol} をゴールとして読みました。`,
  usedHeading: (line) => `${line} 行目を列の見出しとして読みました。`,
  usedPairs: () => '2 文字を 1 マスとして読みました。',
  usedExit: (goal) => `ゴールの印がないため、外壁の切れ目 ${formatPoint(goal)} を使いました。`,
  usedEntrance: (start) => `スタートの印がないため、外壁の切れ目 ${formatPoint(start)} を使いました。`,
  namesEnds: (line) =>
    `${line} 行目はスタートかゴールの位置のようですが、行と列の順が分からないため、どちらも置いていません。`,
  usedProperty: (names) => `タイルのプロパティ ${names} から壁を決めました。`,
  usedObjects: () => '名前の付いたオブジェクトからスタートやゴールを決めました。',
  unusedName: (name) => `「${name}」に意味が指定されていますが、マップの中にありません。`,
  unusedOption: (name) => `オプション「${name}」は、この種類のファイルには効きません。`,
  usedLetters: (symbols) => `${symbols} には小さい順に英字のラベルを付けました。最初の鍵で最初の扉が開きます。`,
  doorsWithoutKey: (symbols) => `${symbols} を開ける鍵がありません。鍵で開くのは同じ文字の扉です。`,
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

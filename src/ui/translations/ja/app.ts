import type { APP_MESSAGES } from '../../../app/messages.ts';

export const APP_JA: typeof APP_MESSAGES = {
  unexpected: (detail) => `問題が発生しました: ${detail}`,
  storageFailed: () =>
    'ブラウザの保存領域がいっぱいか、使えない設定のため、作業を保存できていません。残すにはダウンロードしてください。',
  progressNotSaved: () => 'ブラウザの保存領域がいっぱいか使えないため、ページを閉じるとパズルの記録は消えます。',
  forked: () => 'このマップは別のタブで変更または削除されたため、こちらの内容を別のマップとして保存しました。',
  missing: () => 'そのマップはこのブラウザに残っていません。',
  kept: () => '前のマップは「マイマップ」にあります。',
  notRun: () => '「コード」タブで「実行」を押すと、自分の探索がここで再生されます。',
  ownNotExported: () => '操作を書き出せるのは組み込みの探索だけです。そのペインを選んでください。',
  updateReady: () => 'Meiro の新しいバージョンを使えます。',
  demoTooLarge: (side) => `${side} × ${side} 以下のマップで使えます。`,
  notLoaded: () => 'ページの一部を読み込めませんでした。接続を確かめて、再読み込みしてください。',
  noJapanese: () => '日本語を読み込めませんでした。接続を確かめて、再読み込みしてください。',
  notFetched: (name) => `${name} を取得できませんでした。meiro コマンドが動いているか確かめてください。`,
  neverFound: (x, y) => `この探索は (${x}, ${y}) を最後まで見つけません。`,
  badPoint: (text) => `座標は「3, 4」のように 2 つの整数で入力してください（入力は「${text}」です）。`,
  notNumber: (text) => `「0.5」のように数を入力してください（入力は「${text}」です）。`,
  notWhole: (text) => `「30」のように整数を入力してください（入力は「${text}」です）。`,
  ambiguousNumber: (text, one, other) =>
    `「${text}」は ${one} とも ${other} とも読めます。どちらかを入力してください。`,
  tooSmall: (text, min) => `${min} 以上の数を入力してください（入力は「${text}」です）。`,
  tooLarge: (text, max) => `${max} 以下の数を入力してください（入力は「${text}」です）。`,
  neverPart: () => 'これらの探索は、同じマスを同じ順に調べます。',
  traceTooLong: (megabytes) =>
    `操作の一覧が ${megabytes} MB を超えます。マップを書き出して、meiro trace コマンドをお使いください。`,
  clipboardBlocked: () => 'ブラウザがクリップボードの使用を許可しませんでした。',
};

import type { BASE_MESSAGES } from '../../../base/messages.ts';

export const BASE_JA: typeof BASE_MESSAGES = {
  badArgument: (name, expected, found) => `${name} には ${expected} が必要ですが、${found} が渡されました。`,
  badOptions: (found) => `オプションはオブジェクトで指定してください。指定された値は ${found} です。`,
  unknownOption: (name, known) =>
    `${name} というオプションはありません。${known ? `使えるのは ${known} です。` : 'ここにオプションはありません。'}`,
};

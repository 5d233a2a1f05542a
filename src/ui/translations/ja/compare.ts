import { formatNumber } from '../../../base/message.ts';
import type { COMPARE_MESSAGES } from '../../../compare/messages.ts';

export const COMPARE_JA: typeof COMPARE_MESSAGES = {
  noPath: () => 'スタートからゴールへの経路はありません。',
  missed: (name) => `経路はありますが、${name}では見つかりませんでした。`,
  alone: (name, cost, steps, cheapest) =>
    `${name}が見つけた${cheapest ? '最小コストの' : ''}経路は ${formatNumber(steps)} 歩、コストは ${formatNumber(cost)} です。`,
  aloneInLines: (name, cost, lines) =>
    `${name}が見つけた経路は直線 ${formatNumber(lines)} 本、コストは ${formatNumber(cost)} です。`,
  dearerThanLines: (name, cost, other) =>
    `${name}は、好きな角度で進む${other}よりコストが ${formatNumber(cost)} 高くなります。`,
  cheapestInSteps: () => '1 マスずつ進む中で最小コスト',
  shorterButDearer: (name, steps, cost) =>
    `${name}は歩数が ${formatNumber(steps)} 少ないものの、コストは ${formatNumber(cost)} 高くなります。`,
  dearer: (name, cost, other) => `${name}は${other}よりコストが ${formatNumber(cost)} 高くなります。`,
  oneWeight: (searches) => `どのマスも重みが同じなので、${searches === 2 ? 'どちらも' : 'どれも'}最小コストです。`,
  sameCost: (searches, cost, cheapest) =>
    `${searches === 2 ? 'どちらも' : 'どれも'}コストは ${formatNumber(cost)} で${cheapest ? '、これが最小で' : ''}す。`,
  examinesFewer: (name, cells, other) =>
    `${name}が調べたマスは、${other}より ${formatNumber(cells)} 個少なく済みました。`,
  badCount: (found, limit) => `シードの数は 1 から ${formatNumber(limit)} までの整数です。渡された値は ${found} です。`,
};

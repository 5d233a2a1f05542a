import { formatNumber } from '../../../base/message.ts';
import type { DEMOS_EN } from '../../demos/words.ts';
import { RULES } from './search.ts';

export const DEMOS_JA: typeof DEMOS_EN = {
  walkers: '群れの数',
  budget: '移動力',
  cannot: (rule) => `1 つのフローフィールドに従う群れは、${RULES[rule]}に対応していません。`,
  stranded: 'ゴールへ行ける道がありません。',
  crowd: (walkers) => `${formatNumber(walkers)} 匹が 1 つのフローフィールドに従って歩きます。`,
  range: (cells, budget) => `コスト ${budget} 以内で行けるマスは ${formatNumber(cells)} 個です。`,
};

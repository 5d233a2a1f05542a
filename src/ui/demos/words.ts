import { formatNumber } from '../../base/message.ts';

export const DEMOS_EN = {
  walkers: 'Walkers',
  budget: 'Budget',
  crowd: (walkers: number): string => `${formatNumber(walkers)} walkers follow one field.`,
  range: (cells: number, budget: number): string =>
    `${formatNumber(cells)} ${cells === 1 ? 'cell costs' : 'cells cost'} ${budget} or less to reach.`,
};

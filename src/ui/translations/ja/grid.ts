import type { GRID_MESSAGES } from '../../../grid/messages.ts';

export const GRID_JA: typeof GRID_MESSAGES = {
  badSize: (width, height, limit) =>
    `マップの幅と高さは 1〜${limit} の整数にしてください（指定は ${width} × ${height} です）。`,
};

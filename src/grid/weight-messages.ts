import { formatNumber, formatPoint, messagesFrom } from '../base/message.ts';
import type { Point } from './map.ts';

export const WEIGHT_MESSAGES = {
  fraction: (weight: number, at: Point): string =>
    `Weights are whole numbers, but ${formatPoint(at)} has ${weight}. Scale them all: multiply by 10 or 100 and round, then divide each cost by the same.`,
  badWeight: (found: string, at: Point, limit: number): string =>
    `A cell is WALL or a whole weight from 0 to ${formatNumber(limit)}, but ${formatPoint(at)} has ${found}.`,
  unevenRow: (y: number, length: number, width: number): string =>
    `Rows must be of one length, but row ${y} has ${length} where row 0 has ${width}.`,
};

export const weightMessage = /* @__PURE__ */ messagesFrom('weights', WEIGHT_MESSAGES);

import { messagesFrom } from '../base/message.ts';

export const GRID_MESSAGES = {
  badSize: (width: number, height: number, limit: number): string =>
    `A map's sides are whole numbers from 1 to ${limit}, but this one is ${width} × ${height}.`,
};

export const gridMessage = messagesFrom('grid', GRID_MESSAGES);

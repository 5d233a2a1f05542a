import { counted, formatNumber, messagesFrom } from '../base/message.ts';

export const COMPARE_MESSAGES = {
  noPath: (): string => 'There is no path from the start to a goal.',
  missed: (name: string): string => `${name} found no path, though there is one.`,
  alone: (name: string, cost: number, steps: number, cheapest: boolean): string =>
    `${name} finds ${cheapest ? 'a cheapest' : 'a'} path: ${counted(steps, 'step')} at a cost of ${formatNumber(cost)}.`,
  aloneInLines: (name: string, cost: number, lines: number): string =>
    `${name} finds a path: ${counted(lines, 'straight line')} at a cost of ${formatNumber(cost)}.`,
  dearerThanLines: (name: string, cost: number, other: string): string =>
    `${name} costs ${formatNumber(cost)} more than ${other}, which goes at any angle.`,
  cheapestInSteps: (): string => 'cheapest path from cell to cell',
  shorterButDearer: (name: string, steps: number, cost: number): string =>
    `${name} takes ${counted(steps, 'fewer step')} but costs ${formatNumber(cost)} more.`,
  dearer: (name: string, cost: number, other: string): string =>
    `${name} costs ${formatNumber(cost)} more than ${other}.`,
  oneWeight: (searches: number): string =>
    `Every cell weighs the same, so ${searches === 2 ? 'both' : 'all'} are cheapest.`,
  sameCost: (searches: number, cost: number, cheapest: boolean): string =>
    `${searches === 2 ? 'Both' : 'All'} cost ${formatNumber(cost)}${cheapest ? ', the cheapest there is' : ''}.`,
  examinesFewer: (name: string, cells: number, other: string): string =>
    `${name} examines ${counted(cells, 'fewer cell')} than ${other}.`,
  badCount: (found: string, limit: number): string =>
    `The number of seeds is a whole number from 1 to ${formatNumber(limit)}, but it was given ${found}.`,
};

export const compareMessage = messagesFrom('compare', COMPARE_MESSAGES);

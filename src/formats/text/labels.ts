import type { Message } from '../../base/message.ts';
import { formatsMessage } from '../messages.ts';
import { linesOf, textOf, trimmed } from './spans.ts';

const NAME = '(?:(start|entrance|entry|enter|in)|end|exit|goal|finish|out)';
const LEFT_LABEL = new RegExp(`^${NAME} ?(?:[-=]{1,9}>|→)`, 'i');
const RIGHT_LABEL = new RegExp(`(?:<[-=]{1,9}|←) ?${NAME}$`, 'i');
const LONGEST_LABEL = 20;
const MOST_LABELS = 8;

/**
 * Blanks each label such as `START-->` beside a maze, and marks the gap in the wall that it points at. Every other
 * character keeps its offset. A label that points at no gap stays.
 */
export function withoutLabels(source: string, notes: Message[]): string {
  if (![...'><→←'].some((head) => source.includes(head))) return source;
  const lines = linesOf(source);
  let [text, count] = [source, 0];
  const write = (at: number, part: string): void => {
    text = text.slice(0, at) + part + text.slice(at + part.length);
  };
  for (const [y, line] of lines.slice(0, -1).entries()) {
    if (y === 0) continue;
    const [above, own, below] = [y - 1, y, y + 1].map((at) => trimmed(source, lines[at]));
    for (const side of ['from', 'to'] as const) {
      const isLeft = side === 'from';
      const from = isLeft ? own.from : Math.max(own.from, own.to - LONGEST_LABEL);
      const sample = textOf(source, { from, to: Math.min(own.to, from + LONGEST_LABEL) });
      const label = (isLeft ? LEFT_LABEL : RIGHT_LABEL).exec(sample);
      const column = above[side] - lines[y - 1].from;
      if (!label || above.from === above.to || column !== below[side] - lines[y + 1].from) continue;
      const [at, gap] = [from + label.index, line.from + column - Number(!isLeft)];
      const isBeside = isLeft ? at + label[0].length <= gap && gap < line.to : gap < at;
      if (!isBeside || !/[ .]/.test(source[gap]) || ++count > MOST_LABELS) continue;
      write(at, ' '.repeat(label[0].length));
      write(gap, label[1] ? 'S' : 'G');
      notes.push(formatsMessage(label[1] ? 'usedStart' : 'usedGoal', `"${label[0]}"`));
    }
  }
  return text;
}

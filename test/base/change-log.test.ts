import { expect, test } from 'vitest';
import { ChangeLog } from '../../src/base/change-log.ts';

test.each([0, 7])('a log that began at %i gives every reader what it has missed, while that is known', (first) => {
  const log = new ChangeLog(5);
  log.add(-1);
  log.restart(first);
  for (let count = first; count < first + 13; count++) {
    for (let seen = first - 1; seen <= count + 1; seen++) {
      const isKnown = seen >= first && seen <= count && count - seen <= 5;
      expect(log.since(seen)).toEqual(isKnown ? Array.from({ length: count - seen }, (_, at) => seen + at) : null);
    }
    log.add(count);
  }
});

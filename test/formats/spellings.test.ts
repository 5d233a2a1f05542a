import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { inspectSource, readMap } from '../../src/formats/read.ts';
import { writeMap } from '../../src/formats/write.ts';
import { generate } from '../../src/generate/generate.ts';
import { randomMap, SPELLINGS, symbolsOf } from './spellings.ts';

const MAPS_A_SPELLING = 240;

test.each(Object.entries(SPELLINGS))(
  '%s: a map reads as itself or is refused, and 95 in 100 read',
  (name, spelling) => {
    const [kinds, [wall, floor], spell] = spelling;
    const random = seedrandom(name);
    const refusals = [];
    for (let run = 0; run < MAPS_A_SPELLING; run++) {
      const map = randomMap(random, kinds[run % kinds.length]);
      const text = spell(symbolsOf(map, wall, floor));
      const { map: read, refusal, lines } = inspectSource(text);
      if (refusal) refusals.push(`${refusal.reason.text}\n${text}`);
      else {
        expect(read, `\n${text}`).toEqual(map);
        expect(lines.map(({ first }) => first)).toEqual([1, ...lines.slice(0, -1).map(({ last }) => last + 1)]);
        expect(lines.at(-1).last).toBe(text.replace(/\n$/, '').split('\n').length);
      }
    }
    expect(refusals.length, refusals[0]).toBeLessThanOrEqual(MAPS_A_SPELLING * 0.05);
  },
);

test.each(['shuffle', 'terrain'])('tables from %s read back with no question', (generator) => {
  const random = seedrandom(generator);
  const ranges = [{}, {}, { min: 0, max: 9 }, { min: 0, max: 99 }, { min: 1, max: 2 }, { min: 0, max: 5 }];
  for (let run = 0; run < 1200; run++) {
    const [width, height] = [0, 0].map(() => 5 + Math.floor(random() ** 2 * 20));
    const map = generate(generator, { width, height, seed: String(run), ...ranges[run % ranges.length] });
    map.rules = { ...map.rules, countStart: true };
    // Nothing but 0 and 1 is always asked about.
    if (map.cells.every((value) => value <= 1) && map.cells.includes(0)) continue;
    const text = writeMap(map, map.cells.some((value) => value > 9) || run % 2 ? 'csv' : 'maze');
    expect(text).not.toMatch(/^weights/);
    expect(() => readMap(text), text).not.toThrow();
    expect(readMap(text), text).toEqual(map);
  }
});

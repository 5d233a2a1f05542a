import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { fillWithMaze } from '../../src/generate/fill/fill.ts';
import { generate } from '../../src/generate/generate.ts';
import { GENERATOR_IDS, GENERATORS } from '../../src/generate/generators.ts';
import { createMap, WALL } from '../../src/grid/map.ts';
import { isOpen } from '../../src/grid/moves.ts';
import { fillRect } from '../../src/grid/rect.ts';
import { drawLevel } from '../../src/puzzles/course/draw-level.ts';
import { LEVELS } from '../../src/puzzles/course/levels.ts';
import { writePages } from '../../src/puzzles/print/pages.ts';
import { writeSheet } from '../../src/puzzles/print/sheet.ts';

/** The cell in the middle of each thin wall. */
const wallsOf = (svg) =>
  [...(/class="walls" d="([^"]*)"/.exec(svg)?.[1] ?? '').matchAll(/M(-?\d+) (-?\d+)([hv])/g)].map(([, x, y, way]) =>
    way === 'h' ? `${+x + 1},${y}` : `${x},${+y + 1}`,
  );

test.each(GENERATOR_IDS.filter((id) => GENERATORS[id].kind === 'maze'))(
  'a %s maze has a thin wall wherever it has a thick one, but for its entrance and exit',
  (id) => {
    for (const side of [15, 16]) {
      const map = generate(id, { width: side, height: side, seed: 1, braid: 0.3 });
      const lattice = Array.from({ length: 225 }, (_, cell) => [cell % 15, Math.floor(cell / 15)] as const);
      const thick = lattice.filter(([x, y]) => (x + y) % 2 === 1 && !isOpen(map, [x, y])).map(String);
      expect(wallsOf(writeSheet(map)).sort()).toEqual(thick.filter((at) => at !== '1,0' && at !== '13,14').sort());
    }
  },
);

test('a maze in a painted shape has thin walls too, and a map that is no maze does not', () => {
  const map = createMap(30, 30);
  fillRect(map, { x: 3, y: 4, width: 20, height: 8 }, WALL);
  fillRect(map, { x: 9, y: 4, width: 8, height: 22 }, WALL);
  expect(wallsOf(writeSheet(fillWithMaze(map, null, 'T'))).length).toBeGreaterThan(60);
  for (const other of [generate('caves', { width: 30, height: 30, seed: 1 }), LEVELS.throughThePortal.map])
    expect(wallsOf(writeSheet(other))).toEqual([]);
});

test('a weighted map is a worksheet, which only its answer fills in', () => {
  const { map } = drawLevel('S7 3G');
  const textsOf = (svg) => [...svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text).join(' ');
  expect(textsOf(writeSheet(map))).toBe('1 7 3 1 S G');
  expect(textsOf(writeSheet(map, { answer: true }))).toBe('1 0 7 7 3 3 1 4 S G');
  expect(() => writeSheet(drawLevel('S#G').map)).toThrow('cannot be solved');
  expect(() => writeSheet(createMap(513, 2))).toThrow('at most 512');
});

test("answers have pages of their own, and an author's words stay text", () => {
  const card = { map: LEVELS.firstSteps.map, title: '<script>&', notes: ['"seed"'], link: 'https://example.org/#p1' };
  const pages = complete(writePages(Array(7).fill(card), { perPage: 6, answerTitle: (_, cost) => `Answer ${cost}` }));
  const count = (name) => pages.map((page) => page.split(`class="${name}"`).length - 1);
  expect(count('qr')).toEqual([6, 1, 0, 0]);
  expect(count('answer')).toEqual([0, 0, 6, 1]);
  expect(parseXml(pages[0]).root?.text).toContain('<script>&');
});

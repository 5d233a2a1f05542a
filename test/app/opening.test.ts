import { expect, test } from 'vitest';
import { excerptOf } from '../../src/app/jobs/excerpt.ts';
import { generate, inspectSource, WALL, writeMap } from '../../src/index.ts';
import { openTab } from './fake-host.ts';

async function opened(text, options) {
  const tab = await openTab();
  const isOpen = await tab.opening.file(new File([text], 'map.txt'), options);
  return { tab, isOpen, review: tab.dialog.value?.review };
}

test.each([
  ['S.#\n..G', 'opens'],
  ['2 2\nS.\n.G', 'opens'],
  ...['shuffle', 'terrain'].map((id) => [
    writeMap(generate(id, { width: 9, height: 9, seed: 1 }), 'csv', { lossy: true }),
    'opens',
  ]),
  ['SXX\n..G', 'asks'],
  ['A title\nS.G', 'asks'],
  ['S~G', 'asks'],
  ['0,1\n0,0', 'asks'],
  ['One map\nS.G\nAnother\nSG', 'asks'],
  ['S..\n..\n..G', 'refuses'],
  ['', 'refuses'],
  ['{"meiro": 99}', 'refuses'],
])('%j %s', async (text, expected) => {
  const { tab, isOpen, review } = await opened(text);
  const isRefused = tab.notices.shown.value.some(({ tone }) => tone === 'error');
  expect({ opens: isOpen, asks: Boolean(review), refuses: isRefused }).toEqual({
    opens: false,
    asks: false,
    refuses: false,
    [expected]: true,
  });
});

test('opening waits for the latest choice, and symbols keep their places', async () => {
  const { tab, review } = await opened('S~~?\n#..G');
  const order = () => review.symbols.map(({ symbol }) => symbol).join('');
  const before = order();
  review.name('?', ['wall']);
  review.name('~', [5]);
  await tab.opening.accept(review);
  expect([tab.dialog.value, order(), ...tab.editing.map.cells.slice(0, 4)]).toEqual([null, before, 1, 5, 5, WALL]);
});

test('a reading with no map, or one whose dialog was closed, does not open', async () => {
  const { tab, review } = await opened('S~G');
  const { map } = tab.editing;
  await tab.opening.accept(review);
  review.name('~', ['floor']);
  const accepted = tab.opening.accept(review);
  tab.dialog.value = null;
  await accepted;
  expect(tab.editing.map).toBe(map);
});

test('a choice overrules the ranges and walls that the file was opened with', async () => {
  const { tab } = await opened('SabXYG', { legend: { 'a-b': 3 }, walls: 'XY' });
  await tab.opening.review();
  const { review } = tab.dialog.value;
  await review.name('a', [4]);
  await review.name('X', ['floor']);
  expect([...review.reading.value.map.cells]).toEqual([1, 4, 3, 1, WALL, 1]);
});

test('the reading is on offer only while its map is on show', async () => {
  const { tab } = await opened('S.G');
  expect(tab.opening.source.file.name).toBe('map.txt');
  await tab.opening.file(new File([writeMap(tab.editing.map, 'json')], 'saved.json'));
  expect(tab.opening.source).toBeUndefined();
});

test('the excerpt of a large text is small, and holds its fault and the lines left out', () => {
  const rows = Array(2000).fill('.'.repeat(2000));
  const text = ['A title', ...rows.with(1500, `${'.'.repeat(1200)}?${'.'.repeat(799)}`), 'The end'].join('\r\n');
  const { lines, refusal } = inspectSource(text);
  const excerpt = excerptOf(text, lines, refusal.place);
  expect(JSON.stringify(excerpt).length).toBeLessThan(50_000);
  expect(excerpt.lines.find(({ number }) => number === 1502).text[1201 - excerpt.firstColumn]).toBe('?');
  expect([excerpt.lines[0].role, excerpt.lines.at(-1).role, excerpt.lineCount]).toEqual(['title', 'trailer', 2002]);
});

test('an answer past its limit is refused before it is read', async () => {
  const { tab } = await opened('S.G');
  await expect(tab.checking.check({ size: 17 * 2 ** 20 })).rejects.toMatchObject({ code: 'check.tooLarge' });
});

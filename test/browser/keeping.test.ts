import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/read.ts';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();

async function myMaps(meiro) {
  await meiro.press('My maps');
  await meiro.page.getByRole('dialog').locator('.card, .muted:visible').first().waitFor();
  const names = await meiro.page
    .getByRole('dialog')
    .getByRole('textbox')
    .evaluateAll((fields) => fields.map(({ value }) => value));
  await meiro.press('Close');
  return names;
}

async function painted(options) {
  const meiro = await visit(options);
  await meiro.drag([
    [0, 0],
    [4, 0],
  ]);
  await meiro.saved();
  return meiro;
}

/** Reads every stored record, first replacing each with `replacement` if one is given. */
function records(meiro, replacement) {
  return meiro.page.evaluate(async (replacement) => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const store = (await settled(indexedDB.open('meiro'))).transaction('records', 'readwrite').objectStore('records');
    if (replacement) for (const key of await settled(store.getAllKeys())) store.put(replacement, key);
    const all = store.getAll();
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
    return all.result;
  }, replacement);
}

test('work and settings come back after a reload, and in a new tab', async () => {
  const meiro = await painted();
  await meiro.choose('Pane 2', 'A*');
  await meiro.type('Speed (ops/s)', 77);
  await meiro.saved();
  const before = await meiro.document();
  await meiro.reload();
  expect(await meiro.document()).toEqual(before);
  expect(await (await visit({ beside: meiro })).document()).toEqual(before);
});

test('viewing an example, a file or a link adds no clutter, and undo returns to the work', async () => {
  const link = await (await visit()).link();
  const meiro = await painted();
  const work = await meiro.document();
  await meiro.example('No path');
  await meiro.open('S.G');
  await meiro.visit(link);
  await expect.poll(() => meiro.text('.map-facts')).toBe('15 × 15');
  expect(await myMaps(meiro)).toHaveLength(1);
  await meiro.press('Undo', 'Undo', 'Undo');
  expect(await meiro.document()).toEqual(work);
});

test('generating keeps handiwork, but shuffling again does not pile up maps', async () => {
  const meiro = await painted();
  const work = await meiro.rows();
  await meiro.press('Shuffle', 'Shuffle', 'Shuffle');
  await meiro.reload();
  expect(await myMaps(meiro)).toHaveLength(2);
  await meiro.press('My maps', 'Open Marsh · heron');
  expect(await meiro.rows()).toEqual(work);
});

test('a generated map with a goal added by hand is handiwork, after a reload too', async () => {
  const meiro = await visit();
  await meiro.press('Shuffle', 'Goal marker');
  await meiro.drag([[0, 7]]);
  await meiro.saved();
  await meiro.reload();
  await meiro.press('Shuffle');
  expect(await myMaps(meiro)).toHaveLength(2);
});

test('a map reopened in the same tab is not mistaken for another tab’s', async () => {
  const meiro = await painted();
  await meiro.example('No path');
  await meiro.press('My maps');
  await meiro.field('Name of Marsh · heron').fill('Mine');
  await meiro.press('Open Marsh · heron');
  await meiro.page.getByRole('dialog').waitFor({ state: 'hidden' });
  await meiro.drag([[0, 14]]);
  await meiro.press('Undo', 'Undo', 'Undo');
  await meiro.drag([[14, 14]]);
  expect(await myMaps(meiro)).toEqual(['Mine']);
});

test('My maps renames, duplicates, deletes and brings back', async () => {
  const meiro = await painted();
  await meiro.press('My maps');
  await meiro.type('Name of Marsh · heron', '<b>Lesson</b>');
  await meiro.press('Duplicate: Marsh · heron', 'Delete: <b>Lesson</b> (copy)');
  await expect.poll(() => meiro.page.locator('dialog .card').count()).toBe(1);
  await meiro.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => meiro.page.locator('dialog .card').count()).toBe(2);
  await meiro.reload();
  expect(await myMaps(meiro)).toEqual(['<b>Lesson</b> (copy)', '<b>Lesson</b>']);
});

test('two tabs editing one map each keep their own version', async () => {
  const first = await painted();
  const second = await visit({ beside: first });
  await first.drag([[0, 14]]);
  await first.saved();
  await second.drag([[14, 14]]);
  await second.page.getByText('Another tab changed or deleted this map').waitFor();
  const versions = [await first.rows(), await second.rows()];
  expect(versions[0]).not.toEqual(versions[1]);
  await Promise.all([first.reload(), second.reload()]);
  expect([await first.rows(), await second.rows()]).toEqual(versions);
  expect(await myMaps(first)).toHaveLength(2);
});

test.each([
  ['full', 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }'],
  [
    'blocked',
    'for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })',
  ],
])('with storage %s, the page says so, keeps working and offers a download', async (_, before) => {
  const meiro = await visit({ before });
  await meiro.drag([
    [0, 0],
    [4, 0],
  ]);
  expect(await meiro.page.getByRole('alert').textContent()).toContain('not being saved');
  expect(await meiro.text('.map-facts')).toContain('not saved');
  const work = (await meiro.document()).map;
  await meiro.press('Dismiss');
  await meiro.example('No path');
  expect(readMap((await meiro.download(() => meiro.press('Download'))).bytes)).toEqual(work);
});

test('a record it cannot read is kept, not replaced', async () => {
  const meiro = await painted();
  const [record] = await records(meiro);
  const future = { ...record, meiro: 99 };
  await records(meiro, future);
  await meiro.reload();
  expect(await meiro.page.getByRole('alert').textContent()).toContain('99');
  await meiro.drag([[0, 14]]);
  await meiro.saved();
  expect(await records(meiro)).toContainEqual(future);
  expect(await myMaps(meiro)).toHaveLength(2);
});

test('a link opens on the same map, settings and step in another browser', async () => {
  const meiro = await painted();
  await meiro.choose('Moves', '8 ways');
  await meiro.press('Add a pane');
  await meiro.scrubTo(57);
  await meiro.page.locator('.viewport').nth(1).focus();
  const other = await visit({ address: await meiro.link() });
  expect(await other.document()).toEqual(await meiro.document());
  expect(await other.text('.position')).toContain('57 of');
  expect(await other.text('.narration')).toMatch(/^Dijkstra/);
});

test('an edit of a linked map survives a reload', async () => {
  const meiro = await visit({ address: await (await visit()).link() });
  await meiro.drag([
    [0, 0],
    [4, 0],
  ]);
  await meiro.saved();
  await meiro.reload();
  expect((await meiro.rows())[0]).toMatch(/^#####/);
});

test('a truncated link gets a message, and the saved work is shown', async () => {
  const meiro = await painted();
  const other = await visit({ beside: meiro, address: (await meiro.link()).slice(0, -9) });
  expect(await other.page.getByRole('alert').textContent()).toMatch(/link/i);
  expect(await other.rows()).toEqual(await meiro.rows());
});

test('a large generated map travels as its recipe; once edited it is offered as a file', async () => {
  const meiro = await visit();
  await meiro.type('Width', 700);
  await meiro.type('Height', 700);
  await meiro.choose('Generator', 'Random digits');
  expect((await meiro.link()).length).toBeLessThan(400);
  await meiro.drag([[300, 300]]);
  await meiro.press('Share');
  expect((await meiro.download(() => meiro.press('Download as a file'))).name).toMatch(/\.meiro\.json$/);
  expect(await meiro.page.getByRole('textbox', { name: 'Link' }).count()).toBe(0);
});

test('an embedded page plays, and leaves storage alone', async () => {
  const link = await (await painted()).link();
  const meiro = await visit({ address: link.replace('#', '?embed#') });
  expect(await meiro.page.locator('header, .tools, .side, table').count()).toBe(0);
  await meiro.press('Finish');
  expect(await meiro.text('.pane-status')).toContain('steps');
  expect(
    await meiro.page.evaluate(async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length]),
  ).toEqual([[], 0, 0]);
});

test('a copy of a generated map is not replaced by the next one', async () => {
  const meiro = await visit();
  await meiro.press('Shuffle', 'My maps');
  await meiro.page.getByRole('button', { name: /^Duplicate/ }).click();
  await meiro.page.getByRole('button', { name: /^Open .*copy/ }).click();
  await meiro.page.getByRole('dialog').waitFor({ state: 'hidden' });
  const copy = await meiro.rows();
  await meiro.press('Shuffle', 'My maps');
  await meiro.page.getByRole('button', { name: /^Open .*copy/ }).click();
  await meiro.page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await meiro.rows()).toEqual(copy);
});

test('two tabs on one map keep their own panes, and each other’s theme and language', async () => {
  const first = await painted();
  const second = await visit({ beside: first });
  await first.drag([[0, 14]]);
  await first.saved();
  await second.choose('Pane 2', 'A*');
  await second.saved();
  await first.drag([[2, 14]]);
  await first.press('Dark theme');
  await second.reload();
  expect((await second.document()).panes[1].algorithm).toBe('astar');
  expect((await second.document()).selected).toBe(1);
  expect(await second.rows()).toEqual(await first.rows());

  await second.press('日本語');
  await first.press('Dark theme', 'Dark theme');
  await first.reload();
  expect(await first.page.locator('html').evaluate(({ lang, dataset }) => [lang, dataset.theme])).toEqual([
    'ja',
    'dark',
  ]);
});

test('a deleted map stays deleted in spite of another tab, and can be brought back later', async () => {
  const first = await painted();
  const second = await visit({ beside: first });
  await first.press('My maps', 'Delete: Marsh · heron', 'Close');
  await second.choose('Pane 2', 'A*');
  await second.reload();
  expect(await myMaps(second)).toEqual([]);
  await first.reload();
  await first.press('My maps');
  await first.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await first.press('Delete: Marsh · heron', 'Delete for good');
  await expect.poll(() => records(first)).toEqual([]);
});

test('persistent storage is asked for once there is work to lose', async () => {
  const before = 'window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0';
  const meiro = await visit({ before });
  await meiro.example('No path');
  expect(await meiro.page.evaluate('asked')).toBe(0);
  await meiro.drag([[0, 1]]);
  await meiro.press('Shuffle');
  await meiro.saved();
  expect(await meiro.page.evaluate('asked')).toBe(1);
});

test('a lesson outlasts the change it asks for and a reload, but not its panes', async () => {
  const meiro = await visit();
  const lesson = meiro.page.locator('.playback', { hasText: 'With 8 ways a diagonal step' });
  await meiro.example('Cutting corners');
  await meiro.choose('Moves', '8, cutting corners');
  await meiro.saved();
  await meiro.reload();
  expect(await lesson.count()).toBe(1);
  await meiro.choose('Pane 1', 'Jump point');
  expect(await lesson.count()).toBe(0);
  expect(await meiro.text('.refusal')).toContain('“8, cutting corners”');
});

test('a speed that the user chose carries over to a file', async () => {
  const meiro = await visit();
  await meiro.type('Speed (ops/s)', 3);
  await meiro.open('S.G');
  expect((await meiro.document()).speed).toBe(3);
});

import axe from 'axe-core';
import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const KEYS = { R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft', U: 'ArrowUp', '!': 'Enter' };

const type = (meiro, ways) => meiro.keys(...[...ways].map((way) => KEYS[way]));
const stars = (meiro) => meiro.page.locator('.puzzle-status .stars').getAttribute('aria-label');
const spent = (meiro) => meiro.text('.score');

async function ready(meiro) {
  await meiro.page.locator('.puzzle-card').waitFor();
  await meiro.idle();
  return meiro;
}

async function level(meiro, number) {
  if (await meiro.button('All puzzles').count()) await meiro.button('All puzzles').tap();
  await meiro.page.getByRole('button', { name: new RegExp(`^${number}\\. `) }).click();
  await meiro.idle();
}

async function violations({ page }) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  const found = (await page.evaluate('axe.run()')).violations;
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** One finger through the cells. With one cell, a tap. */
async function touch(meiro, size, ...cells) {
  const project = await meiro.projection(0, size);
  const session = await meiro.page.context().newCDPSession(meiro.page);
  for (const [index, [x, y]] of cells.map(project).entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints: [{ x, y }],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await meiro.idle();
}

test('each kind is played by keyboard, through a reload in mid-level, and passes axe', async () => {
  const meiro = await visit();
  await meiro.page.getByRole('tab', { name: 'Puzzles' }).click();
  await type(await ready(meiro), 'LLUU');
  await meiro.reload();
  expect(await spent(await ready(meiro))).toBe('spent 4');
  await meiro.page.keyboard.down('ArrowRight');
  expect(await stars(meiro)).toBe('3 of 3 stars');
  await meiro.page.keyboard.up('ArrowRight');
  expect(await violations(meiro)).toEqual([]);

  await level(meiro, 7);
  await type(meiro, 'R!');
  expect(await meiro.text('.puzzle-status')).toContain('costs 0 + 5 = 5 to reach, but the ringed one only 0 + 1 = 1');
  expect(await meiro.page.locator('.chip.waiting').allTextContents()).toEqual(['1', '?', '5', '?']);
  expect(await violations(meiro)).toEqual([]);
  await type(meiro, 'LU!U!DDD!UL!UURR!R!LLDDDD!');
  expect(await stars(meiro)).toBe('2 of 3 stars');

  await level(meiro, 5);
  await type(meiro, 'D!DRRRRR!');
  expect(await stars(meiro)).toBe('3 of 3 stars');
  await meiro.press('Watch Dijkstra do it');
  expect(await meiro.text('.verdict')).toContain('26');
  expect(await violations(meiro)).toEqual([]);
});

test('each kind is played by touch on a phone, with no network', async () => {
  const meiro = await visit({ ...PHONE, colorScheme: 'dark', serviceWorkers: 'allow' });
  await meiro.page.waitForFunction(() => navigator.serviceWorker.controller);
  await meiro.page.context().setOffline(true);
  await meiro.reload();
  await meiro.page.getByRole('tab', { name: 'Puzzles' }).tap();
  await touch(await ready(meiro), [11, 9], [3, 3], [1, 3], [1, 1]);
  await touch(meiro, [11, 9], [5, 1]);
  expect(await spent(meiro)).toBe('spent 8');
  await touch(meiro, [11, 9], [3, 6], [5, 6]);
  expect(await stars(meiro)).toBe('3 of 3 stars');

  await meiro.press('Next');
  for (const cell of ['32', '23', '21', '42', '33', '31', '24', '13', '11', '20'])
    await touch(meiro, [7, 5], [...cell].map(Number));
  expect(await stars(meiro)).toBe('3 of 3 stars');

  await level(meiro, 10);
  for (const x of [5, 6, 7]) await touch(meiro, [9, 5], [x, 2]);
  expect([await stars(meiro), await violations(meiro)]).toEqual(['3 of 3 stars', []]);
});

test("a lesson is made, embedded and attempted, and its author's words stay text", async () => {
  const title = '<img src=x onerror=alert(1)>';
  const author = await visit();
  await author.open('S99G\n....');
  await author.press('Make a puzzle');
  await author.field('Title').fill(title);
  await author.press('Add to the lesson');
  expect(await violations(author)).toEqual([]);
  const link = await author.field('Link to the lesson').inputValue();

  const embed = await ready(await visit({ address: link.replace('#', '?embed#') }));
  expect(await embed.text('.puzzle-brief h2')).toBe(title);
  await type(embed, 'DRRRU');
  expect([await stars(embed), await embed.page.evaluate(() => localStorage.length)]).toEqual(['3 of 3 stars', 0]);

  await author.press('Close');
  await author.page.goto(link);
  await type(await ready(author), 'RRR');
  await author.press('Share');
  await embed.visit(await author.field('Link to your attempt').inputValue());
  await (await ready(embed)).press('Replay the attempt');
  expect(await embed.text('.puzzle-status')).toContain('This attempt paid 19; the cheapest is 5.');
});

test('Print gives a PDF of the sheets alone, with the answers on a page of their own', async () => {
  const meiro = await visit();
  await meiro.choose('Generator', 'Sidewinder maze');
  await meiro.press('Print');
  await meiro.page.getByRole('dialog').getByLabel('To a page').selectOption('6');
  await meiro.page.locator('.paper .qr').nth(5).waitFor({ state: 'attached' });
  expect(await violations(meiro)).toEqual([]);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await meiro.page.pdf({ format })).toString('latin1');
    // The interface would bring its canvas, as an image.
    expect([pdf.match(/\/Type \/Page\b/g)?.length, pdf.includes('/Subtype /Image')]).toEqual([2, false]);
  }
  await meiro.page.emulateMedia({ media: 'print' });
  const printed = await meiro.page.locator('body').innerText();
  expect([printed.match(/Seed: heron/g)?.length, printed.match(/Answer to/g)?.length, /Share/.test(printed)]).toEqual([
    6,
    6,
    false,
  ]);
});

test('a linked map outlasts a reload on the Puzzles tab, which takes its address', async () => {
  const sharer = await visit();
  await sharer.open('S.#\n..G');
  const meiro = await visit({ address: await sharer.link() });
  await meiro.page.getByRole('tab', { name: 'Puzzles' }).click();
  await ready(meiro);
  // A read waits for the writes begun before it.
  await meiro.page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await resultOf((await resultOf(indexedDB.open('meiro'))).transaction('entries').objectStore('entries').count());
  });
  await meiro.reload();
  await meiro.page.getByRole('tab', { name: 'Watch' }).click();
  expect(await meiro.rows()).toEqual(['S.#', '..G']);
});

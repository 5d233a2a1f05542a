import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const shown = (meiro) => meiro.page.locator('main').innerText();

function inView(meiro, selector) {
  return meiro.page.locator(selector).evaluateAll((parts) =>
    parts.map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const corners = [document.elementFromPoint(left + 3, top + 3), document.elementFromPoint(right - 3, bottom - 3)];
      return corners.every((found) => part.contains(found));
    }),
  );
}

test('a first visit asks a question, runs by itself, races, and only then gives the verdict', async () => {
  const meiro = await visit({ reducedMotion: 'no-preference' });
  await meiro.press('Pause');
  expect(await shown(meiro)).toContain('Through the marsh, or round it?');
  expect(await shown(meiro)).not.toMatch(/cost (63|23)|costs \d+ more/);
  await meiro.choose('Speed', '1K/s');
  await meiro.button('Play').click();
  await meiro.page.getByText('Now they walk it.').waitFor();
  expect(await shown(meiro)).toMatch(/spent \d+/);
  await meiro.page.locator('.verdict', { hasText: 'costs 40 more' }).waitFor();
  const widths = await meiro.page
    .locator('.steps')
    .evaluateAll((bars) =>
      bars.map(({ children }) => [...children].map(({ style }) => Math.round(Number.parseFloat(style.width) * 0.63))),
    );
  expect(widths[0]).toEqual([1, 2, 5, 9, 9, 9, 9, 9, 5, 3, 1, 1]);
  expect(widths[1].reduce((sum, cost) => sum + cost)).toBe(23);
  await meiro.button('Walk again').click();
  await meiro.page.getByText('Now they walk it.').waitFor();
  await meiro.press('Finish');
  expect(await meiro.text('.verdict')).toContain('costs 40 more');
});

test('with reduced motion a first visit waits, and a pane’s algorithm is chosen from its heading or the slider', async () => {
  const meiro = await visit();
  expect(await meiro.text('.position')).toMatch(/^0 of/);
  await meiro.choose('Algorithm of pane 1', 'Depth-first – keeps going');
  const slider = meiro.page.getByRole('slider', { name: 'How far pane 2 trusts its estimate' });
  const names = [];
  for (const notch of ['2', '4', '7', '8', '0']) {
    await slider.fill(notch);
    await meiro.idle();
    names.push((await meiro.results())[1].slice(0, 2).join(' '));
  }
  expect((await meiro.results())[0][0]).toBe('Depth-first');
  expect(names).toEqual(['A* ×0.5 23', 'A* 23', expect.stringMatching(/^A\* ×3 \d/), 'Greedy 63', 'Dijkstra 23']);
});

test.each([
  [390, 664],
  [844, 390],
])('a %i×%i phone shows one large map, both costs and the verdict', async (width, height) => {
  const meiro = await visit({ viewport: { width, height }, hasTouch: true, isMobile: true });
  await meiro.press('Finish');
  expect(await inView(meiro, '.verdict, .route-bars .figures')).toEqual([true, true, true]);
  expect(await shown(meiro)).toMatch(/costs 40 more[^$]*cost 63[^$]*cost 23/);
  const project = await meiro.projection();
  expect(project([1, 0])[0] - project([0, 0])[0]).toBeGreaterThanOrEqual(17);
  const first = await meiro.picture();
  await meiro.press('Dijkstra');
  expect((await meiro.picture()).equals(first)).toBe(false);
});

test('at 1366×768 the pseudocode, queue and cell card fit together, and a message covers none of the page', async () => {
  const meiro = await visit({ viewport: { width: 1366, height: 768 } });
  await meiro.choose('Pane 1', 'A*');
  await meiro.scrubTo(60);
  await meiro.open('');
  await meiro.page.locator('.cell-name').first().hover();
  await meiro.idle();
  expect(await meiro.text('.cell-card h3')).toContain(await meiro.text('.cell-name'));
  expect(
    await inView(meiro, '.pseudocode, .queue, .cell-card, .toast.error p, .viewport, .transport, .legend'),
  ).toEqual(Array(8).fill(true));
});

test('an embed can include the explanation', async () => {
  const meiro = await visit();
  await meiro.press('Step', 'Step', 'Share');
  await meiro.field('Include the pseudocode and the queue').check();
  const code = await meiro.page.getByRole('textbox', { name: 'Embed in a page' }).inputValue();
  const embed = await visit({ address: code.match(/src="([^"]*)"/)[1] });
  expect(await embed.text('.pseudocode [aria-current]')).toContain('take the oldest');
});

test('on a phone, every tab’s header fits the screen', async () => {
  const meiro = await visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  for (const name of ['Puzzles', 'Code', 'Watch']) {
    await meiro.page.getByRole('tab', { name }).click();
    await meiro.page.locator(`main[data-tab=${name.toLowerCase()}]`).waitFor();
    await meiro.idle();
    const edges = await meiro.page
      .locator('header > button:visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(Math.max(...edges), name).toBeLessThanOrEqual(390);
  }
});

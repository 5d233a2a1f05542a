import axe from 'axe-core';
import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const COUNT_FRAMES = `{
  const request = requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => (framesAsked++, request(callback));
}`;

async function framesIn(meiro, ms) {
  const before = await meiro.page.evaluate('framesAsked');
  await meiro.page.waitForTimeout(ms);
  return (await meiro.page.evaluate('framesAsked')) - before;
}

test('a crowd waits under reduced motion, walks when played, and leaves the page idle when it goes', async () => {
  const meiro = await visit({ before: COUNT_FRAMES });
  await meiro.example('Crowd');
  await meiro.page.getByText('400 walkers follow one field.').waitFor();
  await expect.poll(() => framesIn(meiro, 300), { timeout: 20_000 }).toBe(0);
  await meiro.page.evaluate(`(() => { ${axe.source} })()`);
  expect((await meiro.page.evaluate('axe.run()')).violations.map(({ id }) => id)).toEqual([]);

  await meiro.button('Play').click();
  await meiro.button('Pause').waitFor();
  await expect.poll(() => framesIn(meiro, 300), { timeout: 20_000 }).toBeGreaterThan(1);
  await meiro.page.locator('.algorithm-menu select').selectOption({ label: 'Movement range' });
  await meiro.page.getByRole('slider', { name: 'Budget' }).fill('1');
  await meiro.page.getByText('5 cells cost 1 or less to reach.').waitFor();
  await expect.poll(() => framesIn(meiro, 300), { timeout: 20_000 }).toBe(0);
});

test('a shared crowd opens as one, embedded too', async () => {
  const teacher = await visit();
  await teacher.example('Crowd');
  await teacher.page.getByRole('slider', { name: 'Walkers' }).fill('750');
  const pupil = await visit({ address: (await teacher.link()).replace('#', '?embed#') });
  await pupil.page.getByText('750 walkers follow one field.').waitFor();
  expect(String((await teacher.export('SVG')).bytes).match(/>(Crowd|Map only|spent 0)</g)).toEqual(['>Crowd<']);
  expect(await pupil.page.getByRole('link', { name: 'Open in Meiro' }).count()).toBe(1);
});

test('the table does not rank straight lines among steps', async () => {
  const meiro = await visit();
  await meiro.example('Any angle');
  await meiro.press('Finish');
  await meiro.unfold('All figures');
  const [astar, theta] = await meiro.results();
  expect([astar[2], astar.at(-1), theta[2]]).toEqual(['19', 'cheapest path from cell to cell', '3 lines']);
  expect(await meiro.page.locator('tbody td:nth-child(3) strong').count()).toBe(0);
});

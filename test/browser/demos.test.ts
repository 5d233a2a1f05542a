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

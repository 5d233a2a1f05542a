import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();

test('a key and its door are painted from the palette, searched as states, and saved', async () => {
  const meiro = await visit();
  await meiro.open('..S..G');
  await meiro.press('Key');
  await meiro.page.getByRole('combobox', { name: 'Label' }).selectOption('c');
  await meiro.drag([[0, 0]]);
  await meiro.press('Door');
  await meiro.drag([[4, 0]]);
  await meiro.press('Finish', 'Why this step?');
  expect(await meiro.text('.pane-status')).toBe('7 steps · cost 7');

  await meiro.page.mouse.move(...(await meiro.projection())([3, 0]));
  await meiro.idle();
  expect(await meiro.page.locator('.cell-states li').allTextContents()).toEqual(['with no key: 1', 'with key c: 5']);
  await meiro.scrubTo(16);
  const best = await meiro.picture();
  await meiro.press('with key c');
  expect((await meiro.picture()).equals(best)).toBe(false);
  await meiro.press('Finish', 'Step back');
  expect(await meiro.text('.narration')).toContain('(1, 0) [with no key]');

  await meiro.saved();
  await meiro.reload();
  expect((await meiro.document()).map.tiles).toEqual([
    { at: [0, 0], kind: 'key', label: 'c' },
    { at: [4, 0], kind: 'door', label: 'c' },
  ]);
});

test('a rule set in the panel is named above the map, and one that cannot be searched says why', async () => {
  const meiro = await visit();
  await meiro.open('S..\n...\n..G');
  await meiro.unfold('Rules and options');
  await meiro.type('Turn cost', 10);
  await meiro.choose('Start facing', 'up');
  expect(await meiro.page.getByRole('list', { name: 'Rules in use' }).innerText()).toMatch(
    /turn cost of 10\s+Facing up at the start/,
  );
  expect((await meiro.results())[1][1]).toBe('24');
  await meiro.choose('Moves', '8 ways');
  expect(await meiro.text('.refusal')).toMatch(/turn/i);
  await meiro.type('Turn cost', 0);
  await meiro.type('Walker’s size', 2);
  expect(await meiro.text('.refusal')).toMatch(/fit/);
});

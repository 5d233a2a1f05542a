import { expect, test } from 'vitest';
import { generate, solve } from '../../src/index.ts';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();

test('Step back works at once after steps past the end', async () => {
  const meiro = await visit();
  await meiro.open('SG');
  await meiro.press('Finish', 'Step', 'Step', 'Step back');
  const [at, length] = (await meiro.text('.position')).match(/\d+/g).map(Number);
  expect(at).toBe(length - 1);
});

test('a search from both ends says which end its numbers count from', async () => {
  const meiro = await visit();
  await meiro.open('S......G');
  expect(await meiro.page.getByRole('list', { name: 'Legend' }).innerText()).not.toContain('from the goal');
  await meiro.press('Remove pane 1');
  await meiro.choose('Pane 1', 'Two-way breadth-first');
  expect(await meiro.page.getByRole('list', { name: 'Legend' }).innerText()).toContain('done from the goal');
  await meiro.scrubTo(2);
  expect(await meiro.text('.narration')).toContain('That is counted from the goal.');
  await meiro.press('Finish');
  await meiro.scrubTo(Number((await meiro.text('.position')).match(/\d+/)[0]) - 6);
  expect(await meiro.text('.narration')).toContain(
    '(6, 0) at step 6. The cell itself counts from the goal, which gives 1.',
  );
});

test('where the searches part, each has examined the cell that is named', async () => {
  const meiro = await visit();
  await meiro.example('Jump points in open rooms');
  await meiro.press('Go to where they part');
  const cells = [...(await meiro.text('.narration')).matchAll(/\((\d+), (\d+)\)/g)];
  expect(cells).toHaveLength(2);
  for (const [pane, [, x, y]] of cells.entries()) {
    await meiro.page.mouse.move(...(await meiro.projection(pane))([Number(x), Number(y)]));
    await meiro.idle();
    expect(await meiro.text('.cell-card')).toContain('examined');
  }
});

test('the cell card is about the pane pointed at, and its links wait for the mouse', async () => {
  const meiro = await visit();
  await meiro.open('S9..\n1..G');
  await meiro.press('Finish', 'Why this step?');
  await meiro.page.mouse.move(...(await meiro.projection(1))([1, 0]));
  await meiro.page.waitForTimeout(500);
  expect(await meiro.text('.cell-card')).toMatch(/Dijkstra.*cost 9/);
  await meiro.press('Breakpoint', 'Restart');
  expect(await meiro.text('.cell-card h3')).toContain('(1, 0)');
});

test('a breakpoint hit in the other pane is explained', async () => {
  const meiro = await visit();
  await meiro.open('S....\n.....\n....G');
  await meiro.choose('Pane 2', 'Greedy');
  await meiro.press('Hand');
  await meiro.drag([[4, 2]]);
  await meiro.press('Breakpoint', 'Play');
  await meiro.button('Play').waitFor();
  expect(await meiro.text('.narration')).toMatch(/^Stopped at the breakpoint on \(4, 2\). Greedy/);
});

test('the verdict speaks of tints only once they are drawn, and Automatic names its choice', async () => {
  const meiro = await visit();
  await meiro.open('S.#G');
  await meiro.choose('Pane 2', 'Automatic');
  expect(await meiro.page.locator('.pane-heading').nth(1).innerText()).toContain('Automatic (Breadth-first)');
  expect(await meiro.text('.verdict')).not.toContain('tinted');
  await meiro.press('Finish');
  expect(await meiro.text('.verdict')).toContain('tinted');
  await meiro.press('All figures');
  expect(await meiro.page.locator('td:nth-of-type(6):not(:has(strong))').count()).toBe(2);
});

test('under Times examined, a path shows the same numbers whatever it costs', async () => {
  const meiro = await visit();
  await meiro.unfold('Display');
  await meiro.choose('Done cells', 'Times examined');
  const beads = [];
  for (const weight of [2, 7]) {
    await meiro.open(`S${weight}...G`);
    await meiro.press('Finish');
    const [x, y] = (await meiro.projection(1))([3, 0]);
    await meiro.page.mouse.move(0, 0);
    beads.push(await meiro.page.screenshot({ clip: { x: x - 12, y: y - 12, width: 24, height: 24 } }));
  }
  expect(beads[0].equals(beads[1])).toBe(true);
});

test('Shuffle and Compare keep the rules, and Compare says only what it measured', async () => {
  const meiro = await visit();
  await meiro.unfold('Rules and options');
  await meiro.field('Count the start cell').check();
  await meiro.choose('Pane 1', 'Jump point');
  await meiro.press('Shuffle');
  expect((await meiro.document()).map.rules.countStart).toBe(true);
  await meiro.press('Compare over many seeds');
  await meiro.field('Seeds').fill('');
  await meiro.press('Compare');
  expect(await meiro.page.getByRole('dialog').getByRole('alert').textContent()).not.toContain('NaN');
  await meiro.field('Seeds').fill('20');
  await meiro.press('Compare');
  await meiro.page.getByText('there is nothing to compare').waitFor();
  const csv = String((await meiro.download(() => meiro.press('Export CSV'))).bytes);
  const rows = csv
    .split('\r\n')
    .filter((row) => row.includes('Dijkstra,true'))
    .map((row) => row.split(','));
  expect(rows).toHaveLength(20);
  expect(rows.filter((row) => !(Number(row[7]) > 0))).toEqual([]);
  const [seed, , , cost] = rows[0];
  const map = generate('marsh', { width: 15, height: 15, seed });
  expect(Number(cost)).toBe(solve(map, { countStart: true }).cost);
});

import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const sample = (name) => readFileSync(`test/cases/${name}`);

function hand(meiro, type, text) {
  return meiro.page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([text], 'dropped.txt'));
      else data.setData('text/plain', text);
      const options = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    },
    [type, text],
  );
}

test('a map arrives by Open, by drop or by paste', async () => {
  const meiro = await visit();
  await meiro.open(sample('files/utf16.txt'));
  expect((await meiro.results())[0][2]).toBe('34');
  await hand(meiro, 'drop', '3,1\n9,2\n');
  await meiro.idle();
  expect((await meiro.results())[1][1]).toBe('6 (3 without the start cell)');
  await hand(meiro, 'paste', '2 3\ns#g\n...\n');
  await meiro.idle();
  expect(await meiro.rows()).toEqual(['S#G', '...']);
});

test('a bad file gets a message with its place, and leaves the map alone', async () => {
  const meiro = await visit();
  const before = await meiro.rows();
  await meiro.open(sample('refusals/e.txt'), '<i>.txt');
  expect(await meiro.page.getByRole('alert').textContent()).toMatch(/<i>\.txt, line 3, column 3: .*\?/);
  await meiro.keys('Escape');
  expect(await meiro.rows()).toEqual(before);
});

test('a table of 0 and 1 is asked about, and the preview follows each choice', async () => {
  const meiro = await visit();
  const preview = () => meiro.page.locator('dialog canvas').evaluate((canvas) => canvas.toDataURL());
  await meiro.open(sample('files/zero-one.csv'));
  expect(await meiro.button('Open this map').isDisabled()).toBe(true);
  await meiro.choose('Meaning of 1', 'Wall');
  const walled = await preview();
  await meiro.choose('Meaning of 1', 'Weight');
  await meiro.choose('Meaning of 0', 'Floor');
  await meiro.type('Weight of 1', 7);
  expect(await preview()).not.toBe(walled);
  await meiro.press('Start again');
  await meiro.choose('Meaning of 1', 'Wall');
  expect(await preview()).toBe(walled);
  await meiro.press('Open this map');
  expect((await meiro.results())[0][2]).toBe('4');
});

test('one of several maps is chosen beside its marked lines, and given tiles', async () => {
  const meiro = await visit();
  await meiro.open('<b>First</b>\nS.G\nSecond one\nSaA\n##G\n');
  await meiro.choose('Which map', '2: 2 rows from line 4');
  expect(await meiro.page.locator('.source-lines > div').allTextContents()).toEqual([
    '1title<b>First</b>',
    '2other mapS.G',
    '3titleSecond one',
    '4SaA',
    '5##G',
  ]);
  await meiro.choose('Meaning of a', 'Key');
  await meiro.choose('Further meaning of a', 'Goal');
  await meiro.choose('Meaning of A', 'Floor');
  await meiro.press('Open this map');
  expect(await meiro.rows()).toEqual(['SG.', '##G']);
});

test('a plain file opens at once, and how it was read is one click away', async () => {
  const meiro = await visit();
  await meiro.open('S#G\n...\n');
  await meiro.press('See how the file was read');
  await meiro.choose('Meaning of #', 'Floor');
  await meiro.press('Open this map');
  expect(await meiro.rows()).toEqual(['S.G', '...']);
});

test('a file dropped on the check dialog is checked, not opened', async () => {
  const meiro = await visit();
  await meiro.open('S..\n.#.\n..G\n');
  await meiro.press('Check a path');
  await meiro.page.getByRole('dialog').waitFor();
  await hand(meiro, 'drop', 'DDRR');
  await meiro.page.locator('.toast.success').waitFor();
  expect(await meiro.rows()).toEqual(['S..', '.#.', '..G']);
});

test('a map with no start or goal asks for each in turn', async () => {
  const meiro = await visit();
  await meiro.open('type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n', 'small.map');
  expect(await meiro.text('.verdict')).toContain('no start');
  await meiro.drag([[0, 0]]);
  expect(await meiro.text('.verdict')).toContain('no goal');
  await meiro.drag([[2, 0]]);
  expect((await meiro.results())[1][1]).toBe('4');
  await meiro.unfold('Rules and options');
  await meiro.type('Start x, y', '(1, 1)');
  await meiro.type('Goal x, y', '1 0');
  expect(await meiro.page.getByRole('alert').textContent()).toContain('on a wall');
  expect(await meiro.rows()).toEqual(['.#G', '.S.']);
});

test('checking accepts a tied path and shows the fault in a wrong one', async () => {
  const meiro = await visit();
  await meiro.open('S..\n.#.\n..G\n');
  const check = async (answer) => {
    await meiro.press('Check a path');
    await meiro.page.getByRole('textbox', { name: 'Your answer' }).fill(answer);
    await meiro.press('Check');
    await meiro.page.getByRole('dialog').waitFor({ state: 'hidden' });
  };
  await check('DDRR');
  expect(await meiro.page.locator('.toast.success').count()).toBe(1);
  await check('DRRD');
  expect(await meiro.text('.toast.fault')).toMatch(/\(1, 1\)/);
  await meiro.drag([[2, 0]]);
  expect(await meiro.page.locator('.toast.fault').count()).toBe(0);
});

test('exports hold the map, the picture and the operations; a loss is named first', async () => {
  const meiro = await visit();
  await meiro.example('The 6 × 6 cost table');
  expect(String((await meiro.export('One operation a line')).bytes)).toBe(String(sample('core/table.trace.txt')));
  expect(String((await meiro.export('A table for spreadsheets')).bytes).replaceAll('\r', '')).toBe(
    String(sample('core/table.csv')),
  );
  await meiro.page.locator('.viewport').nth(1).focus();
  const bare = await meiro.export('PNG');
  await meiro.press('Finish');
  const solved = await meiro.export('PNG');
  expect(decode(solved.bytes).width).toBe(decode(bare.bytes).width);
  expect(solved.bytes.equals(bare.bytes)).toBe(false);
  expect(String((await meiro.export('SVG')).bytes)).toContain('Queue relaxation');
  expect(String((await meiro.export('Animated GIF')).bytes.subarray(0, 6))).toBe('GIF89a');
  await meiro.press('Export');
  await meiro.page.getByRole('button', { name: 'Moving AI' }).click();
  expect(await meiro.page.getByRole('alert').textContent()).toMatch(/weight/i);
  expect((await meiro.download(() => meiro.press('Export anyway'))).name).toMatch(/\.map$/);
});

test('a served file is read with the options in the address', async () => {
  const meiro = await visit();
  await meiro.page.route('**/file', (route) => route.fulfill({ body: '1 3\nS.G\n\n1 3\nS~G\n' }));
  const query = new URLSearchParams({ file: 'two.txt', legend: '{"~":[5]}', case: '2' });
  await meiro.visit(`${meiro.page.url()}?${query}`);
  expect(await meiro.rows()).toEqual(['S5G']);
});

import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const BLANK = ['S......', '.......', '.......', '.......', '......G'];
const withRow = (y, row) => BLANK.with(y, row);

async function withMap(rows, options) {
  const meiro = await visit(options);
  await meiro.open(rows.join('\n'));
  const session = await meiro.page.context().newCDPSession(meiro.page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const mouse = (type, [x, y], more) =>
    session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, ...more });
  return { meiro, touch, mouse, at: await meiro.projection() };
}

test('a pinch leaves no mark, wherever its fingers land', async () => {
  const { meiro, touch, at } = await withMap(BLANK, PHONE);
  const second = await meiro.page.locator('.pane-heading').boundingBox();
  const before = await meiro.picture();
  for (const first of [
    [150, second.y + 12],
    [150, second.y + 1],
    [3, 300],
  ]) {
    await touch('touchStart', first);
    await touch('touchStart', first, at([3, 2]));
    await touch('touchMove', first, at([3, 1]));
    await touch('touchEnd');
  }
  expect((await meiro.picture()).equals(before)).toBe(false);
  expect(await meiro.rows()).toEqual(BLANK);
});

test('a finger that starts just outside the map paints or pans, and only the grip resizes', async () => {
  const { meiro, touch, at } = await withMap(BLANK, PHONE);
  const swipe = async ([x, y], to) => {
    await touch('touchStart', [x, y]);
    await touch('touchMove', to);
    await touch('touchEnd');
  };
  const outside = [at([-0.5, 2])[0] - 4, at([0, 2])[1]];
  await swipe(outside, at([2, 2]));
  expect(await meiro.rows()).toEqual(withRow(2, '###....'));
  await swipe(at([6.55, 4.55]), at([4.55, 4.55]));
  await meiro.press('Undo', 'Redo');
  expect(await meiro.rows()).toEqual(['S....', '.....', '###..', '.....', '....G']);
  await meiro.press('Undo', 'Hand');
  await swipe(outside, at([2, 2]));
  expect(await meiro.rows()).toEqual(withRow(2, '###....'));
});

test('a palm neither cancels a pen’s stroke nor paints, whichever lands first', async () => {
  const { meiro, touch, mouse, at } = await withMap(BLANK, { hasTouch: true });
  const pen = (type, cell) => mouse(type, at(cell), { pointerType: 'pen', buttons: type === 'mouseReleased' ? 0 : 1 });
  for (const y of [1, 2]) {
    if (y === 1) await touch('touchStart', at([4, 4]));
    await pen('mousePressed', [0, y]);
    if (y === 2) await touch('touchStart', at([4, 4]));
    await touch('touchMove', at([3, 4]));
    await pen('mouseMoved', [2, y]);
    await pen('mouseReleased', [2, y]);
    await touch('touchEnd');
  }
  expect(await meiro.rows()).toEqual(withRow(1, '###....').with(2, '###....'));
});

test('the Forward button does nothing, and Control with a click erases on a Mac', async () => {
  const before = () => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
  const { meiro, mouse, at } = await withMap(withRow(1, '##.....'), { before });
  for (const type of ['mousePressed', 'mouseReleased']) await mouse(type, at([3, 3]), { button: 'forward' });
  for (const type of ['mousePressed', 'mouseReleased']) await mouse(type, at([0, 1]), { modifiers: 2 });
  expect(await meiro.rows()).toEqual(withRow(1, '.#.....'));
});

test('a marker is dragged by any part of its disc', async () => {
  const floor = '.'.repeat(101);
  const rows = Array(101)
    .fill(floor)
    .with(50, `${floor.slice(81)}S${floor.slice(42)}G${floor.slice(81)}`);
  const { meiro, touch, at } = await withMap(rows, PHONE);
  for (const x of [20, 80]) {
    await touch('touchStart', [at([x, 50])[0] + 5, at([x, 50])[1]]);
    await touch('touchMove', at([x, 70]));
    await touch('touchEnd');
  }
  expect(await meiro.rows()).toEqual(rows.with(50, floor).with(70, rows[50]));
});

test('the keyboard reaches the map at once, cancels its drag, and works in other layouts', async () => {
  const { meiro } = await withMap(BLANK);
  await meiro.keys('Tab', 'Enter', 'ArrowDown', 'Enter');
  await meiro.page.keyboard.down('Shift');
  await meiro.keys('ArrowDown', 'ArrowRight', 'Escape', 'ArrowRight');
  await meiro.page.keyboard.up('Shift');
  expect(await meiro.rows()).toEqual(withRow(1, '#......'));
  const map = meiro.page.getByRole('application').first();
  await map.dispatchEvent('keydown', { key: 'д', code: 'KeyL' });
  await map.dispatchEvent('keydown', { key: ']', code: 'Digit9', ctrlKey: true, altKey: true });
  expect(await meiro.button('Line').getAttribute('aria-pressed')).toBe('true');
  expect(await meiro.field('Size').inputValue()).toBe('2');
});

test('a pane’s heading selects it again after a paste', async () => {
  const meiro = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { x, y } = await meiro.page.getByText('counts cost', { exact: true }).boundingBox();
  await meiro.page.mouse.click(x + 5, y + 5);
  await meiro.page.evaluate((text) => navigator.clipboard.writeText(text), 'S#G\n...');
  await meiro.keys('ControlOrMeta+v');
  const heading = await meiro.page.getByText('counts cost', { exact: true }).boundingBox();
  await meiro.page.mouse.click(heading.x + 5, heading.y + 5);
  expect(await meiro.document()).toMatchObject({ map: { width: 3 }, selected: 1 });
});

test.each(['refused', 'late'])('a cut is pasted though the clipboard’s write is %s', async (fault) => {
  const { meiro, at } = await withMap(withRow(1, '#5.....'), { permissions: ['clipboard-read', 'clipboard-write'] });
  await meiro.page.evaluate(async (fault) => {
    const { clipboard } = navigator;
    window.copyElsewhere = clipboard.writeText.bind(clipboard);
    await copyElsewhere('99');
    clipboard.write = clipboard.writeText = () =>
      new Promise((_, reject) => fault === 'refused' && reject(new Error()));
  }, fault);
  const pasteAt = async (cell) => {
    await meiro.page.mouse.move(...at(cell));
    await meiro.keys('ControlOrMeta+v');
  };
  await meiro.press('Select');
  await meiro.drag([
    [0, 1],
    [1, 1],
  ]);
  await meiro.page.keyboard.press('ControlOrMeta+x');
  await pasteAt([2, 2]);
  await meiro.page.evaluate(() => dispatchEvent(new Event('blur')));
  await pasteAt([4, 2]);
  await meiro.page.evaluate(() => copyElsewhere('##'));
  await pasteAt([0, 3]);
  expect(await meiro.rows()).toEqual(withRow(2, '..#5#5.').with(3, '##.....'));
});

import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const BLANK = ['S......', '.......', '.......', '.......', '......G'];

async function blank(options) {
  const meiro = await visit(options);
  await meiro.open(BLANK.join('\n'));
  return meiro;
}

test('each drawing tool leaves its mark, and undo takes back one gesture at a time', async () => {
  const meiro = await blank();
  const steps = [
    [
      ['Brush'],
      [
        [1, 0],
        [6, 0],
      ],
      ['S######', '.......', '.......', '.......', '......G'],
    ],
    [
      ['Eraser'],
      [
        [3, 0],
        [4, 0],
      ],
      ['S##..##', '.......', '.......', '.......', '......G'],
    ],
    [
      ['Line', 'Weight 5'],
      [
        [0, 1],
        [5, 3],
        [0, 3],
      ],
      ['S##..##', '5......', '5......', '5......', '......G'],
    ],
    [
      ['Rectangle', 'Wall'],
      [
        [1, 2],
        [3, 4],
      ],
      ['S##..##', '5......', '5###...', '5#.#...', '.###..G'],
    ],
    [['Flood fill', 'Weight 0'], [[2, 3]], ['S##..##', '5......', '5###...', '5#0#...', '.###..G']],
    [
      ['Filled rectangle', 'Weight 9'],
      [
        [5, 1],
        [6, 2],
      ],
      ['S##..##', '5....99', '5###.99', '5#0#...', '.###..G'],
    ],
    [['Start marker'], [[4, 1]], ['.##..##', '5...S99', '5###.99', '5#0#...', '.###..G']],
    [['Goal marker'], [[0, 4]], ['.##..##', '5...S99', '5###.99', '5#0#...', 'G###..G']],
    [['Goal marker'], [[6, 4]], ['.##..##', '5...S99', '5###.99', '5#0#...', 'G###...']],
  ];
  for (const [buttons, cells, rows] of steps) {
    await meiro.press(...buttons);
    await meiro.drag(cells);
    expect(await meiro.rows()).toEqual(rows);
  }
  await meiro.press(...steps.map(() => 'Undo'));
  expect(await meiro.rows()).toEqual(BLANK);
  await meiro.press('Redo');
  expect(await meiro.rows()).toEqual(steps[0][2]);
});

test('the eyedropper, typed weights, brush sizes and the right button', async () => {
  const meiro = await blank();
  await meiro.type('Weight', 700);
  await meiro.type('Size', 3);
  await meiro.drag([[3, 2]]);
  await meiro.type('Size', 1);
  await meiro.drag([[3, 2]], { button: 'right' });
  expect(await meiro.rows()).toEqual(['S......', '..+++..', '..+.+..', '..+++..', '......G']);
  await meiro.press('Wall', 'Eyedropper');
  await meiro.drag([[2, 2]]);
  expect(await meiro.field('Weight').inputValue()).toBe('700');
});

test('Escape cancels a shape, and the hand leaves no mark', async () => {
  const meiro = await blank();
  await meiro.press('Rectangle');
  await meiro.drag(
    [
      [1, 1],
      [4, 3],
    ],
    { release: false },
  );
  await meiro.keys('Escape');
  await meiro.page.mouse.up();
  await meiro.press('Hand');
  const before = await meiro.picture();
  await meiro.drag([
    [1, 1],
    [3, 2],
  ]);
  expect((await meiro.picture()).equals(before)).toBe(false);
  expect(await meiro.rows()).toEqual(BLANK);
});

test('a selection moves, flips, rotates, and travels through the clipboard as text', async () => {
  const meiro = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await meiro.open('S......\n.#5....\n.......\n.......\n......G');
  await meiro.press('Select');
  await meiro.drag([
    [1, 1],
    [2, 1],
  ]);
  await meiro.drag([
    [1, 1],
    [3, 2],
  ]);
  await meiro.press('Flip left to right');
  expect(await meiro.rows()).toEqual(['S......', '.......', '...5#..', '.......', '......G']);
  await meiro.press('Rotate');
  await meiro.keys('ControlOrMeta+x');
  await expect.poll(() => meiro.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^5\s+#\s*$/);
  expect(await meiro.rows()).toEqual(BLANK);
  await meiro.page.evaluate(() => navigator.clipboard.writeText('##\n.3\n'));
  await meiro.page.mouse.move(...(await meiro.projection())([1, 3]));
  await meiro.keys('ControlOrMeta+v');
  expect(await meiro.rows()).toEqual(['S......', '.......', '.......', '.##....', '..3...G']);
});

test('resizing by the panel or an edge keeps the content, and the goal on the map', async () => {
  const meiro = await blank();
  await meiro.drag([[1, 1]]);
  await meiro.field('Width').fill('');
  await meiro.field('Width').pressSequentially('10');
  await meiro.keys('Enter');
  expect((await meiro.rows())[4]).toBe('......G...');
  await meiro.drag([
    [9.55, 4.55],
    [3.55, 2.55],
  ]);
  expect(await meiro.rows()).toEqual(['S...', '.#..', '...G']);
});

test('the keyboard paints, and shortcuts still work after a click in the panel', async () => {
  const meiro = await blank();
  await meiro.page.locator('.viewport').first().focus();
  await meiro.keys('ArrowDown', 'Enter', '7', 'ArrowDown');
  await meiro.page.keyboard.down('Shift');
  await meiro.keys('ArrowRight', 'ArrowRight');
  await meiro.page.keyboard.up('Shift');
  expect(await meiro.text('[role=status]')).toContain('(2, 2) Weight 7');
  expect(await meiro.rows()).toEqual(['S......', '#......', '777....', '.......', '......G']);
  await meiro.press('Add a pane');
  await meiro.keys('.', '.', 'l');
  expect(await meiro.text('.position')).toMatch(/^2 of/);
  expect(await meiro.button('Line').getAttribute('aria-pressed')).toBe('true');
  await meiro.keys('Space');
  expect(await meiro.results()).toHaveLength(3);
  await meiro.keys('Shift+?');
  await meiro.page.getByRole('dialog').getByText('Step back', { exact: true }).waitFor();
});

test('one finger paints; two pinch without leaving a mark', async () => {
  const meiro = await blank({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const project = await meiro.projection();
  const session = await meiro.page.context().newCDPSession(meiro.page);
  const touch = (type, ...cells) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: cells.map(project).map(([x, y], id) => ({ x, y, id })),
    });
  await touch('touchStart', [1, 0]);
  await touch('touchMove', [1, 3]);
  await touch('touchEnd');
  await meiro.press('Step', 'Step');
  const before = await meiro.picture();
  await touch('touchStart', [3, 2]);
  await touch('touchStart', [3, 2], [4, 2]);
  await touch('touchMove', [2, 2], [5, 2]);
  await touch('touchEnd');
  expect((await meiro.picture()).equals(before)).toBe(false);
  expect(await meiro.text('.position')).toMatch(/^2 of/);
  expect(await meiro.rows()).toEqual(['S#.....', '.#.....', '.#.....', '.#.....', '......G']);
});

test('Shuffle deals new digits, and an old seed brings its table back', async () => {
  const meiro = await visit();
  await meiro.example('The 6 × 6 cost table');
  await meiro.press('Shuffle');
  const [seed, dealt] = [await meiro.field('Seed').inputValue(), await meiro.rows()];
  await meiro.press('Shuffle');
  expect(await meiro.rows()).not.toEqual(dealt);
  await meiro.type('Seed', seed);
  expect(await meiro.rows()).toEqual(dealt);
});

test('a maze can be watched as it is carved, and weights laid over it', async () => {
  const meiro = await visit();
  await meiro.choose('Generator', 'Prim maze');
  const [whole, rows] = [await meiro.picture(), await meiro.rows()];
  await meiro.press('Watch it being carved');
  expect((await meiro.picture()).equals(whole)).toBe(false);
  await expect.poll(async () => (await meiro.picture()).equals(whole), { timeout: 20_000 }).toBe(true);
  await meiro.field('Lay weights over my walls').check();
  await meiro.choose('Generator', 'Random digits');
  const weighted = await meiro.rows();
  expect(weighted).not.toEqual(rows);
  expect(weighted.map((row) => row.replace(/\d/g, '.'))).toEqual(rows);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIGHT_PALETTE as PALETTE } from '../../src/paint/palette.ts';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const position = async (meiro) => Number((await meiro.text('.position')).match(/[\d,]+/)[0].replaceAll(',', ''));

/** Counts WebGL draws and animation frames asked for. */
function countDrawing() {
  window.counts = { draws: 0, frames: 0 };
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...given) {
    counts.draws++;
    return drawArrays.apply(this, given);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => ++counts.frames && request(callback);
}

test('the first screen sets breadth-first beside Dijkstra, and one press shows them disagree', async () => {
  const meiro = await visit();
  const [bfs, dijkstra] = await meiro.results();
  expect([bfs[0], dijkstra[0]]).toEqual(['Breadth-first', 'Dijkstra']);
  expect(Number(bfs[1])).toBeGreaterThan(Number(dijkstra[1]));
  expect(Number(bfs[2])).toBeLessThan(Number(dijkstra[2]));
  await meiro.type('Speed (ops/s)', 300);
  await meiro.press('Play');
  await meiro.button('Pause').waitFor();
  await meiro.button('Play').waitFor();
  expect(await meiro.page.locator('.pane-status').nth(1).textContent()).toBe(
    `${dijkstra[2]} steps · cost ${dijkstra[1]}`,
  );
  expect(await meiro.text('.verdict')).toContain(`costs ${bfs[1] - dijkstra[1]} more`);
});

test('the cost table colours each kind of operation', async () => {
  const meiro = await visit();
  await meiro.example('The 6 × 6 cost table');
  expect(await meiro.page.locator('.pane:visible h2').allTextContents()).toEqual(['Map only', 'Queue relaxation']);
  await meiro.press('Step', 'Step', 'Step');
  expect(
    await meiro.colours(
      [
        [0, 0],
        [1, 0],
        [3, 0],
      ],
      1,
    ),
  ).toEqual([PALETTE.examining, PALETTE.found, PALETTE.floor]);
  await meiro.scrubTo(14);
  expect(
    await meiro.colours(
      [
        [2, 1],
        [1, 1],
      ],
      1,
    ),
  ).toEqual([PALETTE.improved, PALETTE.examining]);
  expect(await meiro.text('.narration')).toContain('falls from 16 to 2 + 6 = 8');
  expect(await meiro.text('.pseudocode [aria-current]')).toContain('if c < cost[next]');
  await meiro.press('Finish');
  expect(await meiro.colours([[2.74, 2.73]], 1)).toEqual([PALETTE.path]);
  expect(await meiro.colours([[1, 0]], 0)).toEqual([PALETTE.floor]);
});

test.each([1, 2])('an odd width draws the right cells at pixel density %i', async (deviceScaleFactor) => {
  const meiro = await visit({ deviceScaleFactor });
  await meiro.press('Clear');
  await meiro.unfold('Display');
  await meiro.choose('Look', 'Plain');
  await meiro.type('Width', 51);
  await meiro.drag(
    [
      [50, 14],
      [48, 14],
    ],
    { pane: 1 },
  );
  await meiro.page.mouse.move(0, 0);
  await meiro.idle();
  const cells = [
    [47, 14],
    [48, 14],
    [50, 14],
    [50, 13],
    [0, 14],
  ];
  expect(await meiro.colours(cells)).toEqual([PALETTE.floor, PALETTE.wall, PALETTE.wall, PALETTE.floor, PALETTE.floor]);
  const sharpness = await meiro.page
    .locator('.stage canvas')
    .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  expect(sharpness).toBeCloseTo(deviceScaleFactor, 3);
});

test.each([15, 150, 900])(
  'on a map %i wide, stepping back and scrubbing give the pixels of playing forward',
  async (side) => {
    const meiro = await visit();
    await meiro.press('Add a pane', 'Add a pane');
    await meiro.choose('Pane 4', 'Queue relaxation');
    await meiro.type('Width', side);
    await meiro.type('Height', Math.min(side, 300));
    await meiro.press('Generate');
    const middle = side * 10;
    await meiro.scrubTo(middle - 3);
    await meiro.press('Step', 'Step', 'Step');
    const forward = await meiro.picture();
    await meiro.press('Step', 'Step');
    await meiro.scrubTo(middle + 40);
    expect((await meiro.picture()).equals(forward)).toBe(false);
    await meiro.scrubTo(middle + 1);
    await meiro.press('Step back');
    expect((await meiro.picture()).equals(forward)).toBe(true);
    await meiro.press('Finish');
    await meiro.scrubTo(middle);
    expect((await meiro.picture()).equals(forward)).toBe(true);
  },
);

test('an edit restarts an unfinished run, and re-solves a finished one while the pointer is still down', async () => {
  const meiro = await visit();
  await meiro.open('S....\n.....\n....G\n');
  await meiro.press('Step', 'Step');
  await meiro.drag([[2, 1]]);
  expect(await position(meiro)).toBe(0);
  await meiro.press('Finish');
  await meiro.drag(
    [
      [4, 2],
      [1, 0],
    ],
    { release: false },
  );
  expect(await meiro.text('.pane-status')).toBe('1 step · cost 1');
});

test('no path is a result, with the walls that would open one', async () => {
  const meiro = await visit();
  await meiro.open('S.##G\n..###\n');
  await meiro.press('Finish');
  expect((await meiro.results()).map((row) => row[1])).toEqual(['No path', 'No path']);
  expect(await meiro.text('.verdict')).toContain('removing 2 walls');
  await meiro.press('Open the way');
  expect((await meiro.results())[0][1]).toBe('4');
});

test('an idle page neither draws nor asks for frames', async () => {
  const meiro = await visit({ before: countDrawing });
  await meiro.press('Finish');
  await meiro.page.waitForTimeout(300);
  const before = await meiro.page.evaluate(() => counts);
  await meiro.page.waitForTimeout(500);
  expect(before.draws).toBeGreaterThan(0);
  expect(await meiro.page.evaluate(() => counts)).toEqual(before);
});

test('the inspector tells a cell’s story, and playback stops at its breakpoint', async () => {
  const meiro = await visit();
  await meiro.example('The 6 × 6 cost table');
  await meiro.press('Finish', 'Hand');
  await meiro.drag([[3, 1]], { pane: 1 });
  expect(await meiro.text('.cell-card')).toContain('History: 12 → 9 → 8');
  await meiro.press('Go to when it is found');
  const trace = readFileSync('test/cases/core/table.trace.txt', 'utf8').split('\n');
  expect(await position(meiro)).toBe(trace.indexOf('discover 3 1 12') + 1);
  await meiro.press('Breakpoint');
  await meiro.type('Speed (ops/s)', 100000);
  await meiro.press('Play');
  await meiro.button('Play').waitFor();
  expect(await position(meiro)).toBe(trace.indexOf('improve 3 1 9') + 1);
});

test('the queue is listed in serving order, and pointing at an entry picks its cell', async () => {
  const meiro = await visit();
  await meiro.open('S3.\n2..\n..G\n');
  await meiro.page.locator('.viewport').nth(1).focus();
  await meiro.scrubTo(4);
  expect(await meiro.page.locator('.chip').allTextContents()).toEqual(['(0, 1) 2', '(1, 0) 3']);
  await meiro.page.locator('.chip').last().hover();
  expect(await meiro.text('.cell-card h3')).toBe('Cell (1, 0)');
  await meiro.press('Go to where they part');
  expect(await meiro.text('.narration')).toContain('Breadth-first examines (1, 0); Dijkstra examines (0, 1)');
});

test('a refusal and a voided promise say why', async () => {
  const meiro = await visit();
  await meiro.choose('Pane 1', 'Jump point');
  expect(await meiro.text('.refusal')).toMatch(/weight/);
  await meiro.choose('Pane 2', 'A*');
  await meiro.unfold('Rules and options');
  await meiro.type('Estimate ×', 3);
  expect((await meiro.results())[1].at(-1)).toMatch(/3/);
});

test('comparing over seeds plots them, exports CSV and opens the widest gap', async () => {
  const meiro = await visit();
  await meiro.press('Compare over many seeds');
  await meiro.field('Seeds').fill('12');
  await meiro.press('Compare');
  await meiro.page.locator('.spread').waitFor();
  expect(await meiro.page.locator('.spread circle').count()).toBe(24);
  const csv = String((await meiro.download(() => meiro.press('Export CSV'))).bytes);
  const open = meiro.page.getByRole('button', { name: 'differ most' });
  const seed = (await open.textContent()).match(/\((.*)\)/)[1];
  expect(csv).toContain(seed);
  await open.click();
  await meiro.idle();
  expect(await meiro.field('Seed').inputValue()).toBe(seed);
});

test('the wheel zooms about the pointer, and Fit brings the map back', async () => {
  const meiro = await visit();
  await meiro.press('Why this step?');
  const fitted = await meiro.picture();
  const at = (await meiro.projection())([3, 4]);
  await meiro.page.mouse.move(...at);
  await meiro.page.mouse.wheel(0, -400);
  await meiro.idle();
  expect(await meiro.text('.cell-card h3')).toBe('Cell (3, 4)');
  expect((await meiro.picture()).equals(fitted)).toBe(false);
  await meiro.press('Fit the map');
  expect((await meiro.picture()).equals(fitted)).toBe(true);
});

test('a large search that is repainted over several frames ends as one painted at once', async () => {
  const meiro = await visit();
  await meiro.choose('Generator', 'Terrain');
  for (const side of ['Width', 'Height']) await meiro.type(side, 1100);
  await meiro.press('Generate');
  await meiro.unfold('Display');
  // With a clock that races, each frame has time for only a few rows.
  await meiro.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 8 * now();
  });
  await meiro.press('Finish');
  await meiro.scrubTo(900_000);
  await meiro.press('Step');
  const steady = async () => {
    await meiro.page.waitForTimeout(1500);
    return meiro.picture();
  };
  const gradual = await steady();
  for (const look of ['Plain', 'Garden']) await meiro.choose('Look', look);
  expect((await steady()).equals(gradual)).toBe(true);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { DARK_PALETTE } from '../../src/paint/palette.ts';
import { BLACK, sheetOf, WHITE } from '../formats/draw-maze.ts';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function violations(meiro) {
  await meiro.idle();
  await meiro.page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  const { violations } = await meiro.page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

test.each(['light', 'dark'])('axe finds nothing in the page or any dialog in the %s theme', async (colorScheme) => {
  const meiro = await visit({ colorScheme });
  await meiro.drag([[0, 0]]);
  await meiro.unfold('Rules and options');
  await meiro.unfold('Display');
  await meiro.press('Finish');
  expect(await violations(meiro)).toEqual([]);
  await meiro.scrubTo(40);
  await meiro.open('only words');
  expect(await violations(meiro)).toEqual([]);
  for (const name of ['Examples', 'My maps', 'Export', 'Check a path', 'Share', 'Help', 'Compare over many seeds']) {
    await meiro.press(name);
    await meiro.page.getByRole('dialog').waitFor();
    if (name.startsWith('Compare')) await meiro.press('Compare');
    expect(await violations(meiro), name).toEqual([]);
    await meiro.keys('Escape');
  }
  const picture = { ...sheetOf(8, 8, WHITE), channels: 4 };
  picture.rect(2, 2, 3, 1, BLACK);
  for (const file of ['0,1\n0,0\n', 'A title\nS~3\n#.G\n', 'One map\nS.G\nAnother\nSG\n', encode(picture)]) {
    await meiro.open(file);
    await meiro.page.getByRole('dialog').waitFor();
    expect(await violations(meiro)).toEqual([]);
    await meiro.keys('Escape');
  }
});

test.each(['en', 'ja'])('axe finds nothing in either look or theme, with tiles and states, in %s', async (locale) => {
  const english = await visit();
  await english.example('A dungeon');
  await english.press('Add a pane', 'Add a pane', 'Finish');
  const meiro = await visit({ address: await english.link(), locale });
  await meiro.unfold(locale === 'en' ? 'Display' : '表示');
  for (const index of [0, 1]) {
    await meiro.field(locale === 'en' ? 'Look' : '見た目').selectOption({ index });
    for (const colorScheme of ['light', 'dark']) {
      await meiro.page.emulateMedia({ colorScheme });
      expect(await violations(meiro), `${index} ${colorScheme}`).toEqual([]);
    }
  }
});

test('on a phone the map has most of the screen, and targets fit a finger', async () => {
  const meiro = await visit(PHONE);
  expect((await meiro.page.locator('.pane').boundingBox()).height).toBeGreaterThan(844 * 0.55);
  for (const part of [null, 'Settings', 'Why this step?', 'All figures']) {
    if (part) await meiro.press(part);
    const small = await meiro.page
      .locator('button:visible')
      .evaluateAll((buttons) =>
        buttons
          .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 36)
          .map((button) => button.outerHTML),
      );
    expect(small).toEqual([]);
    expect(await violations(meiro)).toEqual([]);
  }
});

test.each([
  [390, 844],
  [820, 1180],
  [1366, 768],
  [1440, 900],
  [1920, 1080],
])('at %i×%i four panes fit without scrolling the page', async (width, height) => {
  const meiro = await visit();
  await meiro.press('Add a pane', 'Add a pane');
  await meiro.page.setViewportSize({ width, height });
  await meiro.idle();
  const outside = await meiro.page
    .locator('.pane, .transport button, .share, .sentences, .route-bars li')
    .evaluateAll((parts) =>
      parts
        .map((part) => part.getBoundingClientRect())
        .filter((box) => box.width === 0 || box.right > innerWidth || box.bottom > innerHeight),
    );
  expect(outside).toEqual([]);
  const project = await meiro.projection();
  // Numbers are drawn from 15 pixels a cell.
  expect(project([1, 0])[0] - project([0, 0])[0]).toBeGreaterThanOrEqual(width >= 1440 ? 15 : 10);
});

test('the theme follows the system, and a choice outlasts a reload', async () => {
  const meiro = await visit({ colorScheme: 'dark' });
  await meiro.unfold('Display');
  await meiro.choose('Look', 'Plain');
  await meiro.open('S#G\n...');
  expect(
    await meiro.colours([
      [1, 0],
      [1, 1],
    ]),
  ).toEqual([DARK_PALETTE.wall, DARK_PALETTE.floor]);
  await meiro.press('Dark theme');
  await meiro.reload();
  expect(await meiro.page.locator('html').getAttribute('data-theme')).toBe('light');
});

test('a Japanese browser gets Japanese throughout, and can switch', async () => {
  const meiro = await visit({ locale: 'ja-JP' });
  await meiro.press('1 つ進む');
  await meiro.page.locator('#menu [type=file]').setInputFiles('test/cases/refusals/f.csv');
  expect(await meiro.page.getByRole('alert').textContent()).toMatch(/2 行目.*ます|2 行目.*ません/);
  const english = (await meiro.page.locator('body').innerText()).match(/[A-Za-z]{3,}/g);
  expect([...new Set(english)].sort()).toEqual(['Meiro', 'Theta', 'csv']);
  await meiro.keys('Escape');
  await meiro.press('English');
  expect(await meiro.text('.narration')).toContain('Breadth-first begins');
});

test('the picture comes back after the WebGL context is lost', async () => {
  const meiro = await visit();
  await meiro.scrubTo(90);
  const before = await meiro.picture();
  await meiro.page.locator('.stage canvas').evaluate(async (canvas) => {
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([next('webglcontextlost'), control.loseContext()]);
    await Promise.all([next('webglcontextrestored'), control.restoreContext()]);
  });
  expect((await meiro.picture()).equals(before)).toBe(true);
});

test('without WebGL 2 the page says so, and still gives results', async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  };
  const meiro = await visit({ before });
  expect(await meiro.page.getByRole('alert').textContent()).toContain('WebGL 2');
  expect((await meiro.results())[0][1]).toMatch(/^\d+$/);
});

test('the first load is at most 230 kB of gzipped script', async () => {
  const meiro = await visit();
  const names = await meiro.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name.split('/meiro/')[1]),
  );
  const sizes = names
    .filter((name) => name.endsWith('.js'))
    .map((name) => gzipSync(readFileSync(join('dist/page', name))).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(230_000);
});

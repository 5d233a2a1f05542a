import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const ROWS = ['#S#####', '#...#.#', '###.#.#', '#.....#', '#.###.#', '#...#.#', '#####G#'];
const WALLS = ROWS.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [[x, y]] : [])));

test.each(['black', 'white'])('a WebP of %s walls on a transparent sheet opens', async (colour) => {
  const meiro = await visit();
  const bytes = await meiro.page.evaluate(
    async ([walls, colour]) => {
      const canvas = new OffscreenCanvas(130, 120);
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: colour });
      for (const [x, y] of walls) context.fillRect(20 + 12 * x, 17 + 12 * y, 12, 12);
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp' })).arrayBuffer())];
    },
    [WALLS, colour],
  );
  expect(Buffer.from(bytes).toString('latin1', 8, 12)).toBe('WEBP');
  await meiro.open(Buffer.from(bytes), 'maze.webp');
  await meiro.press('Open this map');
  expect(await meiro.rows()).toEqual(ROWS);
});

test('an SVG opens, in the wall colour that is chosen', async () => {
  const meiro = await visit();
  const blocks = WALLS.map(([x, y]) => `<rect x="${x + 1}" y="${y + 1}" width="1" height="1"/>`);
  const svg = `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${blocks.join('')}</svg>`;
  await meiro.open(svg, 'maze.svg');
  await meiro.press('Open this map');
  expect(await meiro.rows()).toEqual(ROWS);
  await meiro.press('See how the file was read');
  await meiro.field('Lighter colour').check();
  await meiro.press('Open this map');
  expect((await meiro.rows())[0]).toMatch(/^#+$/);
});

test('a picture that the browser cannot decode is refused by name', async () => {
  const meiro = await visit();
  await meiro.open('GIF89a and no more', 'maze.gif');
  expect(await meiro.page.getByRole('alert').textContent()).toContain('GIF picture');
});

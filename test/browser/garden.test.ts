import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/read.ts';
import { groundColourOf } from '../../src/paint/grounds.ts';
import { DARK_PALETTE, DAY_GARDEN, DUSK_GARDEN } from '../../src/paint/palette.ts';
import { HEAT_STOPS } from '../../src/paint/ramps.ts';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();

const channels = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
const gap = (one, other) => Math.max(...channels(one).map((value, at) => Math.abs(value - channels(other)[at])));
const choosing = (choices) => `localStorage.setItem('meiro.preferences.1', '${JSON.stringify(choices)}')`;
const textsOf = ({ bytes }) => [...String(bytes).matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text);

/** How many pixels of a PNG have just this colour. */
function countOf(png, hex) {
  const { data, channels: step } = decode(png);
  const [red, green, blue] = channels(hex);
  let count = 0;
  for (let at = 0; at < data.length; at += step)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
  return count;
}

test.each([
  ['light', DAY_GARDEN],
  ['dark', DUSK_GARDEN],
])('in the %s theme each weight has its ground, and a hedge a top and a side', async (colorScheme, palette) => {
  const meiro = await visit({ colorScheme });
  await meiro.open('S.2359\n.#...G');
  // The driver looks at the lower left of a cell; these shift that to its upper right, clear of plants and numbers.
  const grounds = await meiro.colours([1, 2, 3, 4, 5].map((x) => [x + 0.55, -0.55]));
  for (const [index, weight] of [1, 2, 3, 5, 9].entries())
    expect(gap(grounds[index], groundColourOf(weight, palette)), `weight ${weight}`).toBeLessThan(8);
  expect(
    await meiro.colours([
      [0.82, 0.6],
      [1.24, 1.13],
    ]),
  ).toEqual([palette.wall, palette.hedgeSide]);
});

test.each(['no-preference', 'reduce'])(
  'with motion set to %s, a painted hedge settles and drawing stops',
  async (reducedMotion) => {
    const before = `{
    const { drawArrays } = WebGL2RenderingContext.prototype;
    window.draws = 0;
    WebGL2RenderingContext.prototype.drawArrays = function (...given) {
      window.draws++;
      return drawArrays.apply(this, given);
    };
  }`;
    const meiro = await visit({ reducedMotion, before });
    await meiro.open('S....\n.....\n....G');
    await meiro.drag([
      [1, 1],
      [3, 1],
    ]);
    await meiro.page.mouse.move(0, 0);
    // Where two hedges meet, they are joined only once both have grown.
    await expect.poll(() => meiro.colours([[1.74, 0.55]]), { timeout: 20_000 }).toEqual([DAY_GARDEN.wall]);
    const draws = () => meiro.page.evaluate('draws');
    const settled = await draws();
    await meiro.page.waitForTimeout(500);
    expect(await draws()).toBe(settled);
  },
);

test.each([
  ['choice', ['2', '1']],
  ['cost', ['5', '7']],
  ['sum', ['7', '8']],
  ['order', ['2', '3']],
])("with numbers set to %s, greedy search's cells show them", async (cellNumber, numbers) => {
  const meiro = await visit({ before: choosing({ cellNumber }) });
  await meiro.open('S52G');
  await meiro.choose('Pane 1', 'Greedy');
  await meiro.press('Finish', 'Export');
  await meiro.page.getByRole('dialog').getByRole('checkbox').uncheck();
  const svg = await meiro.download(() => meiro.page.getByRole('button', { name: 'SVG' }).click());
  // The weights, then the route from the goal back, then the markers.
  expect(textsOf(svg).slice(0, 8)).toEqual([
    '5',
    '2',
    expect.any(String),
    ...numbers.toReversed(),
    expect.any(String),
    'G',
    'S',
  ]);
});

test("pictures have the screen's theme and shading, and a GIF ends with the race", async () => {
  const meiro = await visit({ colorScheme: 'dark', before: choosing({ shading: 'heat' }) });
  await meiro.open('S9G\n...');
  await meiro.press('Finish');
  const png = (await meiro.export('PNG')).bytes;
  for (const colour of [DARK_PALETTE.floor, DUSK_GARDEN.path, HEAT_STOPS[3], '#f27a21', '#2f8fe8'])
    expect(countOf(png, colour), colour).toBeGreaterThan(100);
  const gif = (await meiro.export('Animated GIF')).bytes;
  const frames = await meiro.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({
      data: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)),
      type: 'image/gif',
    });
    await decoder.tracks.ready;
    const foxes = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
      context.drawImage(image, 0, 0);
      // The leftmost of the fox's coat, below the heading.
      const { data, width } = context.getImageData(0, 45, image.displayWidth / 2, image.displayHeight - 45);
      let left = Infinity;
      for (let at = 0; at < data.length; at += 4)
        if (data[at] === 0xf2 && data[at + 1] === 0x7a && data[at + 2] === 0x21)
          left = Math.min(left, (at / 4) % width);
      foxes.push(left);
      image.close();
    }
    return foxes;
  }, gif.toString('base64'));
  expect(frames[0]).toBe(Infinity);
  expect(frames.at(-1) - frames.find(Number.isFinite)).toBeGreaterThan(80);
});

test("an SVG is in the page's language and theme, and the Plain look", async () => {
  const meiro = await visit({ colorScheme: 'dark', locale: 'ja' });
  await meiro.page.getByRole('button', { name: 'ファイル', exact: true }).click();
  await meiro.page.getByRole('button', { name: /^書き出/ }).click();
  const svg = await meiro.download(() => meiro.page.getByRole('button', { name: 'SVG' }).click());
  expect(textsOf(svg).join()).toContain('幅優先');
  expect(String(svg.bytes)).toContain(`fill="${DARK_PALETTE.heavy}"`);
});

test("the page's PNG of a plain maze opens as that maze", async () => {
  const meiro = await visit({ colorScheme: 'dark' });
  const maze = 'S#...\n.#.#.\n...#G';
  await meiro.open(maze);
  expect(readMap((await meiro.export('PNG')).bytes)).toEqual(readMap(maze));
});

test('a GIF can be cancelled', async () => {
  const meiro = await visit();
  const downloads = [];
  meiro.page.on('download', (download) => downloads.push(download));
  await meiro.press('Export');
  await meiro.page.getByRole('button', { name: 'Animated GIF' }).click();
  await meiro.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await meiro.idle();
  expect(downloads).toEqual([]);
});

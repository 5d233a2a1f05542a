import { expect, test } from 'vitest';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const noteOf = (meiro) => meiro.page.getByText('Not this seed’s map');
const valuesOf = (meiro, ...names) => Promise.all(names.map((name) => meiro.field(name).inputValue()));

test('a click on Generate straight after typing a width is not lost', async () => {
  const meiro = await visit();
  const { x, y } = await meiro.button('Generate').boundingBox();
  await meiro.field('Width').fill('21');
  await meiro.page.mouse.click(x + 9, y + 4, { delay: 50 });
  expect(await meiro.document()).toMatchObject({ map: { width: 21 }, untouched: true });
});

test('only a generated map that has been changed is said not to be its seed’s', async () => {
  const meiro = await visit();
  await meiro.type('Width', 21);
  expect(await noteOf(meiro).isVisible()).toBe(true);
  await meiro.field('Lay weights over my walls').check();
  await meiro.press('Generate');
  expect(await noteOf(meiro).isVisible()).toBe(false);
  await meiro.open('S.#\n..G');
  expect(await noteOf(meiro).isVisible()).toBe(false);
  await meiro.example('The 6 × 6 cost table');
  expect(await noteOf(meiro).isVisible()).toBe(false);
});

test('numbers are read as they are typed, or refused with the map left alone', async () => {
  const meiro = await visit();
  await meiro.type('Width', '1,024');
  await meiro.type('Height', '３０');
  await meiro.choose('Generator', 'Scatter');
  await meiro.type('Density', '0,5');
  for (const [name, text] of Object.entries({ Width: '2x', Height: '1,5', Density: '35', Weight: '0,5' })) {
    await meiro.type(name, text);
    expect(await meiro.page.getByRole('alert').textContent()).toContain(`“${text}”`);
  }
  expect(await valuesOf(meiro, 'Width', 'Height', 'Density', 'Weight')).toEqual(['1024', '30', '0.5', '']);
  await meiro.field('Height').press('ArrowUp');
  const { x, y } = await meiro.field('Width').boundingBox();
  await meiro.page.mouse.move(x + 30, y + 8);
  await meiro.page.mouse.down();
  await meiro.page.mouse.move(x + 27, y + 16);
  await meiro.page.mouse.move(x + 4, y + 20);
  await meiro.page.mouse.up();
  const { map, recipe } = await meiro.document();
  expect([map.width, map.height, recipe.settings.density]).toEqual([1024, 31, 0.5]);
});

test('the seed is trimmed, never capitalised, and stays open on an input method’s Enter', async () => {
  const meiro = await visit();
  const seed = meiro.field('Seed');
  expect(await seed.getAttribute('autocapitalize')).toBe('off');
  await seed.fill(' otter　');
  for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
    await seed.dispatchEvent('keydown', { key: 'Enter', code: 'Enter', ...composing });
    expect(await seed.evaluate((input) => input === document.activeElement)).toBe(true);
  }
  await meiro.keys('Enter');
  expect((await meiro.document()).recipe.seed).toBe('otter');
});

test('the last request wins over a map that is still being generated', async () => {
  const meiro = await visit();
  await meiro.type('Width', 400);
  await meiro.type('Height', 300);
  /** Makes the requests while no worker can start. */
  const quickly = async (requests) => {
    const held = [];
    await meiro.page.route(/worker/, (route) => held.push(route));
    await requests();
    await Promise.all(held.map((route) => route.continue().catch(() => {})));
    await meiro.page.unroute(/worker/);
    await meiro.idle();
  };
  const choose = (label) => meiro.field('Generator').selectOption({ label });
  const type = (name, text) =>
    meiro
      .field(name)
      .fill(text)
      .then(() => meiro.page.keyboard.press('Enter'));
  await quickly(async () => {
    await meiro.button('Shuffle').click();
    await choose('Prim maze');
    await type('Seed', 'otter');
    await type('Width', '401');
    await meiro.field('Moves').selectOption({ index: 1 });
  });
  expect(await meiro.document()).toMatchObject({
    map: { width: 401, height: 300, rules: { moves: '8' } },
    recipe: { generator: 'prim', seed: 'otter' },
    untouched: true,
  });
  await quickly(async () => {
    await choose('Random digits');
    await type('Height', '9');
  });
  expect(await meiro.document()).toMatchObject({ map: { height: 9 }, recipe: { generator: 'shuffle' } });
});

test('Shuffle keeps the rule that counts the start', async () => {
  const meiro = await visit();
  await meiro.unfold('Rules and options');
  await meiro.field('Count the start cell').check();
  await meiro.press('Shuffle');
  expect((await meiro.document()).map.rules.countStart).toBe(true);
});

test('under reduced motion a folder grows with a row that appears, and closes again', async () => {
  const meiro = await visit();
  await meiro.unfold('Rules and options');
  await meiro.type('Turn cost', 1);
  const overflows = await meiro.page
    .locator('.lil-gui:not(.lil-root) > .lil-children')
    .evaluateAll((folders) => folders.map((folder) => folder.scrollHeight - folder.clientHeight));
  expect(Math.max(...overflows)).toBe(0);
  await meiro.page.getByRole('button', { name: 'Rules and options' }).click();
  await meiro.field('Turn cost').waitFor({ state: 'hidden' });
});

import alea from 'seedrandom/lib/alea.js';
import { expect, test } from 'vitest';
import { formatNumber } from '../../src/base/message.ts';
import { ALGORITHMS, MeiroError, solve } from '../../src/index.ts';
import { useBrowser } from './fixture.ts';

const visit = useBrowser();
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 120);
const SEED = process.env.MONKEY_SEED ?? 'heron';
const ACTIONS_BETWEEN_CHECKS = 5;
const ACTIONS_IN_A_TAB = 12;

const KEYS = (
  'b e l r u f i m s g h w 0 2 9 [ ] . . , Space Home End End + - Shift+F Shift+S Shift+H Shift+V Shift+R Shift+B Shift+J Shift+P ' +
  'ControlOrMeta+z ControlOrMeta+z ControlOrMeta+z ControlOrMeta+y ControlOrMeta+a ControlOrMeta+c ControlOrMeta+x ControlOrMeta+v Delete Escape Enter ArrowLeft ArrowDown Shift+ArrowRight'
).split(' ');
const FILES = ['S.#\n.9G\n', '1,2,3\n4,0,6\n', 'S?G', 'S#G', '#####\n#S  #\n#####', 'S'];

async function closeDialog(meiro) {
  await meiro.idle();
  if (await meiro.page.getByRole('dialog').count()) await meiro.keys('Escape');
}

function monkey(meiro, random) {
  const { page } = meiro;
  const below = (limit) => Math.floor(random() * limit);
  const anyOf = (items) => items[below(items.length)];
  const anyVisible = async (selector) => anyOf(await page.locator(selector).locator('visible=true').all());
  const moveSomewhere = async () => {
    const { x, y, width, height } = await page.locator('.stage').boundingBox();
    await page.mouse.move(x + random() * width, y + random() * height * 0.85);
  };
  const key = async () => {
    await (await anyVisible('.viewport')).focus();
    await page.keyboard.press(anyOf(KEYS));
  };
  const drag = async () => {
    const button = anyOf(['left', 'left', 'left', 'right', 'middle']);
    await moveSomewhere();
    await page.mouse.down({ button });
    for (let moves = below(4); moves > 0; moves--)
      await (random() < 0.15 ? page.keyboard.press(anyOf(KEYS)) : moveSomewhere());
    await page.mouse.up({ button });
  };
  const select = async () => {
    const list = await anyVisible('.settings select');
    await list.selectOption({ index: below(await list.locator('option').count()) });
  };
  const typed = (name, value) =>
    meiro
      .field(name)
      .fill(String(value))
      .then(() => page.keyboard.press('Enter'));
  const open = async () => {
    await meiro.open(anyOf(FILES));
    if (await page.locator('dialog').count()) await page.getByRole('dialog').press('Escape');
  };
  const anyButton = async () =>
    (await anyVisible('main button:not([aria-disabled=true], :disabled)')).dispatchEvent('click');
  const arrow = async () => {
    await (await anyVisible('.viewport')).focus();
    await page.keyboard.press(anyOf(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']));
  };
  const visitTab = async (name) => {
    await closeDialog(meiro);
    const before = await meiro.document();
    await page.getByRole('tab', { name }).click();
    await page.locator(`main[data-tab=${name.toLowerCase()}] .viewport`).first().waitFor();
    for (let left = ACTIONS_IN_A_TAB; left > 0; left--) {
      await anyOf([key, arrow, arrow, drag, anyButton, anyButton])();
      await closeDialog(meiro);
      // Some of the tab's buttons lead back to Watch.
      if (await page.locator('main[data-tab=watch]').count()) return;
    }
    await page.getByRole('tab', { name: 'Watch' }).click();
    await meiro.unfold('Rules and options');
    await meiro.unfold('Display');
    if (name === 'Puzzles') expect((await meiro.document()).map).toEqual(before.map);
  };
  const actions = [
    ...[key, key, key, key, key, drag, drag, drag, drag, select, select],
    async () =>
      (
        await anyVisible('.lil-function button, .settings [type=checkbox], .tool-options button, .transport button')
      ).dispatchEvent('click'),
    () => typed(anyOf(['Width', 'Height']), anyOf([0, 1, 2, 7, 16, 33, 90, 5000])),
    () => typed('Speed (ops/s)', 10 ** below(9)),
    () => page.mouse.wheel(0, below(1200) - 600),
    () =>
      page.locator('.timeline').evaluate((slider, share) => {
        slider.value = String(slider.max * share);
        slider.dispatchEvent(new Event('input'));
      }, random()),
    () => (random() < 0.4 ? open() : key()),
    () => visitTab(anyOf(['Puzzles', 'Code'])),
  ];
  return () => anyOf(actions)();
}

/** Cost, steps, cells examined and operations, as the table should show them. */
function freshRow(map, pane) {
  try {
    const { found, cost, steps, examined, operations } = solve(map, pane);
    return [
      found ? formatNumber(cost) : 'No path',
      found ? formatNumber(steps) : '–',
      formatNumber(examined),
      formatNumber(operations),
    ];
  } catch (error) {
    if (error instanceof MeiroError) return ['–', '–', '–', '–'];
    throw error;
  }
}

test('random use of all three tabs raises no error, and the results always equal a fresh solve of the map', {
  timeout: 60_000 + ACTIONS * 2000,
}, async () => {
  const meiro = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await meiro.unfold('Rules and options');
  await meiro.unfold('Display');
  const act = monkey(meiro, alea(SEED));
  for (let done = 1; done <= ACTIONS; done++) {
    await act();
    if (done % ACTIONS_BETWEEN_CHECKS > 0) continue;
    await closeDialog(meiro);
    expect(await meiro.page.getByText('Something went wrong').allTextContents()).toEqual([]);
    const { map, panes } = await meiro.document();
    await meiro.idle();
    // The user's own search has no fresh solve to equal.
    const searching = panes.filter((pane) => pane.algorithm);
    const isBuiltIn = (_, row) => searching[row].algorithm in ALGORITHMS;
    const shown = (await meiro.results()).map((row) => [row[1].replace(/ \(.*/, ''), ...row.slice(2, 5)]);
    expect(shown.filter(isBuiltIn), `after ${done} actions`).toEqual(
      searching.filter(isBuiltIn).map((pane) => freshRow(map, pane)),
    );
    expect(meiro.problems).toEqual([]);
  }
});

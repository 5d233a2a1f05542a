import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { writeLink } from '../../src/formats/saved/link.ts';
import { writeMap } from '../../src/formats/write.ts';
import { mapOf } from '../../src/generate/generate.ts';
import { documentOf } from '../../src/grid/document.ts';
import { WALL } from '../../src/grid/map.ts';

const SIDES = [32, 512, 2048, 4096];

const recipeOf = (generator) => ({ generator, seed: 'features', settings: {} });
const mapAt = (generator, side) => mapOf(recipeOf(generator), { width: side, height: side });
const tab = (meiro, name) => meiro.page.getByRole('tab', { name }).click();
// Unlike the driver's, these do not wait for the searches that follow.
const choose = (meiro, name, label) => meiro.field(name).selectOption({ label });
const enter = (meiro, name, value) =>
  meiro
    .field(name)
    .fill(String(value))
    .then(() => meiro.field(name).press('Enter'));
const shown = (meiro, selector) => meiro.page.locator(selector).first().waitFor();
const generated = (meiro) => meiro.page.locator('.progress', { hasText: 'Generating' }).waitFor({ state: 'hidden' });

export function linkTo(generator, side, algorithms = ['astar', 'dijkstra']) {
  const document = { ...documentOf(mapAt(generator, side), ''), recipe: recipeOf(generator), untouched: true };
  return `#${writeLink({ ...document, panes: algorithms.map((algorithm) => ({ algorithm })) })}`;
}

/** Until the route is on show. The search that is then run again for the table of results is called off. */
async function playAndFinish(meiro) {
  await meiro.button('Play').click();
  await meiro.page.waitForTimeout(300);
  await meiro.page.keyboard.press('End');
  await shown(meiro, '.pane-status.pill, .refusal');
  await meiro.page.evaluate(() => {
    const progress = document.querySelector('.progress:not([hidden])');
    if (progress?.textContent.startsWith('Working')) progress.querySelector('button').click();
  });
}

async function files(meiro, side, time) {
  const map = mapAt('backtracker', side);
  const data = Array.from(map.cells, (value) => +(value === WALL));
  const tilesets = [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'solid', value: true }] }] }];
  const layers = [{ type: 'tilelayer', width: side, height: side, data }];
  const contents = {
    text: writeMap(map),
    array: JSON.stringify(Array.from({ length: side }, (_, y) => data.slice(y * side, (y + 1) * side))),
    picture: encode({
      width: side,
      height: side,
      channels: 1,
      data: Uint8Array.from(data, (wall) => (wall ? 0 : 255)),
    }),
    Tiled: JSON.stringify({ type: 'map', width: side, height: side, tilewidth: 8, tileheight: 8, layers, tilesets }),
  };
  const folder = mkdtempSync(join(tmpdir(), 'meiro-'));
  for (const [name, content] of Object.entries(contents)) {
    writeFileSync(join(folder, name), content);
    await time(`open ${name}, through the dialog`, async () => {
      await meiro.page.locator('#menu [type=file]').setInputFiles(join(folder, name));
      await meiro.idle();
      if (!(await meiro.page.getByRole('dialog').isVisible())) await meiro.press('See how the file was read');
      if (name === 'array') await meiro.choose('Meaning of 1', 'Wall');
      await meiro.press('Open this map');
    });
  }
  rmSync(folder, { recursive: true });
}

async function tiles(meiro, side, time) {
  const corner = (share) => [side * share, side * share];
  // At most 90,000 tiles.
  const block = [corner(0.25), corner(0.25 + Math.min(0.25, 200 / side))];
  await meiro.press('Arrow');
  await time('paint arrows', () => meiro.drag(Array.from({ length: 12 }, (_, step) => corner(0.1 + step / 100))));
  await meiro.press('Filled rectangle');
  await time('a block of arrows', () => meiro.drag(block));
  await meiro.press('Select');
  await time('select and rotate tiles', () => meiro.drag(block).then(() => meiro.keys('Shift+R', 'Shift+H')));
  await meiro.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await time('copy and paste tiles', async () => {
    for (const key of ['Control+c', 'Escape', 'Control+v', 'Escape']) await meiro.keys(key);
  });
  await time('rotate a map with tiles', () => meiro.keys('Shift+R'));
  await time('rule: arrows', () => playAndFinish(meiro));
}

/** `set` is given a function that clicks a cell, placed by shares of the side. */
function rule(name, set, generator = 'terrain') {
  const measure = async (meiro, side, time) => {
    const project = await meiro.projection();
    const click = (x, y) => meiro.page.mouse.click(...project([Math.floor(x * side), Math.floor(y * side)]));
    await meiro.unfold('Rules and options');
    await time(name, async () => {
      await set(meiro, click, side);
      await playAndFinish(meiro);
    });
  };
  return [name, generator, measure, ['astar']];
}

const RULES = [
  rule('rule: turn cost', (meiro) => enter(meiro, 'Turn cost', 3)),
  rule('rule: breaks', (meiro) => enter(meiro, 'Walls to break', 1), 'caves'),
  rule('rule: visit all', async (meiro, click) => {
    await meiro.press('Goal marker');
    await click(0.8, 0.2);
    await meiro.field('Visit every goal').check();
  }),
  rule('rule: knight', (meiro) => choose(meiro, 'Moves', 'Knight’s jumps')),
  rule('rule: unit size', async (meiro, _, side) => {
    await enter(meiro, 'Goal x, y', `${side - 2}, ${side - 2}`);
    await enter(meiro, 'Walker’s size', 2);
  }),
  rule('rule: equal diagonals', async (meiro) => {
    await choose(meiro, 'Moves', '8 ways');
    await meiro.field('Diagonals cost the same').check();
  }),
  rule('rule: keys and doors', (meiro) => choose(meiro, 'Generator', 'Dungeon').then(() => generated(meiro)), 'rooms'),
  rule('rule: portals', async (meiro, click) => {
    await meiro.press('Portal');
    for (const share of [0.3, 0.6]) await click(share, share);
  }),
  rule('theta', (meiro) => choose(meiro, 'Pane 1', 'Theta*'), 'caves'),
];

async function demos(meiro, side, time) {
  if (side > 512) return;
  const stroke = Array.from({ length: 12 }, (_, step) => [side * (0.2 + step / 20), side / 2]);
  for (const [label, slider, most] of [
    ['Crowd', 'Walkers', '1000'],
    ['Movement range', 'Budget', '40'],
  ]) {
    await time(label, async () => {
      await meiro.page.locator('.algorithm-menu select').first().selectOption({ label });
      await meiro.page.getByRole('slider', { name: slider }).fill(most);
    });
    await time(`${label}, painting`, () => meiro.drag(stroke.map(([x, y]) => (most === '40' ? [y, x] : [x, y]))));
  }
}

async function race(meiro, _, time) {
  await time('finish in a maze', () => meiro.press('Finish'));
  await time('a second of the race', () => meiro.press('Walk again').then(() => meiro.page.waitForTimeout(1000)));
  await meiro.keys('End');
  await meiro.unfold('Display');
  await time('both looks', () => meiro.choose('Look', 'Plain').then(() => meiro.choose('Look', 'Garden')));
}

async function walk(meiro, _, time) {
  await meiro.press('Finish');
  await time('Walk it yourself', () => meiro.press('Walk it yourself').then(() => shown(meiro, '.puzzle-card')));
  await time('four steps of a walk', () => meiro.keys('ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'));
  await time('a hint', () => meiro.press('Hint'));
}

async function puzzles(meiro, side, time) {
  if (side > 512) return;
  await time('print a sheet', () => meiro.press('Print').then(() => shown(meiro, '.sheet-preview svg')));
  await time('print six to a page', async () => {
    await meiro.page.locator('dialog select').first().selectOption('6');
    await meiro.page.locator('.paper .qr').nth(5).waitFor({ state: 'attached' });
  });
  await meiro.keys('Escape');
  if (side > 32) return;
  const open = (name) => meiro.page.getByRole('button', { name }).click();
  await time('the course', () => tab(meiro, 'Puzzles').then(() => shown(meiro, '.puzzle-card')));
  await time('the daily puzzle', () => open(/Today’s puzzle/));
  await time('Build', () => open(/^10\. /).then(() => meiro.keys('ArrowRight', 'Enter', 'ArrowRight', 'Enter')));
}

async function code(meiro, _, time) {
  await time('open Code', () => tab(meiro, 'Code').then(() => meiro.button('Run').waitFor()));
  await meiro.choose('Start from…', 'A*');
  for (const [name, report] of Object.entries({
    Run: /Correct|still running|examined more than/,
    'Test it': /It passed/,
  })) {
    await time(`Code: ${name}`, async () => {
      await meiro.button(name).click();
      await meiro.page.locator('.code-report', { hasText: report }).waitFor();
    });
    if (name === 'Run') await time('Code: step and finish', () => meiro.press('Finish', 'Step back', 'Step'));
  }
}

function exporting(...kinds) {
  const measure = async (meiro, side, time) => {
    await meiro.press('Finish');
    for (const kind of kinds) {
      if (/operation/.test(kind) && side > 512) continue;
      await time(`export ${kind}`, async () => {
        await meiro.press('Export');
        const card = meiro.page.locator('dialog .card', { hasText: new RegExp(kind) }).first();
        const saved = meiro.page.waitForEvent('download');
        await card.click();
        if (kind === 'Moving AI') await meiro.button('Export anyway').click();
        await saved;
      });
    }
  };
  return [`export ${kinds[0]}`, 'caves', measure];
}

async function share(meiro, _, time) {
  let link = '';
  await time('share', async () => (link = await meiro.link()));
  await time('embed', () => meiro.visit(link.replace('#', '?embed#')));
}

async function generators(meiro, _, time) {
  for (const name of ['Dungeon', 'Growing tree maze', 'Hunt-and-kill maze', 'Sidewinder maze'])
    await time(`generate ${name}`, () => meiro.choose('Generator', name));
}

/** A name, the generator of the map that the page opens on, what is done there, and the panes if not the usual two. */
export const VISITS = [
  ['files', 'caves', files],
  ['tiles', 'terrain', tiles],
  ...RULES,
  ['demos', 'terrain', demos, ['astar']],
  ['race', 'backtracker', race],
  ['walk', 'terrain', walk],
  ['puzzles', 'backtracker', puzzles],
  ['code', 'caves', code],
  exporting('Meiro file', 'Character maze', 'CSV', 'Moving AI', 'PNG', 'SVG', 'One operation', 'CSV of operations'),
  exporting('Animated GIF'),
  ['share', 'caves', share],
  ['generators', 'caves', generators, [null]],
];

/** The main thread's tasks in a trace. */
export function mainTasks(events) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  return events.filter((event) => event.name === 'RunTask' && event.tdur && main.has(threadOf(event)));
}

/** Tasks are timed by the processor, so that a thread which is kept waiting by other work does not count. */
export async function features(withPage) {
  const rows = {};
  for (const side of process.env.BENCH_SIDES?.split(',').map(Number) ?? SIDES) {
    for (const [, generator, visit, algorithms] of VISITS) {
      await withPage(linkTo(generator, side, algorithms), (meiro) => {
        const browser = meiro.page.context().browser();
        meiro.page.setDefaultTimeout(120_000);
        return visit(meiro, side, async (name, action) => {
          await browser.startTracing(meiro.page, { categories: ['disabled-by-default-devtools.timeline'] });
          const startedMs = performance.now();
          await action();
          await meiro.idle();
          const seconds = (performance.now() - startedMs) / 1000;
          const tasks = mainTasks(JSON.parse(await browser.stopTracing()).traceEvents);
          const longestMs = tasks.reduce((longest, { tdur }) => Math.max(longest, tdur), 0) / 1000;
          rows[name] = { ...rows[name], [`${side}²`]: `${seconds.toFixed(1)} s, ${Math.round(longestMs)} ms` };
        });
      });
    }
  }
  console.log('Each feature: time until done, and the longest task (target: none over 50 ms at 2048²)');
  console.table(rows);
}

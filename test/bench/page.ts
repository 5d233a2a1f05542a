import { join } from 'node:path';
import { launchChromium, servePage } from '../browser/launch.ts';
import { BUILDS, IS_RACE } from './builds.ts';
import { features } from './page-features.ts';
import { PROBES } from './page-probes.ts';
import { RACES } from './page-race.ts';
import { frameMs, linkTo, longJobs, mapAt, median, openingMs, takeProbe, topSpeedMs } from './page-timings.ts';
import { rounded } from './race.ts';

/** The time that a tenth of frames beat. Other work on the machine disturbs it less than the median. */
const quick = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 10)];

async function frames(withPage) {
  const costAt = (side, speed) => frameMs(withPage, side, speed);
  const base = await costAt(64, 1000);
  const rows = { '64²': { 'ms a frame at 1,000 ops/s': rounded(base) } };
  for (const side of [1024, 2048, 4096]) {
    const [slow, fast] = [await costAt(side, 1000), await costAt(side, side ** 2 / 4)];
    rows[`${side}²`] = {
      'ms a frame at 1,000 ops/s': rounded(slow),
      '× 64²': rounded(slow / base),
      'ms, whole run in 8 s': rounded(fast),
      '× 64² ': rounded(fast / base),
    };
  }
  console.log('A frame during play, two panes (target: 2048² at most 1.5× 64²)');
  console.table(rows);
}

/** Each frame of the same pan, and of the same stretch of a search, in both looks by turns. */
async function looks(withPage) {
  const rows = {};
  for (const side of [15, 41, 64, 2048]) {
    await withPage(linkTo(side, { speed: Math.min(1000, side ** 2 / 4), position: 0 }), async (meiro) => {
      const times = { Garden: { play: [], pan: [] }, Plain: { play: [], pan: [] } };
      await meiro.unfold('Display');
      await meiro.page.evaluate('probes.timing = true');
      for (const look of ['Garden', 'Plain', 'Plain', 'Garden', 'Garden', 'Plain']) {
        await meiro.choose('Look', look);
        await meiro.scrubTo(Math.floor(side ** 2 / 2));
        await takeProbe(meiro, 'frames');
        await meiro.button('Play').click();
        await meiro.page.waitForTimeout(900);
        await meiro.button('Pause').click();
        times[look].play.push(...(await takeProbe(meiro, 'frames')));
        const there = Array.from({ length: 6 }, (_, step) => [side * (0.5 + step / 25), side / 2]);
        await meiro.drag([...there, ...there.toReversed()], { button: 'middle' });
        times[look].pan.push(...(await takeProbe(meiro, 'frames')));
      }
      const { Garden, Plain } = times;
      rows[`${side}²`] = {
        'garden ms': rounded(quick(Garden.play)),
        'plain ms': rounded(quick(Plain.play)),
        playing: rounded(quick(Garden.play) / quick(Plain.play)),
        panning: rounded(quick(Garden.pan) / quick(Plain.pan)),
      };
    });
  }
  console.log('A garden frame against a Plain one, two panes (target: at most 1.3×)');
  console.table(rows);
  const ratio = rounded(rows['2048²']['garden ms'] / rows['64²']['garden ms']);
  console.log(`In the garden, 2048² costs ${ratio}× 64² (target: at most 1.5×)`);
}

/** Frames of the Crowd example at its largest, and of a search playing on the same map, by turns. */
function crowd(withPage) {
  return withPage('', async (meiro) => {
    const times = { crowd: [], search: [] };
    const [menu, walkers] = [
      meiro.page.locator('.algorithm-menu select'),
      meiro.page.getByRole('slider', { name: 'Walkers' }),
    ];
    await meiro.button('Examples').click();
    await meiro.page.getByRole('button', { name: /^Crowd/ }).click();
    await walkers.waitFor();
    await meiro.page.evaluate('probes.timing = true');
    for (const shown of ['crowd', 'search', 'crowd', 'search', 'crowd', 'search']) {
      await menu.selectOption(shown === 'crowd' ? { label: 'Crowd' } : { index: 0 });
      await (shown === 'crowd' ? walkers.fill('1000') : meiro.button('Play').click());
      await takeProbe(meiro, 'frames');
      await meiro.page.waitForTimeout(2500);
      times[shown].push(...(await takeProbe(meiro, 'frames')));
      await meiro.button('Pause').click();
    }
    const [walking, plain] = [quick(times.crowd), quick(times.search)];
    console.log('A frame with 1,000 walkers (target: at most 1.5× one of a search on the same map)');
    console.table({ ms: { walkers: rounded(walking), search: rounded(plain), ratio: rounded(walking / plain) } });
  });
}

async function opening(withPage) {
  const link = linkTo(512);
  const [plain, large] = [[], []];
  for (let round = 0; round < 9; round++) {
    plain.push(await openingMs(withPage, ''));
    large.push(await openingMs(withPage, link));
  }
  console.log('From navigation to the first picture (target: at most 1.3×)');
  console.table({
    ms: {
      'default page': rounded(median(plain)),
      '512² link': rounded(median(large)),
      ratio: rounded(median(large) / median(plain)),
    },
  });
}

async function longTasks(withPage) {
  const rows = {};
  for (const side of [2048, 4096]) {
    for (const [name, { ms, longestMs }] of Object.entries(await longJobs(withPage, side))) {
      const longest = longestMs || 'under 50';
      rows[name] = { ...rows[name], [`${side}² s`]: rounded(ms / 1000), [`${side}² longest task ms`]: longest };
    }
  }
  console.log('Long work, two panes (target: no task over 50 ms at 2048²)');
  console.table(rows);
}

async function topSpeed(withPage) {
  const { createSolver } = await import('meiro');
  const rows = {};
  for (const algorithm of ['bfs', 'dijkstra']) {
    const solver = createSolver(mapAt(2048), { algorithm });
    const solved = [1, 2, 3, 4, 5].map(() => solver.solve());
    const played = await topSpeedMs(withPage, algorithm);
    const [{ operations }, ms] = [solved[0], median(solved.map((result) => result.ms))];
    rows[algorithm] = {
      'library M ops/s': rounded(operations / ms / 1000),
      'playback M ops/s': rounded(operations / played / 1000),
      share: rounded(ms / played),
    };
  }
  console.log('Playback at top speed, 2048² (target: a third of the library)');
  console.table(rows);
}

async function goalDrag(withPage) {
  const counts = await withPage(linkTo(512), async (meiro) => {
    await meiro.press('Finish');
    const project = await meiro.projection();
    const [goal] = mapAt(512).goals;
    await meiro.page.mouse.move(...project(goal));
    await meiro.page.mouse.down();
    await meiro.page.evaluate(() => {
      const shown = () =>
        [...document.querySelectorAll('.pane-status')].slice(0, 2).map((status) => status.textContent);
      probes.latencies = [];
      window.addEventListener('pointermove', async () => {
        const before = shown();
        let frames = 0;
        for (; shown().some((text, pane) => text === before[pane] || !text.includes('cost')); frames++)
          await new Promise(requestAnimationFrame);
        probes.latencies.push(frames);
      });
    });
    for (let move = 1; move <= 20; move++) {
      await meiro.page.mouse.move(...project([goal[0] - 7 * move, goal[1] - 3 * move]));
      await meiro.idle();
    }
    return takeProbe(meiro, 'latencies');
  });
  console.log('Frames from moving the goal to both panes solved, 512² (target: 2)');
  console.table({ frames: { moves: counts.length, median: median(counts), worst: Math.max(...counts) } });
}

async function memory(withPage) {
  const rows = {};
  await withPage('', async (meiro) => {
    const session = await meiro.page.context().newCDPSession(meiro.page);
    for (let cycle = 1; cycle <= 100; cycle++) {
      await meiro.type('Width', [40, 1100, 131, 700, 256][cycle % 5]);
      await meiro.type('Height', [40, 1100, 77, 900, 256][cycle % 5]);
      await meiro.press('Shuffle', 'Finish');
      if (cycle % 25 > 0) continue;
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      const { textures, buffers } = await meiro.page.evaluate(() => probes);
      rows[`cycle ${cycle}`] = {
        'heap MB': rounded(usedSize / 1e6),
        'arrays MB': rounded(backingStorageSize / 1e6),
        textures,
        buffers,
      };
    }
  });
  console.log('Memory over cycles of resize, generate and run (undo history fills up to its limit)');
  console.table(rows);
}

/** Returns a function that opens a build's page afresh, and hands its own driver to `use`. */
async function visitorOf(browser, { load }, server) {
  const { Driver } = await load('test/browser/driver.ts');
  return async (suffix, use) => {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
      locale: 'en',
    });
    await context.addInitScript(PROBES);
    const meiro = await new Driver(await context.newPage()).visit(server.address + suffix);
    const result = await use(meiro);
    await context.close();
    if (meiro.problems.length > 0) throw new Error(meiro.problems.join('\n'));
    return result;
  };
}

export async function run() {
  const browser = await launchChromium();
  const servers = await Promise.all(BUILDS.map(({ root }) => servePage(join(root, 'dist/page'))));
  try {
    const visitors = await Promise.all(BUILDS.map((build, index) => visitorOf(browser, build, servers[index])));
    const measures = IS_RACE ? RACES : [frames, looks, crowd, opening, longTasks, topSpeed, goalDrag, memory, features];
    for (const measure of measures) {
      if (measure.name.includes(process.env.BENCH_ONLY ?? '')) await measure(IS_RACE ? visitors : visitors[0]);
    }
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
}

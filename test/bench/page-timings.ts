// What is timed in the page, in a way that version 0.1 can follow too.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeLink } from '../../src/formats/saved/link.ts';
import { writeMap } from '../../src/formats/write.ts';
import { mapOf } from '../../src/generate/generate.ts';
import { documentOf } from '../../src/grid/document.ts';

const RECIPE = { generator: 'terrain', seed: 'bench', settings: {} };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const mapAt = (side) => mapOf(RECIPE, { width: side, height: side });
export const linkTo = (side, changes = {}) =>
  `#${writeLink({ ...documentOf(mapAt(side), ''), recipe: RECIPE, untouched: true, ...changes })}`;
export const takeProbe = (meiro, name) => meiro.page.evaluate((name) => probes[name].splice(0), name);

/** The median frame of three seconds' play, from the middle of a search. */
export function frameMs(withPage, side, speed) {
  return withPage(linkTo(side, { speed, position: Math.floor(side ** 2 / 2) }), async (meiro) => {
    await meiro.page.evaluate('probes.timing = true');
    await meiro.button('Play').click();
    await meiro.page.waitForTimeout(3000);
    return median(await takeProbe(meiro, 'frames'));
  });
}

/** From navigation to the first picture. */
export function openingMs(withPage, suffix) {
  return withPage(suffix, (meiro) =>
    meiro.page.evaluate(() => performance.getEntriesByName('meiro-drawn')[0].startTime),
  );
}

/** The median of five plays of a whole search at 2048², in one pane. */
export function topSpeedMs(withPage, algorithm) {
  return withPage(linkTo(2048, { speed: 1e8, panes: [{ algorithm }] }), async (meiro) => {
    const timeline = await meiro.page.getByRole('slider', { name: 'Timeline' }).elementHandle();
    const times = [];
    for (let round = 0; round < 5; round++) {
      await meiro.press('Restart');
      times.push(
        await meiro.button('Play').evaluate(async (play, timeline) => {
          const startedMs = performance.now();
          play.click();
          while (timeline.value !== timeline.max)
            await new Promise((resolve) =>
              new MutationObserver(resolve).observe(timeline.parentElement, { attributes: true, subtree: true }),
            );
          return performance.now() - startedMs;
        }, timeline),
      );
    }
    return median(times);
  });
}

/** By job: the time it took, and its longest task if that passed 50 ms. */
export async function longJobs(withPage, side) {
  const path = join(mkdtempSync(join(tmpdir(), 'meiro-')), 'caves.txt');
  writeFileSync(path, writeMap(mapOf({ ...RECIPE, generator: 'caves' }, { width: side, height: side })));
  const results = {};
  await withPage(linkTo(side, { speed: 1e8 }), async (meiro) => {
    const jobs = {
      'play at top speed': async () => {
        const timeline = await meiro.page.getByRole('slider', { name: 'Timeline' }).elementHandle();
        await meiro.press('Play');
        await meiro.page.waitForFunction((timeline) => timeline.value === timeline.max, timeline);
      },
      scrub: async () => {
        for (const share of [1.2, 0.3, 1.7]) await meiro.scrubTo(Math.floor(share * side ** 2));
      },
      'step back': () => meiro.press('Step back'),
      finish: () => meiro.press('Restart', 'Finish'),
      'generate and re-solve': () => meiro.press('Shuffle'),
      'paint and save': () =>
        meiro
          .drag([
            [100, 100],
            [side / 2, side / 3],
          ])
          .then(() => meiro.saved()),
      'open a file': () =>
        meiro.page
          .getByLabel('Open', { exact: true })
          .setInputFiles(path)
          .then(() => meiro.idle()),
      'solve a maze with jps': async () => {
        await meiro.choose('Pane 1', 'Jump point');
        await meiro.choose('Generator', 'Backtracker maze');
        await meiro.press('Finish');
      },
    };

    for (const [name, job] of Object.entries(jobs)) {
      await takeProbe(meiro, 'longTasks');
      const startedMs = performance.now();
      await job();
      const ms = performance.now() - startedMs;
      // The walk that follows a search is no part of its time, but its tasks count.
      await meiro.button('Play').waitFor();
      await meiro.page.waitForTimeout(1200);
      results[name] = { ms, longestMs: Math.max(0, ...(await takeProbe(meiro, 'longTasks'))) };
    }
  });
  rmSync(dirname(path), { recursive: true });
  return results;
}

import { frameMs, linkTo, longJobs, median, openingMs, topSpeedMs } from './page-timings.ts';
import { shown } from './race.ts';

/** By visitor: what `measure` gave in each round, taken turn about. */
async function roundsOf(visitors, count: number, measure) {
  const results = visitors.map(() => []);
  for (let round = 0; round < count; round++) {
    for (const turn of visitors.keys()) {
      const index = (turn + round) % visitors.length;
      results[index].push(await measure(visitors[index]));
    }
  }
  return results;
}

async function printRace(visitors, name: string, count: number, measure) {
  console.log(name.padEnd(44), shown((await roundsOf(visitors, count, measure)).map(median)));
}

async function frames(visitors) {
  for (const side of [64, 1024, 2048, 4096]) {
    for (const speed of side > 64 ? [1000, side ** 2 / 4] : [1000]) {
      await printRace(visitors, `a frame at ${side}², ${speed} operations a second`, 5, (page) =>
        frameMs(page, side, speed),
      );
    }
  }
}

async function opening(visitors) {
  for (const [name, suffix] of Object.entries({ 'the default page': '', 'a 512² link': linkTo(512) })) {
    await printRace(visitors, `opening ${name}`, 21, (page) => openingMs(page, suffix));
  }
}

async function topSpeed(visitors) {
  for (const algorithm of ['bfs', 'dijkstra']) {
    await printRace(visitors, `${algorithm} at top speed, 2048²`, 5, (page) => topSpeedMs(page, algorithm));
  }
}

async function longTasks(visitors) {
  for (const side of [2048, 4096]) {
    const rounds = await roundsOf(visitors, 3, (page) => longJobs(page, side));
    for (const name of Object.keys(rounds[0][0])) {
      const medians = (figure: string) => rounds.map((all) => median(all.map((jobs) => jobs[name][figure])));
      const longest = medians('longestMs').map((ms) => ms || 'under 50');
      console.log(
        `${name}, ${side}²`.padEnd(44),
        shown(medians('ms')).padEnd(26),
        `longest task ${longest.join(' / ')}`,
      );
    }
  }
}

/** Each prints medians in milliseconds, this build's and then the baseline's. */
export const RACES = [frames, opening, topSpeed, longTasks];

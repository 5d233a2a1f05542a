import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryOf } from '../../src/app/searches.ts';
import { complete } from '../../src/base/task.ts';
import { generate } from '../../src/generate/generate.ts';
import { Lane } from '../../src/playback/lane.ts';
import { Race } from '../../src/playback/race.ts';
import { begun, costHistory, firstVisit, parting } from '../../src/playback/replay.ts';
import { profile } from '../../src/playback/summary.ts';
import { EXPAND, PATH } from '../../src/search/operations.ts';
import { planSearch } from '../../src/search/plan.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { surveyTerrain } from '../../src/search/terrain.ts';

const SMALL = generate('scatter', { width: 14, height: 11, seed: 'race' });

function laneOf(map, algorithm, historyBytes = 1e6) {
  const plan = complete(planSearch(complete(surveyTerrain(map, map.rules.moves)), { algorithm }));
  return new Lane({ plan, query: queryOf(map) }, { historyBytes, countVisits: true });
}

function raceOf(...lanes) {
  const race = new Race();
  race.setLanes(lanes);
  return race;
}

function goTo(race, position) {
  race.seek(position);
  race.work(() => true);
}

function stateOf({ search, tape, query }) {
  const cells = Array.from(
    { length: query.cellCount },
    (_, cell) => search.markOf(cell) && `${search.markOf(cell)} ${search.costOf(cell)} ${search.parentOf(cell)}`,
  );
  return [
    cells.join(),
    tape.visits.join(),
    tape.last,
    search.current,
    search.drawn,
    search.upcoming(8),
    search.examined,
  ];
}

function forwardTo(map, algorithm, position) {
  const lane = laneOf(map, algorithm, 0);
  goTo(raceOf(lane), position);
  return stateOf(lane);
}

function operationsOf(lane) {
  const heard = [];
  const search = begun(lane);
  search.recorder = { record: (code, cell, cost) => heard.push({ position: heard.length + 1, code, cell, cost }) };
  search.advance(Infinity);
  return heard;
}

test.each(ALGORITHM_IDS)('%s: any run of seeks ends in the state of playing forward', (algorithm) => {
  const lane = laneOf(SMALL, algorithm);
  const race = raceOf(lane);
  const check = (position) => {
    goTo(race, position);
    expect(stateOf(lane)).toEqual(forwardTo(SMALL, algorithm, position));
  };
  fc.assert(fc.property(fc.nat(260), check), { seed: 1, numRuns: 30 });
});

test('a long run rewinds through checkpoints that stay within their budget', () => {
  const map = generate('shuffle', { width: 240, height: 240, seed: 'race' });
  const budget = 3_000_000;
  const lane = laneOf(map, 'queue-relax', budget);
  const race = raceOf(lane);
  goTo(race, Infinity);
  const end = race.position;
  expect(end).toBeGreaterThan(600_000);
  for (const position of [end - 1, end - 2, 150_000, Math.floor(end / 2), 3, end - 5000]) {
    goTo(race, position);
    expect(lane.historyBytes).toBeGreaterThan(0);
    expect(lane.historyBytes).toBeLessThanOrEqual(budget);
    expect(stateOf(lane)).toEqual(forwardTo(map, 'queue-relax', position));
  }
});

test.each([1, 9, 1e6])(
  'at %i ticks a frame, play stops on each operation at a breakpoint and then at the end',
  (ticks) => {
    const lanes = [laneOf(SMALL, 'bfs'), laneOf(SMALL, 'dfs')];
    const race = raceOf(...lanes);
    const { cell } = operationsOf(lanes[0]).filter(({ code }) => code === PATH)[5];
    const hits = lanes.flatMap(operationsOf).filter((operation) => operation.cell === cell);
    race.breakpoints = new Set([cell]);
    const stops = [];
    for (let nowMs = 0; !race.finished; stops.push(race.position)) {
      for (race.play(); race.playing || !race.settled; nowMs += 10) {
        race.tick(nowMs, ticks * 100);
        race.work(() => false);
      }
    }
    expect(stops).toEqual([...new Set([...hits.map(({ position }) => position), race.length])].sort((a, b) => a - b));
  },
);

test('questions about a run agree with its operations', () => {
  const map = generate('shuffle', { width: 9, height: 9, seed: 'race' });
  const [relax, dijkstra] = [laneOf(map, 'queue-relax'), laneOf(map, 'dijkstra')];
  const heard = operationsOf(relax);
  for (let cell = 0; cell < 81; cell++) {
    const costs = heard.filter(
      (operation) => operation.cell === cell && operation.code !== EXPAND && operation.code !== PATH,
    );
    expect(complete(firstVisit(relax, cell))).toMatchObject(costs[0]);
    const early = costs.slice(0, 3).map(({ cost }) => cost);
    expect(complete(costHistory(relax, cell, early.at(-1)))).toEqual(early);
  }
  const [mine, theirs] = [relax, dijkstra].map((lane) => operationsOf(lane).filter(({ code }) => code === EXPAND));
  const turn = mine.findIndex(({ cell }, index) => cell !== theirs[index].cell);
  expect(complete(parting([relax, dijkstra]))).toMatchObject([mine[turn], theirs[turn]]);
  expect(complete(parting([relax, relax]))).toBeNull();

  const { summary, queueSizes, interval } = complete(profile(relax, () => performance.now()));
  expect(summary.operations).toBe(heard.length);
  goTo(raceOf(relax), 20 * interval);
  expect(queueSizes[20]).toBe(relax.search.queueSize);
});

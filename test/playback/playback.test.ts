import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryOf } from '../../src/app/state/pane-runs.ts';
import { complete } from '../../src/base/task.ts';
import { generate } from '../../src/generate/generate.ts';
import { Playback } from '../../src/playback/playback.ts';
import { costHistory, firstDivergence, firstVisit, startSearch } from '../../src/playback/replay.ts';
import { SearchPlayer } from '../../src/playback/search-player.ts';
import { profile } from '../../src/playback/summary.ts';
import { solve } from '../../src/search/by-id.ts';
import { defineAlgorithm } from '../../src/search/core/algorithm.ts';
import { EXPAND, PATH } from '../../src/search/core/operations.ts';
import { cheapest } from '../../src/search/core/promise.ts';
import { prepareSearch } from '../../src/search/core/search.ts';
import { cellGraph } from '../../src/search/graphs/cells.ts';
import { GraphLoop } from '../../src/search/loops/graph-loop.ts';
import { prepareById } from '../../src/search/prepare-by-id.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { compileGrid } from '../../src/search/rules/compile-grid.ts';

const SMALL = generate('scatter', { width: 14, height: 11, seed: 'race' });

function playerOf(map, algorithm, historyBytes = 1e6) {
  const prepared = complete(prepareById(complete(compileGrid(map, map.rules.moves)), { algorithm }));
  return new SearchPlayer({ prepared, query: queryOf(map) }, { historyBytes, countVisits: true });
}

function playbackOf(...players) {
  const playback = new Playback();
  playback.setPlayers(players);
  return playback;
}

function goTo(playback, position) {
  playback.seek(position);
  playback.work(() => true);
}

function stateOf({ search, listener, query }) {
  const cells = Array.from(
    { length: query.cellCount },
    (_, cell) => search.markOf(cell) && `${search.markOf(cell)} ${search.costOf(cell)} ${search.parentOf(cell)}`,
  );
  return [
    cells.join(),
    listener.visits.join(),
    listener.last,
    search.current,
    search.drawn,
    search.upcoming(8),
    search.examined,
  ];
}

function forwardTo(map, algorithm, position) {
  const player = playerOf(map, algorithm, 0);
  goTo(playbackOf(player), position);
  return stateOf(player);
}

function operationsOf(player) {
  const heard = [];
  const search = startSearch(player);
  search.recorder = { record: (code, cell, cost) => heard.push({ position: heard.length + 1, code, cell, cost }) };
  search.advance(Infinity);
  return heard;
}

test.each(ALGORITHM_IDS)('%s: any run of seeks ends in the state of playing forward', (algorithm) => {
  const player = playerOf(SMALL, algorithm);
  const playback = playbackOf(player);
  const check = (position) => {
    goTo(playback, position);
    expect(stateOf(player)).toEqual(forwardTo(SMALL, algorithm, position));
  };
  fc.assert(fc.property(fc.nat(260), check), { seed: 1, numRuns: 30 });
});

test('a long run rewinds through checkpoints that stay within their budget', () => {
  const map = generate('shuffle', { width: 240, height: 240, seed: 'race' });
  const budget = 3_000_000;
  const player = playerOf(map, 'queue-relax', budget);
  const playback = playbackOf(player);
  goTo(playback, Infinity);
  const end = playback.position;
  expect(end).toBeGreaterThan(600_000);
  for (const position of [end - 1, end - 2, 150_000, Math.floor(end / 2), 3, end - 5000]) {
    goTo(playback, position);
    expect(player.historyBytes).toBeGreaterThan(0);
    expect(player.historyBytes).toBeLessThanOrEqual(budget);
    expect(stateOf(player)).toEqual(forwardTo(map, 'queue-relax', position));
  }
});

test.each([1, 9, 1e6])(
  'at %i ticks a frame, play stops on each operation at a breakpoint and then at the end',
  (ticks) => {
    const players = [playerOf(SMALL, 'bfs'), playerOf(SMALL, 'dfs')];
    const playback = playbackOf(...players);
    const { cell } = operationsOf(players[0]).filter(({ code }) => code === PATH)[5];
    const hits = players.flatMap(operationsOf).filter((operation) => operation.cell === cell);
    playback.breakpoints = new Set([cell]);
    const stops = [];
    for (let nowMs = 0; !playback.finished; stops.push(playback.position)) {
      for (playback.play(); playback.playing || !playback.settled; nowMs += 10) {
        playback.tick(nowMs, ticks * 100);
        playback.work(() => false);
      }
    }
    expect(stops).toEqual(
      [...new Set([...hits.map(({ position }) => position), playback.length])].sort((a, b) => a - b),
    );
  },
);

test('questions about a run agree with its operations', () => {
  const map = generate('shuffle', { width: 9, height: 9, seed: 'race' });
  const [relax, dijkstra] = [playerOf(map, 'queue-relax'), playerOf(map, 'dijkstra')];
  const heard = operationsOf(relax);
  for (let cell = 0; cell < 81; cell++) {
    const costs = heard.filter(
      (operation) => operation.cell === cell && operation.code !== EXPAND && operation.code !== PATH,
    );
    expect(complete(firstVisit(relax, cell))).toMatchObject(costs[0]);
    const early = costs.slice(0, 3).map(({ cost }) => cost);
    expect(complete(costHistory(relax, cell, early.at(-1)))).toEqual(early);
  }
  const [mine, theirs] = [relax, dijkstra].map((player) => operationsOf(player).filter(({ code }) => code === EXPAND));
  const turn = mine.findIndex(({ cell }, index) => cell !== theirs[index].cell);
  expect(complete(firstDivergence([relax, dijkstra]))).toMatchObject([mine[turn], theirs[turn]]);
  expect(complete(firstDivergence([relax, relax]))).toBeNull();

  const { summary, queueSizes, interval } = complete(profile(relax, () => performance.now()));
  expect(summary.operations).toBe(heard.length);
  goTo(playbackOf(relax), 20 * interval);
  expect(queueSizes[20]).toBe(relax.search.queueSize);
});

test.each([0, 2])('steps past the end, from %i before it, do not have to be stepped back', (before) => {
  const playback = playbackOf(playerOf(SMALL, 'bfs'));
  goTo(playback, Infinity);
  const end = playback.position;
  goTo(playback, end - before);
  for (let press = 0; press < 5; press++) playback.stepBy(1);
  playback.stepBy(-1);
  playback.work(() => true);
  expect(playback.position).toBe(end - 1);
});

test('plays and rewinds an algorithm that is not in the registry', () => {
  const algorithm = defineAlgorithm({
    id: 'stack-relax',
    label: 'Stack relaxation',
    options: [],
    choosesBy: 'newest',
    alwaysFloods: true,
    prepare: (settings) => ({
      promise: cheapest(),
      createLoop: () => new GraphLoop(settings, () => cellGraph(settings), algorithm),
    }),
  });
  const prepared = complete(prepareSearch(complete(compileGrid(SMALL, '4')), algorithm));
  const player = new SearchPlayer({ prepared, query: queryOf(SMALL) }, { historyBytes: 1e6, countVisits: true });
  const playback = playbackOf(player);
  goTo(playback, 40);
  const early = stateOf(player);
  goTo(playback, Infinity);
  expect(player.summary).toMatchObject({ found: true, cost: solve(SMALL).cost });
  goTo(playback, 40);
  expect(stateOf(player)).toEqual(early);
});

test('takes theta, whose operations can be slow, in smaller chunks', () => {
  const map = generate('scatter', { width: 200, height: 200, seed: 'race' });
  const [bfs, theta] = ['bfs', 'theta'].map((algorithm) => {
    const player = playerOf(map, algorithm);
    player.moveTowards(Infinity);
    return player.search.operations;
  });
  expect([bfs, theta]).toEqual([4096, 128]);
});

import { describe, expect, it } from 'vitest';
import { cellAt, type GridMap, type Point } from '../../src/grid/map.ts';
import { UNSEEN } from '../../src/grid/marks.ts';
import { DISCOVER, EXPAND, IMPROVE, PATH } from '../../src/search/core/operations.ts';
import type { Search } from '../../src/search/core/search.ts';
import { bytesOf, restoreState, saveState } from '../../src/search/core/snapshot.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { diceOf, preparedOn, randomMap, randomOptions } from './fixtures.ts';
import { close } from './reference.ts';

type Heard = [code: number, cell: number, cost: number, previous: number];

function begin(search: Search, map: GridMap) {
  const goals = map.goals.map((goal) => cellAt(map, goal));
  search.begin(cellAt(map, map.start as Point), goals, map.rules.countStart);
  return search;
}

function listen(search: Search) {
  const heard: Heard[] = [];
  search.recorder = {
    record: (code, cell, cost, previous) => heard.push([code, cell, cost, code === IMPROVE ? previous : 0]),
  };
  return heard;
}

/** Everything that can be read from a search. */
function stateOf(search: Search, map: GridMap) {
  const cells = Array.from(map.cells, (_, cell) =>
    search.markOf(cell) === UNSEEN
      ? 0
      : [
          search.markOf(cell),
          search.costOf(cell),
          search.parentOf(cell),
          search.estimateOf(cell),
          search.isFromGoal(cell),
        ],
  );
  const { done, operations, examined, queueSize, peakQueueSize, current, route, drawn } = search;
  const counters = [done, operations, examined, queueSize, peakQueueSize, current, drawn, search.actsFromGoal];
  return JSON.stringify([cells, counters, Array.from(route), search.upcoming(Infinity), done && search.outcome()]);
}

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  function* trials(name: string, count: number, side = 8) {
    for (let seed = 0; seed < count; seed++) {
      const dice = diceOf(`${name} ${algorithm} ${seed}`);
      const map = randomMap(dice, algorithm, side);
      const prepared = preparedOn(map, randomOptions(dice, algorithm));
      yield { dice, map, prepared, fresh: () => begin(prepared.createSearch(), map) };
    }
  }

  it('performs the same operations stepped as solved, and is done with the last', () => {
    for (const { map, fresh } of trials('sequence', 150)) {
      const [whole, stepped, unheard] = [fresh(), fresh(), fresh()];
      const [expected, heard] = [listen(whole), listen(stepped)];
      whole.advance(Infinity);
      unheard.advance(Infinity);
      let steps = 0;
      for (; !stepped.done; steps++) stepped.advance(1);
      expect([steps, whole.operations]).toEqual([expected.length, expected.length]);
      expect(heard.join(' ')).toBe(expected.join(' '));
      expect(stateOf(stepped, map)).toBe(stateOf(unheard, map));
    }
  });

  it('reaches the same state however the operations are split, or from a snapshot', () => {
    for (const { dice, map, fresh } of trials('split', 40, 12)) {
      const stepped = fresh();
      const restored = fresh();
      let snapshot = saveState(stepped);
      while (!stepped.done) {
        const count = 1 + dice.below(40);
        for (let step = 0; step < count; step++) stepped.advance(1);
        const direct = fresh();
        direct.advance(stepped.operations);
        restoreState(restored, snapshot);
        restored.advance(Infinity);
        restoreState(restored, snapshot);
        restored.advance(count);
        expect(stateOf(direct, map)).toBe(stateOf(stepped, map));
        expect(stateOf(restored, map)).toBe(stateOf(stepped, map));
        snapshot = saveState(stepped);
        expect(snapshot.reduce((sum, field) => sum + (field.byteLength ?? 0), 0)).toBe(bytesOf(stepped));
      }
    }
  });

  it('tells which end performed the latest operation', () => {
    for (const { map, fresh } of trials('sides', 60)) {
      const search = fresh();
      const heard = listen(search);
      let fromGoal = false;
      while (!search.done) {
        expect(search.actsFromGoal).toBe(fromGoal);
        const [next] = search.upcoming(1);
        search.advance(1);
        const [, cell, cost] = heard[heard.length - 1];
        if (search.drawn === 0) expect(search.costFrom(cell, search.actsFromGoal)).toBe(cost);
        if (heard[heard.length - 1][0] === EXPAND) fromGoal = next.fromGoal;
        // Before any cell is examined, the start is discovered and then the goals.
        else if (search.examined === 0) fromGoal = heard.length > 1;
      }
      expect([search.actsFromGoal, begin(search, map).actsFromGoal]).toEqual([fromGoal, false]);
    }
  });

  it('serves its queue in the order it announces', () => {
    for (const { fresh } of trials('upcoming', 60)) {
      const search = fresh();
      const heard = listen(search);
      let announced: number[] = [];
      while (!search.done) {
        search.advance(1);
        const [code, cell] = heard[heard.length - 1];
        const now = search.upcoming(Infinity).map((entry) => entry.cell);
        if (code === EXPAND) expect([cell, search.done ? cell : search.current]).toEqual([announced[0], cell]);
        if (code === EXPAND && !algorithm.startsWith('bidirectional'))
          expect(now.join()).toBe(announced.slice(1).join());
        expect(now.length).toBe(search.queueSize);
        announced = now;
      }
    }
  });

  it('starts at the start, improves only by a real amount, and ends by drawing the route from the goal', () => {
    for (const { map, prepared, fresh } of trials('shape', 120, 16)) {
      const search = fresh();
      const heard = listen(search);
      search.advance(Infinity);
      const only = (wanted: number) => heard.filter(([code]) => code === wanted);
      expect(heard[0].slice(0, 2)).toEqual([DISCOVER, cellAt(map, map.start as Point)]);
      // Leaping searches compare lengths, which all show as 0 on a map of zeros.
      const improved = only(IMPROVE).filter(([, , , previous]) => previous > 0 || !prepared.algorithm.leaps);
      expect(improved.filter(([, , cost, previous]) => cost > previous || close(cost, previous))).toEqual([]);
      expect(only(PATH).map(([, cell]) => cell)).toEqual(search.route);
      expect(only(PATH).filter(([, cell]) => search.markOf(cell) === UNSEEN)).toEqual([]);
      expect(only(EXPAND).length).toBe(search.examined);
      const { found, cost, steps } = search.outcome();
      if (found) expect(only(PATH)[0][2]).toBe(/bfs|dfs/.test(prepared.algorithm.id) ? steps : cost);
      if (prepared.algorithm.id.startsWith('bidirectional')) continue;
      expect(only(PATH).filter(([, cell, shown]) => search.costOf(cell) !== shown)).toEqual([]);
      if (prepared.algorithm.id === 'queue-relax') continue;
      expect(new Set(only(EXPAND).map(([, cell]) => cell)).size).toBe(search.examined);
      if (prepared.algorithm.id === 'dijkstra' && map.rules.moves === '4') expect(only(IMPROVE)).toEqual([]);
    }
  });
});

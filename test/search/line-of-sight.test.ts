import { expect, it } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { cellAt, createMap, WALL } from '../../src/grid/map.ts';
import { derived } from '../../src/search/core/search-grid.ts';
import { LiveGrid } from '../../src/search/game/live-grid.ts';
import { isClearLine } from '../../src/search/tables/line-of-sight.ts';
import { openBlocksOf } from '../../src/search/tables/open-blocks.ts';
import { diceOf, openPoint } from './fixtures.ts';
import { costOfLines } from './line-reference.ts';

it('agrees with geometry, with or without blocks, as walls come and go', () => {
  const dice = diceOf('sight');
  const map = createMap(100, 70);
  const live = new LiveGrid(map);
  const blocks = complete(derived(live.current(), 'open blocks', openBlocksOf));
  const walls = [];
  const answers = new Set();
  for (let round = 0; round < 60; round++) {
    for (const cell of round % 6 === 0 ? walls.splice(0) : []) live.set(cell, 1);
    for (let count = 0; count < 5; count++) live.set(walls[walls.push(dice.below(7000)) - 1], WALL);
    const grid = live.current();
    for (let line = 0; line < 25; line++) {
      const ends = [openPoint(dice, map), openPoint(dice, map)];
      const [from, to] = ends.map((point) => cellAt(map, point));
      const clear = costOfLines(map, ends) >= 0;
      expect([isClearLine(grid, from, to, null), isClearLine(grid, from, to, null, blocks)]).toEqual([clear, clear]);
      answers.add(clear);
    }
  }
  expect(answers.size).toBe(2);
});

it('passes over large open blocks without missing a wall between them', () => {
  const dice = diceOf('large blocks');
  const map = createMap(400, 400);
  const live = new LiveGrid(map);
  const blocks = complete(derived(live.current(), 'open blocks', openBlocksOf));
  let stopped = 0;
  for (let line = 0; line < 2000; line++) {
    const [from, to] = [openPoint(dice, map), openPoint(dice, map)];
    const share = dice.below(100) / 100;
    const wall = cellAt(
      map,
      from.map((value, axis) => Math.round(value + share * (to[axis] - value))),
    );
    live.set(wall, WALL);
    const ends = [live.current(), cellAt(map, from), cellAt(map, to), null];
    expect(isClearLine(...ends, blocks)).toBe(isClearLine(...ends));
    stopped += +!isClearLine(...ends);
    live.set(wall, 1);
    live.current();
  }
  expect(stopped).toBeGreaterThan(1000);
});

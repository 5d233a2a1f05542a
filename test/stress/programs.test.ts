import { describe, expect, test } from 'vitest';
import { verdictOn } from '../../src/app/code/judging.ts';
import { testCode } from '../../src/app/code/testing.ts';
import { checkPath, readMap } from '../../src/index.ts';
import { createSandbox } from '../app/fake-host.ts';
import { RIGHT, SAMPLE, WRONG } from './programs.ts';

const sandbox = createSandbox();
const tested = (source, like = readMap(SAMPLE)) => testCode(sandbox, source, [like], () => {});
const passes = async (source, map) =>
  (await verdictOn(map, await sandbox.run({ source, map }), (answer) => checkPath(map, answer))).ok;

/** Each map with one wall or weight less, or without one row or column that holds no end. */
function* simplerThan(map) {
  const { width, height, cells, start, goals } = map;
  for (const [cell, value] of cells.entries()) if (value !== 1) yield { ...map, cells: cells.with(cell, 1) };
  for (const [axis, count] of [width, height].entries()) {
    for (let line = 0; line < count; line++) {
      if ([start, ...goals].some((end) => end[axis] === line)) continue;
      const moved = (end) => end.with(axis, end[axis] - Number(end[axis] > line));
      const kept = cells.filter((_, cell) => [cell % width, Math.floor(cell / width)][axis] !== line);
      yield {
        ...map,
        width: width - 1 + axis,
        height: height - axis,
        cells: kept,
        start: moved(start),
        goals: goals.map(moved),
      };
    }
  }
}

describe('a wrong search', () => {
  const areas = [];
  test.each(Object.entries(WRONG))('%s is caught, on a map from which nothing can go', async (_, source) => {
    const { map } = (await tested(source)).failure;
    expect(await passes(source, map)).toBe(false);
    for (const simpler of simplerThan(map)) expect(await passes(source, simpler)).toBe(true);
    areas.push(map.cells.length);
  });

  test('mostly fails on 12 cells or fewer', () => {
    expect(areas.filter((area) => area <= 12).length).toBeGreaterThanOrEqual(13);
  });

  test.each([
    ['breadth-first on weights', 'stress.likeBfs'],
    ['the parent set before the cost is compared', 'stress.orderIsRight'],
    ['a stack for a queue', 'stress.likeDfs'],
    ['queued by the estimate alone', 'stress.likeGreedy'],
    ['A* that never lowers a cost', 'stress.keepsFirst'],
    ['no thought for a map with no path', 'stress.noPathHere'],
  ])('%s is given its cause', async (name, cause) => {
    const { map } = (await tested(WRONG[name])).failure;
    const runOn = (other) => sandbox.run({ source: WRONG[name], map: other });
    const { causes } = await verdictOn(map, await runOn(map), (answer) => checkPath(map, answer), runOn);
    expect(causes[0].code).toBe(cause);
  });
});

test.each(Object.entries(RIGHT))('%s passes', async (_, source) => {
  expect(await tested(source)).toMatchObject({ tried: 300, failure: null });
});

const legend = { a: 'key', A: 'door', p: 'portal', '>': 'right' };
const underRules = (text, rules) => {
  const map = readMap(text, { legend });
  return { ...map, rules: { ...map.rules, ...rules } };
};

test.each([
  ['tiles', underRules('Sa.p#\n.#A>.\np3..G', { moves: '8' })],
  ['turns and breaks', underRules('S.#\n.3G', { turnCost: 2, breaks: 1, facing: 'U' })],
  ['a knight that visits all goals', underRules('S.#G\n.3G.', { moves: 'knight', visit: 'all' })],
  ['a large walker', underRules('S..#\n.3G.\n....', { unitSize: 2, countStart: true })],
])('under %s, a right search passes and a wrong one does not', async (_, like) => {
  expect((await tested(RIGHT['A*, with its neighbours reversed'], like)).failure).toBeNull();
  expect((await tested(WRONG['a stack for a queue'], like)).failure).not.toBeNull();
});

test('a search that goes by cells, not states, is caught fetching a key', async () => {
  const byCell = RIGHT['Dijkstra, oldest of a tie first'].replace(
    /done\.(has|add)\(current\)/g,
    'done.$1(String(problem.point(current)))',
  );
  const { map } = (await tested(byCell, underRules('S.a\n#A#\n..G'))).failure;
  expect(map.tiles.map(({ kind }) => kind).sort()).toEqual(['door', 'key']);
});

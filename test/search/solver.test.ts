import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MeiroError } from '../../src/base/error.ts';
import { readMap } from '../../src/formats/read.ts';
import { MOVE_RULES, type Point, WALL } from '../../src/grid/map.ts';
import { createSolver, type SolveOptions, solve, solveLazily } from '../../src/search/by-id.ts';
import { ALGORITHM_IDS, ALGORITHMS } from '../../src/search/registry.ts';
import { diceOf, drawn, randomMap } from './fixtures.ts';
import { close, nearest, referenceCosts } from './reference.ts';

const caseText = (name: string) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');
const traceOf = (operations: Iterable<{ kind: string; x: number; y: number; cost: number }>) =>
  Array.from(operations, ({ kind, x, y, cost }) => `${kind} ${x} ${y} ${cost}\n`).join('');

describe('the classic programs', () => {
  it('draws the same path through the text maze', () => {
    const text = caseText('core/maze.txt');
    const rows = text.split('\n').map((row) => [...row]);
    for (const [x, y] of solve(readMap(text)).path.slice(1, -1)) rows[y][x] = '$';
    expect(rows.map((row) => row.join('')).join('\n')).toBe(caseText('core/maze.solved.txt'));
  });

  it('traces the cost table, undisturbed by a solve halfway', () => {
    const solver = createSolver(readMap(caseText('core/table.csv')), { algorithm: 'queue-relax' });
    const operations = solver.operations();
    const first = traceOf([operations.next().value]);
    solver.solve([3, 3], [0, 5]);
    expect(first + traceOf(operations)).toBe(caseText('core/table.trace.txt'));
  });
});

describe('the traps', () => {
  const traps = new Set(caseText('answers.tsv').match(/^traps\/\S+/gm));

  it.each([...traps])('%s fools no algorithm that promises the cheapest', (name) => {
    for (const moves of MOVE_RULES.filter((rule) => rule !== 'knight')) {
      const read = readMap(caseText(name));
      const map = { ...read, rules: { ...read.rules, moves } };
      const cheapest = nearest(map, referenceCosts(map, map.start as Point), map.goals);
      const oneWeight = new Set(map.cells.filter((cell) => cell !== WALL)).size === 1;
      for (const algorithm of ALGORITHM_IDS) {
        if (ALGORITHMS[algorithm].leaps && !(oneWeight && moves.length === 1)) continue;
        const { cost, found, promise } = solve(map, { algorithm });
        expect(found).toBe(cheapest < Infinity);
        if (promise.kind === 'cheapest') expect(close(cost ?? Infinity, cheapest), `${algorithm} ${moves}`).toBe(true);
      }
    }
  });
});

describe('solve', () => {
  const open = drawn(['S..', '...', '..G']);
  const marsh = drawn(['S9G', '...']);

  it('reports no path in values that survive JSON', () => {
    const result = solve(drawn(['S#G']));
    expect(result).toMatchObject({ found: false, cost: null, steps: null, path: [], examined: 1 });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  it('lets options override the map', () => {
    expect(solve(open, { moves: 8 }).cost).toBeCloseTo(2 * Math.SQRT2, 14);
    expect(solve(open, { countStart: true })).toMatchObject({ cost: 5, startCost: 1 });
    expect(solve(open, { start: [1, 1], goal: [1, 0] }).path.join(' ')).toBe('1,1 1,0');
  });

  it('breaks ties by the order of neighbours', () => {
    expect(solve(open).path[1]).toEqual([1, 0]);
    expect(solve(open, { order: 'drul' }).path[1]).toEqual([0, 1]);
  });

  it('examines the same cells with Dijkstra as breadth-first when every cell weighs the same', () => {
    const map = readMap(caseText('core/maze.txt'));
    const trace = (algorithm: 'bfs' | 'dijkstra') => traceOf(createSolver(map, { algorithm }).operations());
    expect(trace('dijkstra')).toBe(trace('bfs'));
  });

  it.each([
    [open, {}, 'bfs', 'cheapest'],
    [open, { moves: 8 }, 'jps', 'cheapest'],
    [open, { moves: 8, flood: true }, 'dijkstra', 'cheapest'],
    [marsh, { weight: 9, heuristic: 'manhattan', moves: 8 }, 'astar', 'cheapest'],
    [marsh, { algorithm: 'bfs' }, 'bfs', 'fewest-steps'],
    [open, { algorithm: 'bfs', moves: 8 }, 'bfs', 'fewest-steps'],
    [open, { algorithm: 'astar', weight: 2 }, 'astar', 'none'],
    [open, { algorithm: 'astar', weight: 0 }, 'astar', 'cheapest'],
    [open, { algorithm: 'astar', heuristic: 'manhattan', moves: 8 }, 'astar', 'none'],
    [drawn(['S0G']), { algorithm: 'astar', weight: 2 }, 'astar', 'cheapest'],
  ] as const)('says what ran and what it promises (%#)', (map, options, algorithm, kind) => {
    expect(solve(map, options)).toMatchObject({ algorithm, promise: { kind } });
  });

  it.each<[unknown, unknown, RegExp]>([
    [drawn(['..G']), {}, /no start/],
    [drawn(['S..']), {}, /no goal/],
    [open, { goals: [] }, /no goal/],
    [drawn(['S#G']), { start: [1, 0] }, /start \(1, 0\) is on a wall/],
    [
      open,
      {
        goals: [
          [0, 0],
          [3, 0],
        ],
      },
      /goal \(3, 0\) is outside/,
    ],
    [open, { start: [-1, 0] }, /outside/],
    [open, { start: [0.5, 0] }, /whole numbers, but found \[0.5, 0\]/],
    [open, { goal: { x: 1, y: 1 } }, /found \{ x, y \}/],
    [open, { goal: [1, 1], goals: [[1, 1]] }, /not both/],
    [marsh, { algorithm: 'jps' }, /^Jump point search needs .* weight.* Use A\* or Dijkstra\.$/],
    [marsh, { algorithm: 'prepared' }, /weight/],
    [open, { algorithm: 'jps', moves: '8-cut' }, /8-cut/],
    [open, { algorithm: 'bidirectional-bfs', flood: true }, /cannot flood/],
    [open, { algorithm: 'toString' }, /Unknown algorithm "toString".*dijkstra/],
    [open, { heuristic: 'taxi' }, /Unknown heuristic/],
    [open, { moves: 6 }, /Unknown moves/],
    [open, { weight: -0.5 }, /from 0/],
    [open, { weight: Number.NaN }, /NaN/],
    [open, { order: 'RRDL' }, /once/],
    [open, { flood: 'yes' }, /true or false/],
    [open, { countStart: 1 }, /true or false/],
    [open, 'astar', /must be an object/],
    ['S.G', {}, /readMap/],
    [undefined, {}, /undefined/],
    [{ ...open, width: 4 }, {}, /width × height/],
  ])('refuses bad arguments (%#)', (map, options, message) => {
    const attempt = () => solve(map as typeof open, options as SolveOptions);
    expect(attempt).toThrow(MeiroError);
    expect(attempt).toThrow(message);
  });
});

describe.each([solve, solveLazily, createSolver])('%o', (call) => {
  it('refuses a misspelt option, and names the real ones', () => {
    const attempt = () => call(drawn(['S.G']), { algoritm: 'bfs' });
    expect(attempt).toThrow(MeiroError);
    expect(attempt).toThrow(/no option "algoritm".*algorithm/);
  });

  it('refuses missing arguments', () => {
    for (const given of [[], [null], [{}], [drawn(['S.G']), null]]) expect(() => call(...given)).toThrow(MeiroError);
  });
});

describe('a solver', () => {
  it('keeps the map as it was', () => {
    const map = drawn(['S.G']);
    const solver = createSolver(map, { algorithm: 'prepared' });
    map.cells[1] = WALL;
    expect([solver.cost(), createSolver(map, { algorithm: 'prepared' }).cost()]).toEqual([2, Infinity]);
  });

  it('gives the cheapest cost of every cell, whatever its algorithm', () => {
    for (let seed = 0; seed < 100; seed++) {
      const map = randomMap(diceOf(`distances ${seed}`), 'dfs', 12);
      const distances = createSolver(map, { algorithm: 'dfs' }).distances();
      expect(referenceCosts(map, map.start as Point).every((cost, cell) => close(distances[cell], cost))).toBe(true);
    }
  });
});

import { ALGORITHMS, drawPath, GENERATORS, readSource, solve, WALL, writeMap, writePng } from 'meiro';
import { createProblem } from '../../src/search/problem.ts';
import {
  clutter,
  drawing,
  linesOf,
  mapOf,
  maze,
  mazeText,
  openCells,
  picture,
  rowsOf,
  table,
  tiled,
  withTiles,
} from './features-inputs.ts';

/** What a job needs for a map of some side, as plain data, and its work on one build of the library. */
type Job = [input: (side: number) => unknown, work: (meiro, input) => unknown];

const read = (fileOf, options?): Job => [
  (side) => Buffer.from(fileOf(side)),
  (meiro, bytes) => meiro.readMap(bytes, options),
];
const solving = (mapFor, options): Job => [mapFor, (meiro, map) => meiro.solve(map, options)];
const game = (work, options = {}): Job => [
  clutter,
  (meiro, map) => work(meiro.createSolver(map, { algorithm: 'astar', ...options }), map),
];
const checking = (mapFor, answerOf): Job => [
  (side) => {
    const map = mapFor(side);
    return [map, answerOf(solve(map), map)];
  },
  (meiro, [map, answer]) => {
    const { ok, message } = meiro.checkPath(map, answer);
    if (!ok) throw new Error(message.text);
  },
];
const each = (names, jobOf): Record<string, Job> => Object.fromEntries(names.map(jobOf));

const zeroOne = (wall) => (wall ? 1 : 0);
const weight = (_wall, _x, _y, value) => value;
const headings = (side) => Array.from({ length: side }, (_, x) => `c${x}`);
const points = ({ path }) => path.join('\n');
const marks = ({ path }, map) => drawPath(readSource(writeMap(map, 'maze', { lossy: true })), path);
const moves = ({ path }) =>
  path
    .slice(1)
    .map(([x, y], at) => (x === path[at][0] ? (y > path[at][1] ? 'D' : 'U') : x > path[at][0] ? 'R' : 'L'))
    .join('');
const under = (rules, mapFor = clutter) => {
  return (side) => {
    const map = mapFor(side);
    const goals = rules.visit ? openCells(map, 5, 'goals') : map.goals;
    return { ...map, goals, rules: { ...map.rules, ...rules } };
  };
};
const dungeon = (side) => mapOf('dungeon', side);
const cutOff = (side) => {
  const map = clutter(side);
  map.cells.fill(WALL, (side - 6) * side, (side - 5) * side);
  return map;
};

const PROBLEMS = {
  plain: clutter,
  arrows: (side) => withTiles(side, 'arrow'),
  portals: (side) => withTiles(side, 'portal'),
  keys: (side) => withTiles(side, 'key', 'door'),
  dungeon,
  knight: under({ moves: 'knight' }),
  'same diagonals': under({ moves: '8', diagonal: 'same' }),
  turns: under({ turnCost: 10, facing: 'R' }),
  breaks: under({ breaks: 2 }),
  'five goals': under({ visit: 'all' }),
  'large unit': under({ unitSize: 2 }),
  'large unit, 8 moves': under({ unitSize: 2, moves: '8' }),
  'turns, breaks': under({ turnCost: 10, breaks: 1 }),
  'turns, arrows': under({ turnCost: 10 }, (side) => withTiles(side, 'arrow')),
  'five goals, dungeon': under({ visit: 'all' }, dungeon),
};
const NEW_GENERATORS = ['dungeon', 'growing-tree', 'hunt-and-kill', 'sidewinder'];
const generating = (id) => [
  `generate ${id}`,
  [(side) => side, (meiro, side) => meiro.generate(id, { width: side, height: side, seed: 'kestrel' })],
];

/** What version 0.1 can do too. */
export const OLD_JOBS: Record<string, Job> = {
  'read maze': read(mazeText),
  'read maze of weights': read((side) => writeMap(mapOf('terrain', side), 'maze', { lossy: true })),
  'read csv': read((side) => writeMap(table(side), 'csv')),
  'read csv with headings': read((side) => `${headings(side)}\n${writeMap(table(side), 'csv')}`),
  'read spaced table': read((side) => linesOf(table(side), weight, ' ')),
  'read literal': read((side) => `grid = [\n${linesOf(table(side), weight, ', ', '  [', '],')}]\n`),
  'read 0 and 1': read((side) => linesOf(maze(side), zeroOne, ','), { walls: '1' }),
  'read strings': read((side) => JSON.stringify(mazeText(side).trim().split('\n'), null, 2)),
  'read drawing': read((side) => drawing(side, '+-|')),
  'read movingai': read((side) => writeMap(maze(side), 'movingai', { lossy: true })),
  'read json': read((side) => writeMap(table(side), 'json')),
  'read own png': read((side) => writePng(maze(side))),
  'read png': read((side) => picture(side, 1, 'png')),
  'write maze': [maze, (meiro, map) => meiro.writeMap(map)],
  'write maze of weights': [
    (side) => mapOf('terrain', side),
    (meiro, map) => meiro.writeMap(map, 'maze', { lossy: true }),
  ],
  'write csv': [table, (meiro, map) => meiro.writeMap(map, 'csv')],
  'write movingai': [maze, (meiro, map) => meiro.writeMap(map, 'movingai', { lossy: true })],
  'write json': [table, (meiro, map) => meiro.writeMap(map, 'json')],
  'write png': [maze, (meiro, map) => meiro.writePng(map)],
  'write svg': [maze, (meiro, map) => meiro.writeSvg(map)],
  'check cost': checking(maze, ({ cost }) => String(cost)),
  'check points': checking(maze, points),
  'check list': checking(maze, ({ path }) => JSON.stringify(path)),
  'check moves': checking(maze, moves),
  'check marks': checking(maze, marks),
  createSolver: [clutter, (meiro, map) => meiro.createSolver(map)],
  ...each(
    Object.keys(ALGORITHMS).filter((id) => id !== 'prepared' && id !== 'theta'),
    (algorithm) => [`solve ${algorithm}`, solving(clutter, { algorithm })],
  ),
  'solve auto, 8 moves': solving(clutter, { moves: '8' }),
  'solve auto, weights': solving(table, {}),
  'solve auto, maze': solving(maze, {}),
  ...each(
    Object.keys(GENERATORS).filter((id) => !NEW_GENERATORS.includes(id)),
    generating,
  ),
};

export const NEW_JOBS: Record<string, Job> = {
  'read with a legend': read((side) => mazeText(side).replaceAll('#', 'T').replaceAll('.', '~'), {
    legend: { T: 'wall', '~': 5 },
  }),
  'read tiles': read(
    (side) => linesOf(clutter(side), (wall, x, y) => (wall ? '#' : (x * 7 + y) % 200 ? '.' : 'aAp>'[y % 4])),
    { legend: { a: 'key', A: 'door', p: 'portal', '>': 'right' } },
  ),
  'read blocks': read((side) => linesOf(maze(side), (wall) => (wall ? '██' : '  '))),
  'read emoji': read((side) => linesOf(maze(side), (wall) => (wall ? '🧱' : '🟩')), { walls: '🧱' }),
  'read words': read((side) => linesOf(clutter(side), (wall) => (wall ? 'rock' : 'sand'), ','), {
    legend: { rock: 'wall', sand: 'floor' },
  }),
  'read markdown': read((side) =>
    linesOf(table(side), weight, ' | ', '| ', ' |').replace(
      /^/,
      `| ${headings(side).join(' | ')} |\n${'|---'.repeat(side)}|\n`,
    ),
  ),
  'read box drawing': read((side) => drawing(side, '┼─│')),
  'read one of many cases': read((side) => `${mazeText(16)}\n`.repeat(Math.min((side / 16) ** 2, 4000)), { case: 2 }),
  'read tmx': read((side) => tiled(side, 'csv'), { walls: '2' }),
  'read tmx, zlib': read((side) => tiled(side, 'zlib'), { walls: '2' }),
  'read tmj': read((side) => tiled(side, 'tmj'), { walls: '2' }),
  'read dungeon json': read((side) => writeMap(dungeon(side), 'json')),
  'read scaled png': read((side) => picture(side, 4, 'png')),
  'read scaled jpeg': read((side) => picture(side, 4, 'jpeg')),
  'write dungeon json': [dungeon, (meiro, map) => meiro.writeMap(map, 'json')],
  'write dungeon png': [dungeon, (meiro, map) => meiro.writePng(map)],
  'write dungeon svg': [dungeon, (meiro, map) => meiro.writeSvg(map)],
  'write sheet': [maze, (meiro, map) => meiro.writeSheet(map, { answer: true })],
  ...each(
    Object.keys(PROBLEMS).flatMap((name) => ['auto', 'astar', 'dijkstra'].map((id) => [name, id])),
    ([name, algorithm]) => [`${name}: ${algorithm}`, solving(PROBLEMS[name], { algorithm })],
  ),
  'astar, 8 moves': solving(clutter, { algorithm: 'astar', moves: '8' }),
  theta: solving(clutter, { algorithm: 'theta', moves: '8' }),
  'theta, rooms': solving((side) => mapOf('rooms', side), { algorithm: 'theta', moves: '8' }),
  'theta, open': solving((side) => mapOf('scatter', side, { density: 0.001 }), { algorithm: 'theta', moves: '8' }),
  'path turns, maze': solving(maze, { path: 'turns' }),
  'path smooth, maze': solving(maze, { path: 'smooth' }),
  'path smooth, open': solving((side) => mapOf('scatter', side, { density: 0.001 }), { path: 'smooth' }),
  'cut off': solving(cutOff, {}),
  closest: solving(cutOff, { closest: true }),
  'createProblem, a flood': [
    clutter,
    (_meiro, map) => {
      const { start, next } = createProblem(map);
      const seen = new Uint8Array(map.cells.length);
      for (let waiting = [start]; waiting.length > 0; ) {
        for (const { state } of next(waiting.pop() as number)) if (seen[state]++ === 0) waiting.push(state);
      }
    },
  ],
  fromRows: [(side) => rowsOf(clutter(side), zeroOne), (meiro, rows) => meiro.fromRows(rows, (n) => (n ? WALL : 1))],
  field: game((solver, { start, goals }) => solver.field(goals).next(start)),
  reach: game((solver, { start, width }) => solver.reach(start, width / 2)),
  begin: game((solver, { start, goals }) => {
    for (const search = solver.begin(start, goals); !search.run(500); );
  }),
  ...each(['dungeon', 'knight', 'turns', 'breaks', 'five goals', 'large unit'], (name) => [
    `check points, ${name}`,
    checking(PROBLEMS[name], points),
  ]),
  ...each(['dungeon', 'turns', 'breaks'], (name) => [`check marks, ${name}`, checking(PROBLEMS[name], marks)]),
  ...each(['plain', 'dungeon', 'knight', 'turns', 'breaks'], (name) => [
    `check a dearer path, ${name}`,
    [
      (side) => {
        const map = PROBLEMS[name](side);
        const { path } = solve(map, { algorithm: 'astar' });
        const middle = path.length >> 1;
        return [map, path.toSpliced(middle, 0, path[middle], path[middle - 1]).join('\n')];
      },
      (meiro, [map, answer]) => meiro.checkPath(map, answer),
    ],
  ]),
  ...each(NEW_GENERATORS, generating),
  chooseSeed: [
    (side) => ({ width: side, height: side, seed: 'kestrel', difficulty: 'hard' }),
    (meiro, options) => meiro.chooseSeed('backtracker', options),
  ],
};

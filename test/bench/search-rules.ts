import { createSolver, generate } from 'meiro';
import { complete } from '../../src/base/task.ts';
import { cellAt, type GridMap, type Point, WALL } from '../../src/grid/map.ts';
import { bytesOf } from '../../src/search/core/snapshot.ts';
import { prepareById } from '../../src/search/prepare-by-id.ts';
import { compileGrid } from '../../src/search/rules/compile-grid.ts';

const SIDE = 1000;
const ROUNDS = 3;
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

type Entry = [cost: number, x: number, y: number, extra: number];

type KeyMaker = (x: number, y: number, extra: number) => string | number;

const textKey: KeyMaker = (x, y, extra) => `${x},${y},${extra}`;
const numberKey: KeyMaker = (x, y, extra) => (y * SIDE + x) * 4 + extra;

function push(heap: Entry[], entry: Entry): void {
  let place = heap.length;
  for (; place > 0 && heap[(place - 1) >> 1][0] > entry[0]; place = (place - 1) >> 1)
    heap[place] = heap[(place - 1) >> 1];
  heap[place] = entry;
}

function pop(heap: Entry[]): Entry {
  const top = heap[0];
  const last = heap.pop() as Entry;
  let place = 0;
  for (let child = 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && heap[child + 1][0] < heap[child][0]) child++;
    if (heap[child][0] >= last[0]) break;
    heap[place] = heap[child];
    place = child;
  }
  if (heap.length > 0) heap[place] = last;
  return top;
}

/** Dijkstra as a contestant would write it. `extra` is a facing or breaks. */
function contestant({ width, height, cells, start, goals, rules }: GridMap, keyOf: KeyMaker): number {
  const { turnCost = 0, breaks = 0 } = rules;
  const heap: Entry[] = [[0, ...(start as Point), 0]];
  const costs = new Map([[keyOf(...(start as Point), 0), 0]]);
  while (heap.length > 0) {
    const [cost, x, y, extra] = pop(heap);
    if (cost > (costs.get(keyOf(x, y, extra)) as number)) continue;
    if (x === goals[0][0] && y === goals[0][1]) return cost;
    for (let way = 0; way < 4; way++) {
      const toX = x + DX[way];
      const toY = y + DY[way];
      if (toX < 0 || toY < 0 || toX >= width || toY >= height) continue;
      const isWall = cells[toY * width + toX] === WALL;
      if (isWall && (turnCost > 0 || extra === breaks)) continue;
      const next = turnCost > 0 ? way : extra + Number(isWall);
      const total = cost + 1 + turnCost * ((way ^ extra) & 1 || Math.abs(way - extra));
      if (total >= (costs.get(keyOf(toX, toY, next)) ?? Infinity)) continue;
      costs.set(keyOf(toX, toY, next), total);
      push(heap, [total, toX, toY, next]);
    }
  }
  return Infinity;
}

function timed(work: () => number) {
  const before = process.cpuUsage();
  const cost = work();
  const { user, system } = process.cpuUsage(before);
  return { cost, ms: (user + system) / 1000 };
}

/** Every array of a finished Dijkstra search, room to spare included, over the states it has reached. */
function memoryOf(map: GridMap) {
  const search = complete(prepareById(complete(compileGrid(map)), { algorithm: 'dijkstra' })).createSearch();
  search.loop.watched = false;
  search.begin(cellAt(map, map.start as Point), [cellAt(map, map.goals[0])], false);
  search.advance(Infinity);
  const states = search.loop.graph.nodeCount;
  return { states, 'bytes a state': Number((bytesOf(search) / states).toFixed(1)) };
}

export function run(): void {
  const plain = generate('scatter', { width: SIDE, height: SIDE, seed: 'bench', density: 0.2 });
  const rows = [{ turnCost: 10, facing: 'R' }, { breaks: 3 }].map((rules) => {
    const map = { ...plain, rules: { ...plain.rules, ...rules } } as GridMap;
    const meiro = (algorithm) => () => createSolver(map, { algorithm }).cost();
    const works = [() => contestant(map, numberKey), meiro('dijkstra'), meiro('auto')];
    const rounds = Array.from({ length: ROUNDS }, () => works.map(timed));
    const withText = timed(() => contestant(map, textKey));
    if (new Set([withText, ...rounds.flat()].map(({ cost }) => cost)).size !== 1)
      throw new Error('The answers differ.');
    const [theirs, dijkstra, auto] = works.map((_, at) => Math.min(...rounds.map((round) => round[at].ms)));
    const speedUps = (ms: number) => [withText.ms, theirs].map((other) => (other / ms).toFixed(1)).join(' / ');
    const times = {
      'dijkstra ms': Math.round(dijkstra),
      dijkstra: speedUps(dijkstra),
      auto: speedUps(auto),
      target: 5,
    };
    return { rules: JSON.stringify(rules), ...times, ...memoryOf(map) };
  });
  console.log(`Speed-up over a binary heap and a Map keyed by text / by numbers, at ${SIDE}², by processor time`);
  console.table(rows);
}

const DIJKSTRA = `function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const best = new Map([[problem.start, 0]]);
  const done = new Set();
  const queue = new PriorityQueue();
  const pathTo = (goal) => {
    const path = [];
    for (let state = goal; state !== null; state = parent.get(state)) path.push(state);
    return path.reverse();
  };
  queue.push(problem.start, 0);
  while (queue.size > 0) {
    const current = queue.pop();
    if (problem.isGoal(current)) return pathTo(current);
    if (done.has(current)) continue;
    done.add(current);
    for (const { state, cost } of problem.next(current)) {
      const total = best.get(current) + cost;
      if (best.get(state) <= total) continue;
      best.set(state, total);
      parent.set(state, current);
      queue.push(state, total);
    }
  }
  return null;
}`;

function changed(...pairs) {
  return pairs.reduce((source, [before, after]) => {
    if (!source.includes(before)) throw new Error(`No ${before}`);
    return source.replace(before, after);
  }, DIJKSTRA);
}

const PUSH = 'queue.push(state, total)';
const KEEPS_FIRST = ['best.get(state) <= total', 'best.has(state)'];
const inArray = (take) => [
  'new PriorityQueue()',
  `{ items: [], get size() { return this.items.length; }, push(state, key) { this.items.push([key, state]); },
    pop() { return ${take}[1]; } }`,
];

export const RIGHT = {
  'Dijkstra, oldest of a tie first': DIJKSTRA,
  'Dijkstra, newest of a tie first': changed(inArray('this.items.sort((a, b) => b[0] - a[0]).pop()')),
  'A*, with its neighbours reversed': changed(
    [PUSH, 'queue.push(state, total + problem.estimate(state))'],
    ['problem.next(current)', 'problem.next(current).reverse()'],
  ),
};

export const WRONG = {
  'breadth-first on weights': changed(inArray('this.items.shift()'), KEEPS_FIRST),
  'a stack for a queue': changed(inArray('this.items.pop()'), KEEPS_FIRST),
  'a heap that gives the largest': changed([PUSH, 'queue.push(state, -total)'], KEEPS_FIRST),
  'costs sorted as text': changed(inArray('this.items.sort().shift()')),
  'queued by the step, not the total': changed([PUSH, 'queue.push(state, cost)']),
  'queued by the estimate alone': changed([PUSH, 'queue.push(state, problem.estimate(state))']),
  'an estimate that is too high': changed([PUSH, 'queue.push(state, total + 3 * problem.estimate(state))']),
  'the estimate added to the cost so far': changed(['+ cost;', '+ cost + problem.estimate(state);']),
  'A* that never lowers a cost': changed([PUSH, 'queue.push(state, total + problem.estimate(state))'], KEEPS_FIRST),
  'the parent set before the cost is compared': changed([
    'const total =',
    'if (!done.has(state)) parent.set(state, current);\n      const total =',
  ]),
  'an infinity that is too small': changed(['best.get(state) <= total', '(best.get(state) ?? 99) <= total']),
  'no thought for a map with no path': changed(['queue.size > 0', 'true']),
  'state 0 taken for no state': changed(['state !== null', 'state']),
  'a path that is not reversed': changed(['path.reverse()', 'path']),
  'nothing remembered': changed(
    ['if (done.has(current)) continue;', ''],
    [
      'if (best.get(state) <= total) continue;',
      'if (best.get(state) <= total) { queue.push(state, total + 99); continue; }',
    ],
  ),
};

/** A whole program round a search, as a contestant would write it: it reads rows under a size, and prints the cost. */
export function asProgram(search) {
  return `class PriorityQueue {
  items = [];
  get size() { return this.items.length; }
  push(state, key) { this.items.push([key, state]); }
  pop() { return this.items.sort((a, b) => a[0] - b[0]).shift()[1]; }
}
${search}
const [size, ...rows] = require('node:fs').readFileSync(0, 'utf8').trim().split('\\n');
const width = Number(size.split(' ')[1]);
const cells = rows.join('');
const point = (state) => [state % width, Math.floor(state / width)];
const weight = (state) => Number(cells[state]) || 1;
const [goalX, goalY] = point(cells.indexOf('G'));
const path = search({
  start: cells.indexOf('S'),
  isGoal: (state) => cells[state] === 'G',
  estimate: (state) => Math.abs(point(state)[0] - goalX) + Math.abs(point(state)[1] - goalY),
  next: (state) => [[1, 0], [0, 1], [-1, 0], [0, -1]]
    .filter(([x, y]) => (rows[point(state)[1] + y]?.[point(state)[0] + x] ?? '#') !== '#')
    .map(([x, y]) => ({ state: state + y * width + x, cost: weight(state + y * width + x) })),
});
console.log(path ? path.slice(1).reduce((sum, state) => sum + weight(state), 0) : -1);
`;
}

export const SAMPLE = '4 5\nS.9..\n.#9#2\n.35..\n...#G\n';

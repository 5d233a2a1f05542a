import fc from 'fast-check';

// The rules as the manual states them, written without any of the product's code.

const WALL = 65535;
const HEADINGS = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] };

const tileAt = (map, x, y) => map.tiles?.find(({ at }) => at[0] === x && at[1] === y);
const inside = (map, x, y) => x >= 0 && y >= 0 && x < map.width && y < map.height;

function ground(map, x, y) {
  const covered = [];
  for (let i = 0; i < (map.rules.unitSize ?? 1); i++) {
    for (let j = 0; j < (map.rules.unitSize ?? 1); j++) {
      covered.push(inside(map, x + i, y + j) ? map.cells[(y + j) * map.width + x + i] : WALL);
    }
  }
  return Math.max(...covered);
}

function standing(map, before, x, y, changes) {
  const tile = tileAt(map, x, y);
  const keys = tile?.kind === 'key' ? [...new Set([...before.keys, tile.label])].sort() : before.keys;
  const left = before.left.filter((goal) => goal !== `${x},${y}`);
  return { ...before, x, y, keys, left: map.rules.visit === 'all' ? left : before.left, ...changes };
}

export function referenceStart(map) {
  const [x, y] = map.start;
  const heading = map.rules.turnCost ? HEADINGS[map.rules.facing] : undefined;
  const blank = { x, y, heading, keys: [], broken: 0, left: map.goals.map(String) };
  return { walker: standing(map, blank, x, y, {}), cost: map.rules.countStart ? ground(map, x, y) : 0 };
}

export function referenceDone(map, { x, y, left }) {
  return map.goals.map(String).includes(`${x},${y}`) && (map.rules.visit !== 'all' || left.length === 0);
}

function movesOf(map, walker) {
  const { moves, diagonal, turnCost = 0, breaks = 0 } = map.rules;
  const { x, y, heading } = walker;
  const here = tileAt(map, x, y);
  const shut = (sideX, sideY) => ground(map, sideX, sideY) === WALL || tileAt(map, sideX, sideY)?.kind === 'door';
  const steps = [];
  for (let dx = -2; dx <= 2; dx++) {
    for (let dy = -2; dy <= 2; dy++) {
      const square = dx * dx + dy * dy;
      if (moves === 'knight' ? square !== 5 : square !== 1 && (square !== 2 || moves === '4')) continue;
      if (!inside(map, x + dx, y + dy)) continue;
      if (here?.kind === 'arrow' && String(HEADINGS[here.to]) !== String([dx, dy])) continue;
      if (square === 2 && +shut(x + dx, y) + +shut(x, y + dy) > ['8', '8-cut', '8-squeeze'].indexOf(moves)) continue;
      const there = tileAt(map, x + dx, y + dy);
      if (there?.kind === 'door' && !walker.keys.includes(there.label)) continue;
      const weight = ground(map, x + dx, y + dy);
      const broken = walker.broken + (weight === WALL ? 1 : 0);
      if (broken > breaks) continue;
      const turning = heading ? turnCost * (1 - heading[0] * dx - heading[1] * dy) : 0;
      steps.push({
        walker: standing(map, walker, x + dx, y + dy, { broken, heading: turnCost ? [dx, dy] : undefined }),
        cost: (weight === WALL ? 1 : weight) * (square === 2 && diagonal !== 'same' ? Math.SQRT2 : 1) + turning,
      });
    }
  }
  return steps;
}

export function referenceSteps(map, walker) {
  const here = tileAt(map, walker.x, walker.y);
  const isPartner = (tile) =>
    here?.kind === 'portal' && tile !== here && tile.kind === 'portal' && tile.label === here.label;
  const jumps = (map.tiles ?? [])
    .filter(isPartner)
    .map(({ at: [x, y] }) => ({ walker: standing(map, walker, x, y, {}), cost: ground(map, x, y) }));
  return [...movesOf(map, walker), ...jumps];
}

/** A cheapest path and its cost, or null. */
export function referenceBest(map) {
  const open = [{ ...referenceStart(map), before: null }];
  const closed = new Set();
  while (open.length > 0) {
    const node = open.sort((a, b) => b.cost - a.cost).pop();
    const key = JSON.stringify(node.walker);
    if (closed.has(key)) continue;
    closed.add(key);
    if (referenceDone(map, node.walker)) {
      const path = [];
      for (let at = node; at; at = at.before) path.unshift([at.walker.x, at.walker.y]);
      return { cost: node.cost, path };
    }
    for (const { walker, cost } of referenceSteps(map, node.walker))
      open.push({ walker, cost: node.cost + cost, before: node });
  }
  return null;
}

export const referenceCost = (map) => referenceBest(map)?.cost ?? Infinity;

/** The least that a walk along these points can cost: Infinity if it is illegal or does not finish. */
export function referencePathCost(map, path) {
  let ways = String(path[0]) === String(map.start) ? [referenceStart(map)] : [];
  for (const [x, y] of path.slice(1)) {
    ways = ways.flatMap((way) =>
      referenceSteps(map, way.walker)
        .filter(({ walker }) => walker.x === x && walker.y === y)
        .map(({ walker, cost }) => ({ walker, cost: way.cost + cost })),
    );
  }
  return Math.min(...ways.filter(({ walker }) => referenceDone(map, walker)).map(({ cost }) => cost));
}

const anyFace = fc.oneof(
  fc.constantFrom('R', 'D', 'L', 'U').map((to) => ({ kind: 'arrow', to })),
  fc.constantFrom('p', 'p', '渦').map((label) => ({ kind: 'portal', label })),
  fc.tuple(fc.constantFrom('key', 'door'), fc.constantFrom('a', 'b')).map(([kind, label]) => ({ kind, label })),
);

const anyRules = fc.record(
  {
    moves: fc.constantFrom('4', '4', '4', '4', '8', '8-cut', '8-squeeze', 'knight'),
    countStart: fc.boolean(),
    diagonal: fc.constantFrom(undefined, 'same'),
    turnCost: fc.constantFrom(undefined, 1, 7),
    facing: fc.constantFrom(undefined, undefined, 'R', 'D', 'L', 'U'),
    breaks: fc.constantFrom(undefined, undefined, 1, 2),
    visit: fc.constantFrom(undefined, 'all'),
    unitSize: fc.constantFrom(undefined, undefined, undefined, undefined, 2),
  },
  { noNullPrototype: true },
);

/** Small maps with any mixture of tiles and rules that is not refused. The start and goals stand where the walker fits. */
export const anyRuledMap = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 5 }), anyRules)
  .chain(([width, height, given]) => {
    const size = given.unitSize ?? 1;
    const point = fc.tuple(fc.nat(width - size), fc.nat(height - size));
    const weights = fc.array(fc.constantFrom(1, 1, 1, 0, 3, WALL, WALL), {
      minLength: width * height,
      maxLength: width * height,
    });
    const placed = fc.uniqueArray(fc.tuple(point, anyFace), { maxLength: 7, selector: ([at]) => String(at) });
    const goalList = fc.uniqueArray(point, { minLength: 1, maxLength: 3, selector: String });
    return fc.tuple(weights, point, goalList, placed).map(([values, start, goals, faces]) => {
      const allowed = {
        ...given,
        ...(given.moves !== '4' && { turnCost: undefined }),
        ...(size > 1 && { breaks: undefined }),
      };
      const rules = JSON.parse(JSON.stringify(allowed));
      const tiles = faces
        .map(([at, face]) => ({ at, ...face }))
        .filter(({ kind }) => size === 1 && (kind !== 'arrow' || rules.moves !== 'knight'));
      const cells = Uint16Array.from(values);
      for (const [x, y] of [start, ...goals, ...tiles.map(({ at }) => at)]) {
        for (let i = 0; i < size * size; i++) {
          const cell = (y + Math.floor(i / size)) * width + x + (i % size);
          if (cells[cell] === WALL) cells[cell] = 1;
        }
      }
      return { width, height, cells, start, goals, rules, ...(tiles.length > 0 && { tiles }) };
    });
  });

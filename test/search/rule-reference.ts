import { createMap, pointOf, WALL } from '../../src/grid/map.ts';
import { openPoint } from './fixtures.ts';

const STRAIGHT = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] };

/** A small map with a random mixture of tiles and rules that can be searched. */
export function ruledMap(dice, side = 6) {
  const map = createMap(1 + dice.below(side), 2 + dice.below(side));
  const weights = dice.pick([[1], [1], [3], [0, 1], [1, 2, 9], [2, 5]]);
  const density = dice.pick([0, 0.15, 0.35]);
  for (const cell of map.cells.keys()) map.cells[cell] = dice.random() < density ? WALL : dice.pick(weights);
  map.cells[0] = weights[0];
  const moves = dice.pick(['4', '4', '4', '8', '8-cut', '8-squeeze', 'knight']);
  const sometimes = (rules, odds = 4) => (dice.below(odds) === 0 ? rules : {});
  const large = dice.below(8) === 0;
  map.rules = {
    moves,
    countStart: dice.below(2) === 0,
    ...sometimes({ diagonal: 'same' }),
    ...(moves === '4' && sometimes({ turnCost: dice.pick([1, 7]) }, 2)),
    ...sometimes({ facing: dice.pick([...'RDLU']) }),
    ...sometimes({ visit: 'all' }),
    ...(large ? { unitSize: 2 + dice.below(2) } : sometimes({ breaks: 1 + dice.below(2) })),
  };
  const kinds = [['arrow'], ['portal'], ['key', 'door']].filter(() => !large && dice.below(2) === 0).flat();
  map.tiles = [...map.cells.keys()].flatMap((cell) => {
    const kind = dice.pick(kinds);
    if (!kind || map.cells[cell] === WALL || dice.below(4) > 0 || (kind === 'arrow' && moves === 'knight')) return [];
    const face = kind === 'arrow' ? { to: dice.pick([...'RDLU']) } : { label: dice.pick([...'ab']) };
    return { at: pointOf(map, cell), kind, ...face };
  });
  map.start = openPoint(dice, map);
  map.goals = Array.from({ length: dice.pick([1, 1, 2, 4]) }, () => openPoint(dice, map));
  return map;
}

/** The rules once more, from their description alone, with walkers as plain objects. */
export function referenceOf(map) {
  const { moves, countStart, diagonal, turnCost = 0, facing, breaks = 0, visit, unitSize = 1 } = map.rules;
  const tileAt = (x, y) => map.tiles?.find(({ at }) => at[0] === x && at[1] === y);
  const goals = [...new Set(map.goals.map(String))];
  const weightAt = (x, y) => {
    if (x < 0 || y < 0 || x + unitSize > map.width || y + unitSize > map.height) return undefined;
    const covered = Array.from(
      { length: unitSize ** 2 },
      (_, at) => (y + Math.floor(at / unitSize)) * map.width + x + (at % unitSize),
    );
    return Math.max(...covered.map((cell) => map.cells[cell]));
  };
  const fits = ([x, y]) => (weightAt(x, y) ?? WALL) !== WALL;
  const adding = (list, item) => (item ? [...new Set([...list, item])].sort() : list);
  const arriving = (walker, x, y) => ({
    ...walker,
    x,
    y,
    keys: adding(walker.keys, tileAt(x, y)?.kind === 'key' && tileAt(x, y).label),
    seen: adding(walker.seen, visit === 'all' && goals.find((goal) => goal === `${x},${y}`)),
  });
  const start = arriving({ way: (turnCost && STRAIGHT[facing]) || null, keys: [], seen: [], broken: 0 }, ...map.start);
  const startCost = countStart ? weightAt(...map.start) : 0;
  const isDone = ({ x, y, seen }) => goals.includes(`${x},${y}`) && (visit !== 'all' || seen.length === goals.length);

  function* stepsFrom(walker) {
    const { x, y, way } = walker;
    const here = tileAt(x, y);
    for (let offset = 0; offset < 25; offset++) {
      const [dx, dy] = [(offset % 5) - 2, Math.floor(offset / 5) - 2];
      const squared = dx * dx + dy * dy;
      if (!(moves === 'knight' ? [5] : moves === '4' ? [1] : [1, 2]).includes(squared)) continue;
      if (here?.kind === 'arrow' && `${STRAIGHT[here.to]}` !== `${dx},${dy}`) continue;
      const [weight, there] = [weightAt(x + dx, y + dy), tileAt(x + dx, y + dy)];
      if (weight === undefined || (weight === WALL && walker.broken === breaks)) continue;
      if (there?.kind === 'door' && !walker.keys.includes(there.label)) continue;
      const open = [
        [x + dx, y],
        [x, y + dy],
      ].filter((side) => fits(side) && tileAt(...side)?.kind !== 'door');
      if (squared === 2 && open.length < { 8: 2, '8-cut': 1, '8-squeeze': 0 }[moves]) continue;
      const length = squared === 2 && diagonal !== 'same' ? Math.SQRT2 : 1;
      const turning = way ? turnCost * (1 - way[0] * dx - way[1] * dy) : 0;
      const moved = { ...walker, way: turnCost ? [dx, dy] : null, broken: walker.broken + +(weight === WALL) };
      yield [arriving(moved, x + dx, y + dy), (weight === WALL ? 1 : weight) * length + turning];
    }
    for (const tile of here?.kind === 'portal' ? map.tiles : []) {
      if (tile !== here && tile.kind === 'portal' && tile.label === here.label)
        yield [arriving(walker, ...tile.at), weightAt(...tile.at)];
    }
  }

  /** Every walker that can be reached, with its lowest cost, or its fewest steps. */
  function reached(bySteps = false) {
    const known = new Map([[JSON.stringify(start), { walker: start, cost: bySteps ? 0 : startCost }]]);
    for (const queue = [...known.values()]; queue.length > 0; ) {
      const { walker, cost } = queue.shift();
      for (const [next, step] of stepsFrom(walker)) {
        const [key, entry] = [JSON.stringify(next), { walker: next, cost: cost + (bySteps ? 1 : step) }];
        if (entry.cost >= (known.get(key)?.cost ?? Infinity) - 1e-9) continue;
        known.set(key, entry);
        queue.push(entry);
      }
    }
    return [...known.values()];
  }

  /** The cost of each way to walk a path to its end. A step between neighbouring portals has two readings. */
  function costsOf(path) {
    let ways = `${path[0]}` === `${map.start}` ? [[start, startCost]] : [];
    for (const [x, y] of path.slice(1)) {
      const onward = ways.flatMap(([walker, cost]) =>
        [...stepsFrom(walker)]
          .filter(([next]) => next.x === x && next.y === y)
          .map(([next, step]) => [next, cost + step]),
      );
      ways = [...new Map(onward.map((way) => [JSON.stringify(way), way])).values()];
    }
    return ways.filter(([walker]) => isDone(walker)).map(([, cost]) => cost);
  }

  const least = (entries) => Math.min(...entries.filter(({ walker }) => isDone(walker)).map(({ cost }) => cost));
  return { endsFit: [map.start, ...map.goals].every(fits), reached, least, costsOf };
}

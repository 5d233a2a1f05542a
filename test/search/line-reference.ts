import { WALL } from '../../src/grid/map.ts';

/** The cells whose squares a line between two middles enters, and those it only touches, by plain geometry. */
export function cellsMet([x0, y0], [x1, y1]) {
  const [entered, touched] = [[], []];
  for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
    for (let x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
      const sides = [-0.5, 0.5].flatMap((dx) =>
        [-0.5, 0.5].map((dy) => (x1 - x0) * (y + dy - y0) - (y1 - y0) * (x + dx - x0)),
      );
      if (Math.min(...sides) < 0 && Math.max(...sides) > 0) entered.push([x, y]);
      else if (sides.includes(0)) touched.push([x, y]);
    }
  }
  return { entered: entered.filter(([x, y]) => x !== x0 || y !== y0), touched };
}

/** The weight that a unit pays at a point. */
export function weightUnder(map, [x, y]) {
  const { unitSize = 1 } = map.rules;
  if (x + unitSize > map.width || y + unitSize > map.height) return WALL;
  const rows = Array.from({ length: unitSize }, (_, row) => (y + row) * map.width + x);
  return Math.max(...rows.flatMap((first) => [...map.cells.subarray(first, first + unitSize)]));
}

/** The cost of a path of straight lines on a map of one weight, or NaN if one so much as touches a wall. */
export function costOfLines(map, path) {
  let cost = map.rules.countStart ? weightUnder(map, path[0]) : 0;
  for (let place = 1; place < path.length; place++) {
    const [from, to] = [path[place - 1], path[place]];
    const { entered, touched } = cellsMet(from, to);
    if ([...entered, ...touched].some((point) => weightUnder(map, point) === WALL)) return Number.NaN;
    cost += weightUnder(map, to) * Math.hypot(to[0] - from[0], to[1] - from[1]);
  }
  return cost;
}

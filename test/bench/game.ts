import { createRequire } from 'node:module';
import { createSolver, generate, WALL } from 'meiro';
import { diceOf, openPoint } from '../search/fixtures.ts';

const require = createRequire(import.meta.url);
const PF = require('pathfinding');
const EasyStar = require('easystarjs');

const rounded = (value) => Number(value.toPrecision(3));
const scatter = (side) => generate('scatter', { width: side, height: side, seed: 'bench', density: 0.2 });
const rowsOf = ({ width, height, cells }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => +(cell === WALL)),
  );

/** Microseconds of processor time for each call of each job: the best of several turns, taken in rotation. */
function timed(jobs, turns = 7) {
  const best = Object.fromEntries(Object.keys(jobs).map((name) => [name, Infinity]));
  for (let turn = 0; turn < turns; turn++) {
    for (const [name, [calls, job]] of Object.entries(jobs)) {
      const before = process.cpuUsage();
      for (let call = 0; call < calls; call++) job(call);
      const { user, system } = process.cpuUsage(before);
      best[name] = Math.min(best[name], (user + system) / calls);
    }
  }
  return best;
}

/** Each library with `set(point, isWall)` and `path(start, goal)`. */
function peersOn(map, moves) {
  const grid = new PF.Grid(rowsOf(map));
  const diagonalMovement = PF.DiagonalMovement[moves === 4 ? 'Never' : 'OnlyWhenNoObstacles'];
  const finder = new PF.AStarFinder({ diagonalMovement });
  const rows = rowsOf(map);
  const star = new EasyStar.js();
  star.setGrid(rows);
  star.setAcceptableTiles([0]);
  star.enableSync();
  if (moves === 8) star.enableDiagonals();
  star.disableCornerCutting();
  return {
    // A search spoils its grid, so its manual has each run on a clone.
    pathfinding: {
      set: ([x, y], isWall) => grid.setWalkableAt(x, y, !isWall),
      path: (start, goal) => finder.findPath(...start, ...goal, grid.clone()),
    },
    easystarjs: {
      set([x, y], isWall) {
        rows[y][x] = +isWall;
      },
      path(start, goal) {
        let found = null;
        star.findPath(...start, ...goal, (path) => (found = path));
        star.calculate();
        return found;
      },
    },
  };
}

function bySize() {
  const jobs = {};
  for (const side of [64, 4096]) {
    const map = scatter(side);
    const dice = diceOf('edits');
    const near = () => [side / 2 - 30 + dice.below(60), side / 2 - 30 + dice.below(60)];
    const doors = Array.from({ length: 1024 }, near);
    const anywhere = Array.from({ length: 1 << 16 }, () => [dice.below(side), dice.below(side)]);
    const starts = doors.filter(([x, y]) => map.cells[y * side + x] !== WALL);
    const [edited, scattered, repaired, reaching] = Array.from({ length: 4 }, () => createSolver(map));
    let edits = 0;
    const toggle = (solver, points) =>
      solver.set(points[edits % points.length], (edits++ / points.length) & 1 ? 1 : WALL);
    const spot = [0, 0];
    repaired.set(spot, 1);
    jobs[`set ${side}`] = [1 << 17, () => toggle(edited, doors)];
    jobs[`set, all over the map ${side}`] = [1 << 17, () => toggle(scattered, anywhere)];
    jobs[`set, and the query that works it in ${side}`] = [
      1 << 15,
      () => toggle(repaired, doors) ?? repaired.cost(spot, spot),
    ];
    jobs[`reach, budget 12 ${side}`] = [1000, (call) => reaching.reach(starts[call % starts.length], 12)];
  }
  const times = timed(jobs);
  const names = Object.keys(jobs).flatMap((name) => (name.endsWith(' 64') ? [name.slice(0, -3)] : []));
  const rowOf = (small, large) => ({
    'µs at 64²': rounded(small),
    'µs at 4096²': rounded(large),
    ratio: rounded(large / small),
  });
  console.log('By the size of the map (target: within 2×)');
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(times[`${name} 64`], times[`${name} 4096`])])));
}

function compared({ pathfinding, easystarjs, ...own }, suffix) {
  const peers = { 'pathfinding µs': rounded(pathfinding), 'easystarjs µs': rounded(easystarjs) };
  const lead = (time) => rounded(Math.min(pathfinding, easystarjs) / time);
  return Object.entries(own).map(([name, time]) => [
    `${name}, ${suffix}`,
    { µs: rounded(time), ...peers, '× the faster': lead(time) },
  ]);
}

/** Journeys of 20 steps, each with a door half way that leaves a way round when it is shut. */
function journeysOn(map, moves) {
  const dice = diceOf('doors');
  const solver = createSolver(map, { moves, algorithm: 'astar' });
  const journeys = [];
  while (journeys.length < 100) {
    const { found, path } = solver.solve(openPoint(dice, map), openPoint(dice, map));
    if (!found || path.length <= 20) continue;
    const [start, door, goal] = [path[0], path[10], path[20]];
    solver.set(door, WALL);
    if (solver.cost(start, goal) < 40) journeys.push({ start, door, goal });
    solver.set(door, 1);
  }
  return journeys;
}

function doors(map, moves) {
  const journeys = journeysOn(map, moves);
  const job = (library) => (call) => {
    const { start, door, goal } = journeys[(call >> 1) % journeys.length];
    library.set(door, call % 2 === 0);
    if (!library.path(start, goal)?.length) throw new Error('A library found no path.');
  };
  const meiro = (algorithm) => {
    const solver = createSolver(map, { moves, algorithm });
    return {
      set: (door, isWall) => solver.set(door, isWall ? WALL : 1),
      path: (start, goal) => solver.solve(start, goal).path,
    };
  };
  const peers = peersOn(map, moves);
  const jobs = {
    auto: [10_000, job(meiro('auto'))],
    astar: [10_000, job(meiro('astar'))],
    pathfinding: [2, job(peers.pathfinding)],
    easystarjs: [1000, job(peers.easystarjs)],
  };
  return compared(timed(jobs), `${moves} moves`);
}

/** The peers are timed on a tenth of the units, and their time multiplied. */
function crowd(map, moves) {
  const dice = diceOf('crowd');
  const solver = createSolver(map, { moves });
  const [goal] = map.goals;
  const field = solver.field(goal);
  const units = Array.from({ length: 400 }, () => openPoint(dice, map))
    .filter((unit) => field.next(unit))
    .slice(0, 200);
  if (units.length < 200) throw new Error('Too few units have a way to the goal.');
  const everyPath = () => {
    const fresh = solver.field(goal);
    // As for the peers, each path is made whole and then let go.
    return units.map((unit) => {
      const path = [];
      for (let at = unit; at; at = fresh.next(at)) path.push(at);
      return path.length;
    });
  };
  const peerJobs = Object.entries(peersOn(map, moves)).map(([name, peer]) => [
    name,
    [20, (call) => peer.path(units[call], goal)],
  ]);
  const { field: own, pathfinding, easystarjs } = timed({ field: [10, everyPath], ...Object.fromEntries(peerJobs) }, 3);
  return compared({ field: own, pathfinding: 200 * pathfinding, easystarjs: 200 * easystarjs }, `${moves} moves`);
}

export function run() {
  const map = scatter(512);
  bySize();
  console.log('Toggle a door, then a query of 20 steps, 512² (target: 10×)');
  console.table(Object.fromEntries([4, 8].flatMap((moves) => doors(map, moves))));
  console.log('The whole paths of 200 units to one goal, 512² (target: 100×)');
  console.table(Object.fromEntries([4, 8].flatMap((moves) => crowd(map, moves))));
}

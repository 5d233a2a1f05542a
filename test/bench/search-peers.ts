import { createRequire } from 'node:module';
import { type GridMap, type Point, WALL } from '../../src/grid/map.ts';
import { isLegalStep, stepCost } from '../search/reference.ts';

const require = createRequire(import.meta.url);

/** One library, set up on one map. Only `ask` is timed. */
export interface Contender {
  before?(): void;
  ask(start: Point, goal: Point): unknown;
  /** Turns what `ask` returned into a path from the start, or a cost if that is all it gives. */
  read(answer: unknown, start: Point): Point[] | number;
}

/** Null if the map is too large for it to set up in reasonable time. */
export type Peer = (map: GridMap) => Contender | null;

function table<T>(outer: number, inner: number, value: (outer: number, inner: number) => T): T[][] {
  return Array.from({ length: outer }, (_, a) => Array.from({ length: inner }, (_, b) => value(a, b)));
}

const weightAt = (map: GridMap, x: number, y: number) => map.cells[y * map.width + x];

function pointsOf(nodes: unknown): Point[] {
  return (nodes as { x: number; y: number }[]).map(({ x, y }) => [x, y]);
}

export function pathfinding(finderName: string): Peer {
  const PF = require('pathfinding');
  return (map) => {
    const pristine = new PF.Grid(table(map.height, map.width, (y, x) => Number(weightAt(map, x, y) === WALL)));
    const straight = map.rules.moves === '4';
    const finder = new PF[finderName]({
      diagonalMovement: straight ? PF.DiagonalMovement.Never : PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: straight ? PF.Heuristic.manhattan : PF.Heuristic.octile,
    });
    let grid: unknown;
    return {
      before() {
        grid = pristine.clone();
      },
      ask: (start, goal) => finder.findPath(...start, ...goal, grid),
      read: (path) => path as Point[],
    };
  };
}

export const easystar: Peer = (map) => {
  const finder = new (require('easystarjs').js)();
  const weights = [...new Set(map.cells)].filter((weight) => weight !== WALL);
  finder.setGrid(table(map.height, map.width, (y, x) => weightAt(map, x, y)));
  finder.setAcceptableTiles(weights);
  for (const weight of weights) finder.setTileCost(weight, weight);
  finder.enableSync();
  return {
    ask(start, goal) {
      let found: unknown;
      finder.findPath(...start, ...goal, (path: unknown) => {
        found = path;
      });
      finder.calculate();
      return found;
    },
    read: (path) => pointsOf(path ?? []),
  };
};

export const javascriptAstar: Peer = (map) => {
  const { astar, Graph } = require('javascript-astar');
  const graph = new Graph(table(map.width, map.height, (x, y) => weightAt(map, x, y) % WALL));
  let lastStart: unknown;
  return {
    // It leaves the start of one search closed for the next.
    before: () => lastStart && astar.cleanNode(lastStart),
    ask([x, y], [goalX, goalY]) {
      lastStart = graph.grid[x][y];
      return astar.search(graph, lastStart, graph.grid[goalX][goalY]);
    },
    read: (path, start) => [start, ...pointsOf(path)],
  };
};

/** Past this many cells its graph of objects takes gigabytes. */
const NGRAPH_MOST_CELLS = 512 * 512;

export const ngraph: Peer = (map) => {
  if (map.cells.length > NGRAPH_MOST_CELLS) return null;
  const createGraph = require('ngraph.graph');
  const graph = (createGraph.default ?? createGraph)();
  const { width, height, rules } = map;
  const straight = rules.moves === '4';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (weightAt(map, x, y) === WALL) continue;
      graph.addNode(y * width + x, { x, y });
      // Each link is added once, from its later end, and walked both ways.
      for (const to of [
        [x - 1, y],
        [x - 1, y - 1],
        [x, y - 1],
        [x + 1, y - 1],
      ] as Point[]) {
        if (!isLegalStep(map, rules.moves, [x, y], to)) continue;
        graph.addLink(y * width + x, to[1] * width + to[0], [stepCost(map, [x, y], to), stepCost(map, to, [x, y])]);
      }
    }
  }
  type Node = { id: number; data: { x: number; y: number } };
  const finder = require('ngraph.path').aStar(graph, {
    // It passes the node being entered first.
    distance: (entered: Node, _: Node, link: { toId: number; data: number[] }) =>
      link.data[entered.id === link.toId ? 0 : 1],
    heuristic({ data: a }: Node, { data: b }: Node) {
      const across = Math.abs(a.x - b.x);
      const down = Math.abs(a.y - b.y);
      return across + down - (straight ? 0 : (2 - Math.SQRT2) * Math.min(across, down));
    },
  });
  return {
    ask: ([x, y], [goalX, goalY]) => finder.find(y * width + x, goalY * width + goalX),
    read: (path) => pointsOf((path as Node[]).map((node) => node.data)).reverse(),
  };
};

export const l1PathFinder: Peer = (map) => {
  const walls = new Uint8Array(map.cells.length);
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = Number(map.cells[cell] === WALL);
  const planner = require('l1-path-finder')(require('ndarray')(walls, [map.height, map.width]));
  return { ask: ([x, y], [goalX, goalY]) => planner.search(y, x, goalY, goalX), read: (cost) => cost as number };
};

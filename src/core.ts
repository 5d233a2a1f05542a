export { MeiroError } from './base/error.ts';
export { fromRows } from './grid/from-rows.ts';
export { createMap, type GridMap, type Moves, type Point, type Rules, type Tile, WALL } from './grid/map.ts';
export { astar } from './search/algorithms/astar.ts';
export { auto } from './search/algorithms/auto.ts';
export { bfs } from './search/algorithms/bfs.ts';
export { bidirectionalAstar } from './search/algorithms/bidirectional-astar.ts';
export { bidirectionalBfs } from './search/algorithms/bidirectional-bfs.ts';
export { dfs } from './search/algorithms/dfs.ts';
export { dijkstra } from './search/algorithms/dijkstra.ts';
export { greedy } from './search/algorithms/greedy.ts';
export { jps } from './search/algorithms/jps.ts';
export { prepared } from './search/algorithms/prepared.ts';
export { queueRelax } from './search/algorithms/queue-relax.ts';
export { theta } from './search/algorithms/theta.ts';
export type { Algorithm } from './search/core/algorithm.ts';
export type { Field } from './search/game/field.ts';
export {
  createLiveSolver,
  type LiveSolver,
  type LiveSolverOptions,
  type SlicedSearch,
} from './search/game/live-solver.ts';
export type { LiveResult } from './search/game/query.ts';
export type { Reached } from './search/game/reach.ts';
export { landmarks } from './search/heuristics/grid-landmarks.ts';
export { withRules } from './search/rules/with-rules.ts';
export { createSolver, type Operation, type Result, type Solver, type SolverOptions } from './search/solver.ts';

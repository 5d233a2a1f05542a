export { MeiroError } from './base/error.ts';
export { createMap, type GridMap, type Moves, type Point, type Rules, WALL } from './grid/map.ts';
export { createSolver, type Operation, type Result, type SolveOptions, type Solver } from './search/by-id.ts';

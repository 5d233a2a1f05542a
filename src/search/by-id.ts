export { prepareById } from './core/algorithm.ts';
export * from './solver.ts';

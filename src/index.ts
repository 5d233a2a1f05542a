export { MeiroError } from './base/error.ts';
export type { Message } from './base/message.ts';
export { type CheckOptions, type CheckResult, checkPath } from './check/check.ts';
export { assertFileSize, complete, documentOf, formatNumber } from './checked.ts';
export { writePng, writeSvg } from './checked-pictures.ts';
export { METRICS, mostDifferent, runTrials, summarise, type Trial, type TrialSetup } from './compare/trials.ts';
export { trialsCsv } from './compare/trials-csv.ts';
export { type VerdictEntry, verdict } from './compare/verdict.ts';
export { drawPath } from './formats/draw-path.ts';
export { type Findings, type Legend, type Meaning, ReadError } from './formats/findings.ts';
export { type Inspection, inspectSource, type ReadOptions, readMap, readSource, type Source } from './formats/read.ts';
export { writeLink } from './formats/saved/link.ts';
export { readScenarios, type Scenario } from './formats/scenarios.ts';
export { writeTrace } from './formats/trace.ts';
export { lossesOf, MAP_FORMATS, type MapFormat, type WriteOptions, writeDocument, writeMap } from './formats/write.ts';
export { chooseSeed, type Difficulty } from './generate/difficulty.ts';
export { type GenerateOptions, generate } from './generate/generate.ts';
export { GENERATORS, type GeneratorId } from './generate/generators.ts';
export { MAX_PANES, type MapDocument } from './grid/document.ts';
export { fromRows } from './grid/from-rows.ts';
export {
  createMap,
  type Direction,
  type GridMap,
  MOVE_RULES,
  type Moves,
  type Point,
  type Rules,
  type Tile,
  WALL,
} from './grid/map.ts';
export { writeSheet } from './puzzles/print/sheet.ts';
export {
  createSolver,
  type Operation,
  type Result,
  type SolveOptions,
  type Solver,
  solve,
  solveLazily,
} from './search/by-id.ts';
export type { Field } from './search/game/field.ts';
export type { SlicedSearch } from './search/game/live-solver.ts';
export type { Reached } from './search/game/reach.ts';
export type { HeuristicId, SearchOptions } from './search/options.ts';
export { ALGORITHMS, type AlgorithmId } from './search/registry.ts';

import { complete } from '../../base/task.ts';
import type { CheckResult } from '../../check/check.ts';
import type { Trial, TrialSetup } from '../../compare/trials.ts';
import type { ReadOptions } from '../../formats/read.ts';
import type { Difficulty } from '../../generate/difficulty.ts';
import type { MapDocument, Recipe } from '../../grid/document.ts';
import type { CellGrid, GridMap, Rect, Size } from '../../grid/map.ts';
import type { WalkPuzzle } from '../../puzzles/puzzle.ts';
import type { ExampleId } from '../examples.ts';
import type { ExportInput } from './export-files.ts';
import type { MapOrder } from './make-map.ts';
import type { WalkSoFar } from './walks.ts';

type Report = (progress: number) => void;

/** Work done in a worker, on plain data. Each job loads only the code it needs. */
export const JOBS = {
  generate: async (input: MapOrder) => (await import('./make-map.ts')).makeMap(input),

  seedOfDifficulty: async ({ recipe, size, difficulty }: { recipe: Recipe; size: Size; difficulty: Difficulty }) =>
    (await import('../../generate/difficulty.ts')).seedOfDifficulty(recipe, size, difficulty),

  fillWithMaze: async ({ map, selection, seed }: { map: GridMap; selection: Rect | null; seed: string }) =>
    (await import('../../generate/fill/fill.ts')).fillWithMaze(map, selection, seed),

  example: async ({ id, name }: { id: ExampleId; name: string }) =>
    (await import('../examples.ts')).exampleDocument(id, name),

  read: async (input: { file: Blob; options: ReadOptions }) => (await import('./read-file.ts')).readFile(input),

  async readLink(fragment: string): Promise<MapDocument> {
    const [{ readLink }, { mapOf }] = await Promise.all([
      import('../../formats/saved/link.ts'),
      import('../../generate/generate.ts'),
    ]);
    return readLink(fragment, mapOf);
  },

  writeLink: async (document: MapDocument) => (await import('../../formats/saved/link.ts')).writeLink(document),

  readCells: async (text: string) => (await import('../../formats/clipboard.ts')).readCells(text),

  writeCells: async (block: CellGrid) => (await import('../../formats/clipboard.ts')).writeCells(block),

  export: async (input: ExportInput) => (await import('./export-files.ts')).exportFile(input),

  cheapestWalk: async (puzzle: WalkPuzzle) => (await import('./walks.ts')).cheapestWalk(puzzle),

  walkHint: async (walk: WalkSoFar) => (await import('./walks.ts')).walkHint(walk),

  async check({ map, answer }: { map: GridMap; answer: Blob }): Promise<CheckResult> {
    const [{ checkPath }, { assertAnswerSize }] = await Promise.all([
      import('../../check/check.ts'),
      import('../../check/limit.ts'),
    ]);
    assertAnswerSize(answer.size, map);
    return checkPath(map, new Uint8Array(await answer.arrayBuffer()));
  },

  async trials(setup: TrialSetup, report: Report): Promise<Trial[]> {
    return complete((await import('../../compare/trials.ts')).runTrials(setup), report);
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

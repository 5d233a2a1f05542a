// Functions that trust their arguments inside Meiro, with the checks that a caller in plain JavaScript needs.
import { badArgument } from './base/arguments.ts';
import * as message from './base/message.ts';
import * as tasks from './base/task.ts';
import { assertWritable } from './formats/assert-map.ts';
import * as limits from './formats/limits.ts';
import * as document from './grid/document.ts';
import type { GridMap } from './grid/map.ts';

/** Thousands are grouped, and fractions keep at most three places. */
export function formatNumber(value: number): string {
  if (typeof value !== 'number') throw badArgument('the value', 'a number', value);
  return message.formatNumber(value);
}

/** Runs a task without pausing. */
export function complete<Result>(task: tasks.Task<Result>, onProgress?: (progress: number) => void): Result {
  if (typeof task?.next !== 'function') throw badArgument('the task', 'one from runTrials', task);
  return tasks.complete(task, onProgress);
}

/** Call it with a file's size before reading the file. */
export function assertFileSize(bytes: number): void {
  if (typeof bytes !== 'number') throw badArgument('the size', 'a number of bytes', bytes);
  limits.assertFileSize(bytes);
}

/** The settings that go with a map that brought none. */
export function documentOf(map: GridMap, name = ''): document.MapDocument {
  assertWritable(map);
  if (typeof name !== 'string') throw badArgument('the name', 'text', name);
  return document.documentOf(map, name);
}

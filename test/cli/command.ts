import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const CLI = inProject('dist/node/cli.js');

/** Runs the built command among the sample files. */
export function meiro(args, input = '') {
  return spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8', cwd: inProject('test/cases') });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'meiro-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Node's arguments for running this code before the program. */
export const preloading = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

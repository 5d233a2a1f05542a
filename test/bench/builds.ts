import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** A checkout that has been built. */
export interface Build {
  readonly root: string;
  readonly library: typeof import('../../src/index.ts');
  readonly command: string;
  /** A module of its own, by its path from the checkout's root. */
  load(path: string): Promise<Record<string, never>>;
}

async function buildIn(root: string): Promise<Build> {
  const { exports, bin } = JSON.parse(readFileSync(resolve(root, 'package.json'), 'utf8'));
  const load = (path: string) => import(pathToFileURL(resolve(root, path)).href);
  return { root, library: await load(exports['.'].default), command: resolve(root, bin.meiro), load };
}

const ROOTS = [fileURLToPath(new URL('../../', import.meta.url)), process.env.MEIRO_BASELINE ?? []].flat();

/** This checkout, and then the one that `MEIRO_BASELINE` names. */
export const BUILDS = await Promise.all(ROOTS.map(buildIn));
export const IS_RACE = BUILDS.length > 1;

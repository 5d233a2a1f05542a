import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes beside the file and renames, so that a write that fails part-way leaves the file as it was. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe is written to, never replaced.
  if (old && !old.isFile()) {
    writeFileSync(file, content);
    return;
  }
  if (old) accessSync(file, constants.W_OK);
  const target = old ? realpathSync(file) : file;
  const draft = join(dirname(target), `.meiro-${crypto.randomUUID()}`);
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

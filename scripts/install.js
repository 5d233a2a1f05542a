// Installs the locked dependencies when they are missing, older than the lock file, or were chosen for another Node.
import './node-version.js';
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-for';
const runtime = `${process.versions.node} ${process.platform} ${process.arch}`;

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** An install made by hand has no stamp. It is kept if it brought the bundler's binary. */
const suitsRuntime = () =>
  existsSync(STAMP)
    ? readFileSync(STAMP, 'utf8') === runtime
    : spawnSync(process.execPath, ['--eval', 'import("vite")']).status === 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') || !suitsRuntime()) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
writeFileSync(STAMP, runtime);

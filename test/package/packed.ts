import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { inProject } from '../cli/command.ts';

/** Packs the build and installs it in a new app, `app` in the folder returned. */
export function installPacked() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'meiro-')));
  // A copy without scripts is packed, as `prepare` would rebuild under the other tests.
  const { scripts, ...manifest } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  cpSync(inProject('dist'), join(folder, 'dist'), { recursive: true });
  const archive = String(execSync('npm pack --silent', { cwd: folder })).trim();
  const app = join(folder, 'app');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  execSync(`npm install --offline --no-audit --no-fund ../${archive}`, { cwd: app });
  return folder;
}

/** Each bundles the app's `NAME.js` files into `out`, with its default settings for a browser. */
export const BUNDLERS = {
  async esbuild(app, names, out) {
    const entryPoints = names.map((name) => `${name}.js`);
    await esbuild.build({ absWorkingDir: app, entryPoints, outdir: out, bundle: true, format: 'esm', minify: true });
  },
  async vite(app, names, outDir) {
    const input = names.map((name) => join(app, `${name}.js`));
    const build = { outDir, rolldownOptions: { input, output: { entryFileNames: '[name].js' } } };
    await vite.build({ root: app, base: './', configFile: false, logLevel: 'error', build });
  },
};

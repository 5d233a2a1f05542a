import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, inProject, preloading, scratchFolder } from '../cli/command.ts';

const asNode = (version) => preloading(`Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
const run = (script, version, options) =>
  spawnSync(process.execPath, [...asNode(version), inProject(script)], { encoding: 'utf8', ...options });

test('a build leaves the command executable', () => {
  expect(() => accessSync(CLI, constants.X_OK)).not.toThrow();
});

test.each(['18.20.0', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])('Node %s is refused in plain words', (version) => {
  const { status, stderr } = run('scripts/install.js', version, { cwd: scratchFolder() });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`but this is Node ${version}. Switch Node`)]);
});

test.each(['20.19.0', '22.12.0', '24.0.0', '27.1.0'])('Node %s is accepted', (version) => {
  expect(run('scripts/node-version.js', version).status).toBe(0);
});

test('dependencies are installed again when Node changes, or when an install lacks the bundler', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho > ran', { mode: 0o755 });
  writeFileSync(join(cwd, 'npm.cmd'), '@echo.> ran');
  const installs = (version) => {
    rmSync(join(cwd, 'ran'), { force: true });
    expect(run('scripts/install.js', version, { cwd, env: { ...process.env, PATH: cwd } }).status).toBe(0);
    return existsSync(join(cwd, 'ran'));
  };
  expect(['20.19.0', '20.19.0', '22.12.0', '22.12.0'].map(installs)).toEqual([true, false, true, false]);
});

test('Firefox is found on the PATH', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'firefox'), '');
  const input = "import { findFirefox } from './scripts/find-browser.js'; process.stdout.write(findFirefox())";
  const env = { ...process.env, PATH: folder, FIREFOX_PATH: '' };
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input, env, cwd: inProject('') });
  expect(String(stdout)).toBe(join(folder, 'firefox'));
});

import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium, servePage } from '../browser/launch.ts';
import { inProject } from '../cli/command.ts';
import { BUNDLERS, installPacked } from './packed.ts';

const SOURCES = {
  'job.js': `
    import { checkPath, documentOf, generate, readMap, solve, trialsCsv, writeLink, writePng } from 'meiro';
    export function job([maze, table]) {
      const drawn = readMap(writePng(generate('prim', { width: 9, height: 9, seed: 1 })));
      const map = readMap(new TextEncoder().encode(maze));
      const { steps, path } = solve(map);
      const link = writeLink(documentOf(map, 'maze')).slice(0, 3);
      return [steps, solve(readMap(table)).cost, checkPath(map, path).ok, drawn.width, link, trialsCsv([], []).slice(0, 4)];
    }`,
  'page.js': "import { job } from './job.js'; globalThis.job = job;",
  'worker.js': "import { job } from './job.js'; onmessage = ({ data }) => postMessage(job(data));",
  'solver.js': "import { createSolver } from 'meiro'; globalThis.createSolver = createSolver;",
  'core.js': `
    import { astar, createMap, createSolver } from 'meiro/core';
    globalThis.cost = createSolver(createMap(4, 3), { algorithm: astar }).cost([0, 0], [3, 2]);`,
  'live.js': `
    import { createLiveSolver, fromRows, jps, WALL } from 'meiro/core';
    const solver = createLiveSolver(fromRows(['...', '...'], () => 1), { algorithm: jps });
    solver.set([1, 0], WALL);
    globalThis.answers = [solver.cost([0, 0], [2, 0]), solver.field([2, 0]).next([0, 0])];`,
  'types.ts': `
    import * as core from 'meiro/core';
    export const steps: number | null = core.createSolver(readMap('SG'), { algorithm: core.astar }).solve().steps;
    import { createSolver, readMap, writePng } from 'meiro';
    export const cost: number = createSolver(readMap('SG')).cost();
    export const blob = new Blob([writePng(readMap('SG'))]);`,
};
const MAPS = [readFileSync(inProject('test/cases/core/maze.txt'), 'utf8'), '5,1,9\n9,1,1\n9,9,2\n'];
const RESULTS = [34, 10, true, 9, 'v1.', 'seed'];

let folder = '';
let app = '';
let browser = null;
beforeAll(async () => {
  folder = installPacked();
  app = join(folder, 'app');
  for (const [name, source] of Object.entries(SOURCES)) writeFileSync(join(app, name), source);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const scriptsIn = (path) =>
  readdirSync(path, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(path, name), 'utf8'))
    .join('');

describe.each(Object.entries(BUNDLERS))('bundled by %s', (name, bundle) => {
  test('the library runs in a page and in a worker', async () => {
    const out = join(app, name);
    await bundle(app, ['page', 'worker'], out);
    writeFileSync(join(out, 'index.html'), '<meta charset="utf-8"><script type="module" src="page.js"></script>');
    const server = await servePage(out);
    onTestFinished(server.close);
    const page = await browser.newPage();
    await page.goto(server.address);
    expect(await page.evaluate((maps) => job(maps), MAPS)).toEqual(RESULTS);
    const inWorker = (maps) =>
      new Promise((resolve) => {
        const worker = new Worker('worker.js', { type: 'module' });
        worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message);
        worker.postMessage(maps);
      });
    expect(await page.evaluate(inWorker, MAPS)).toEqual(RESULTS);
  });

  test('meiro/core with A* alone runs, and brings no other algorithm', async () => {
    const out = join(app, `${name}-core`);
    await bundle(app, ['core'], out);
    const page = await browser.newPage();
    await page.addScriptTag({ content: scriptsIn(out) });
    expect(await page.evaluate('cost')).toBe(5);
    expect(scriptsIn(out).match(/Jump point|Depth-first|Bidirectional/g)).toBeNull();
  });

  test('meiro/core edits a map and follows a field in a page', async () => {
    const out = join(app, `${name}-live`);
    await bundle(app, ['live'], out);
    const page = await browser.newPage();
    await page.addScriptTag({ content: scriptsIn(out) });
    expect(await page.evaluate('answers')).toEqual([4, [0, 1]]);
  });

  test('createSolver brings no reader, generator or checker', async () => {
    const out = join(app, `${name}-solver`);
    await bundle(app, ['solver'], out);
    const script = scriptsIn(out);
    expect(script).toContain('peakQueue');
    expect(script.match(/TextDecoder|IHDR|movingai|backtracker|goes astray|RECORD_SEP/g)).toBeNull();
  });
});

test('the library runs in Node, and imports nothing of it', () => {
  const script = `import { job } from './job.js'; console.log(JSON.stringify(job(${JSON.stringify(MAPS)})))`;
  const output = execFileSync(process.execPath, ['--input-type=module'], { cwd: app, input: script });
  expect(JSON.parse(output)).toEqual(RESULTS);
  expect(scriptsIn(join(app, 'node_modules/meiro/dist/lib')).match(/(from|import\(?) ?"(node:|[\w@/-]+")/g)).toBeNull();
});

test('the types hold in a strict project without those of Node', () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', lib: ['es2023', 'dom'], types: [] };
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['types.ts'] }));
  const tsc = inProject('node_modules/typescript/bin/tsc');
  expect(spawnSync(process.execPath, [tsc], { cwd: app, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});

test('the installed command runs', () => {
  expect(String(execSync('npm exec --offline --no -- meiro --version', { cwd: app }))).toMatch(/^\d+\.\d+\.\d+/);
});

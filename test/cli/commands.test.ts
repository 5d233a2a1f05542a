import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/saved/link.ts';
import { generate, readMap } from '../../src/index.ts';
import { CLI, inProject, meiro, preloading, scratchFolder } from './command.ts';
import { runLine } from './shell.ts';

const sample = (name) => readFileSync(inProject(`test/cases/${name}`), 'utf8');

test('solve prints the classic maze exactly, and the time on stderr', () => {
  const { stdout, stderr, status } = meiro(['solve', '-'], sample('core/maze.txt'));
  expect([stdout, status]).toEqual([sample('core/maze.solved.txt'), 0]);
  expect(stderr).toMatch(/34 steps.* ms/);
});

test('trace prints the classic table exactly', () => {
  expect(meiro(['trace', 'core/table.csv', '--algorithm', 'queue-relax']).stdout).toBe(sample('core/table.trace.txt'));
});

test('a long path is one JSON array', () => {
  const rows = ['S', ...Array(8).fill('.')].map((first, y) =>
    y % 2 ? (y % 4 === 1 ? `${'#'.repeat(2999)}.` : `.${'#'.repeat(2999)}`) : first.padEnd(3000, '.'),
  );
  const { path, steps } = JSON.parse(meiro(['solve', '-', '--json', '--goal', '2999,8'], rows.join('\n')).stdout);
  expect([steps, path.length, path.at(-1)]).toEqual([15_003, 15_004, [2999, 8]]);
});

test('no path is a result with status 1', () => {
  const { stdout, status } = meiro(['solve', 'traps/sealed.txt', '--json']);
  expect([JSON.parse(stdout), status]).toMatchObject([{ found: false, cost: null, path: [] }, 1]);
});

test.each([
  ['solve refusals/f.csv', /f\.csv: line 2, column 3: .*-5/],
  ['solve refusals/b.txt', /no goal/],
  ['solve missing.txt', /missing\.txt: no such file/],
  ['solve core/table.csv --algorithm jps', /one weight/],
  ['solve core/maze.txt --strat 1,1', /Unknown option --strat/],
  ['solve core/maze.txt --start', /needs a value/],
  ['solve', /Usage/],
  ['slove core/maze.txt', /Unknown command/],
  ['convert core/maze.txt - --format movingai', /start and goals.*--lossy/],
])('meiro %s is refused in one line', (line, message) => {
  const { stdout, stderr, status } = meiro(line.split(' '));
  expect([stdout, status, stderr.trim().split('\n').length]).toEqual(['', 2, 1]);
  expect(stderr).toMatch(message);
});

test('a file past the limit is refused from its size', () => {
  const file = join(scratchFolder(), 'huge.txt');
  writeFileSync(file, '');
  truncateSync(file, 129 * 2 ** 20);
  expect(meiro(['solve', file]).stderr).toContain('128 MB');
});

test('an answer past the limit is refused from its size, or before its stream ends', async () => {
  const file = join(scratchFolder(), 'huge.txt');
  writeFileSync(file, '');
  truncateSync(file, 60 * 2 ** 20);
  expect(meiro(['check', 'core/maze.txt', file]).stderr).toContain('16 MB');
  const child = spawn(process.execPath, [CLI, 'check', inProject('test/cases/core/maze.txt'), '-']);
  child.stdin.on('error', () => {}).write(Buffer.alloc(17 * 2 ** 20, 'R'));
  expect((await child.stderr.toArray()).join('')).toContain('16 MB');
});

test('a seed that looks like a number stays text', () => {
  const { stdout } = meiro(['generate', 'shuffle', '--size', '6x5', '--seed', '007']);
  expect(readMap(stdout)).toEqual(generate('shuffle', { width: 6, height: 5, seed: '007' }));
});

test('convert overwrites only when forced', () => {
  const file = join(scratchFolder(), 'out.csv');
  writeFileSync(file, 'mine');
  expect([meiro(['convert', 'core/table.csv', file]).status, readFileSync(file, 'utf8')]).toEqual([2, 'mine']);
  meiro(['convert', 'core/table.csv', file, '--force']);
  expect(readFileSync(file, 'utf8')).toBe(sample('core/table.csv'));
});

test('compare ends with a verdict', () => {
  expect(meiro(['compare', 'traps/detour.txt']).stdout).toMatch(
    /bfs +10 +2 .*dijkstra +4 +4 .*2 fewer steps but costs 6 more/s,
  );
});

test('scen reports a length that does not match', () => {
  const { stdout, status } = meiro(
    ['scen', '-', '--map', 'traps/corner.txt'],
    'version 1\n0 a.map 2 2 0 0 1 1 2\n0 a.map 2 2 0 0 1 1 1.41\n',
  );
  expect([stdout, status]).toEqual([expect.stringMatching(/line 3: published 1.41, found 2\n1 of 2/), 1]);
});

test('a link holds the map', () => {
  const { hash } = new URL(meiro(['link', 'core/maze.txt']).stdout);
  expect(readLink(hash, null).map).toEqual(readMap(sample('core/maze.txt')));
});

test.each([
  ['solve core/maze.txt', 0],
  ['solve traps/sealed.txt', 1],
  ['trace core/maze.txt', 0],
  ['trace traps/sealed.txt', 1],
  ['solve missing.txt', 2],
])('a closed pipe does not change the status of meiro %s', async (line, status) => {
  for (const [closed, open] of [
    ['stdout', 'stderr'],
    ['stderr', 'stdout'],
  ]) {
    const child = spawn(process.execPath, [CLI, ...line.split(' ')], { cwd: inProject('test/cases') });
    child[closed].destroy();
    const [[code], output] = await Promise.all([once(child, 'exit'), child[open].toArray()]);
    expect([code, output.join('')]).toEqual([status, expect.not.stringContaining('EPIPE')]);
  }
});

test('a convert that fails part-way leaves the target as it was', () => {
  const folder = scratchFolder();
  const file = join(folder, 'out.csv');
  writeFileSync(file, 'mine');
  const fullDisk = preloading(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const write = fs.writeFileSync;
    fs.writeFileSync = (path, content, options) => {
      write(path, content.slice(0, 3), options);
      throw new Error('The disk is full.');
    };
    syncBuiltinESMExports();`);
  const args = [...fullDisk, CLI, 'convert', inProject('test/cases/core/table.csv'), file, '--force'];
  expect(String(spawnSync(process.execPath, args).stderr)).toContain('The disk is full.');
  expect([readFileSync(file, 'utf8'), readdirSync(folder)]).toEqual(['mine', ['out.csv']]);
});

test("solve does not pass on a title's terminal escapes", () => {
  const { stdout } = meiro(['solve', '-'], 'My first \x1bc\x07 maze\x9b2J\x08\nS..\n#.G\n');
  expect(stdout).toMatch(/^My first [ -~]*\nS\$[$.]\n#[$.]G\n$/);
});

test.each(['--heuristic octile', '--weight 2'])('%s is never dropped without a word', (option) => {
  const stderrOf = (more) => meiro(`solve core/maze.txt ${option}${more}`.split(' ')).stderr;
  expect(stderrOf('')).toContain(`${option.split(' ')[0]} has no effect on auto`);
  expect(stderrOf(' --algorithm astar')).not.toContain('no effect');
});

test('scen goes on past a scenario that starts in water', () => {
  const map = join(scratchFolder(), 'a.map');
  writeFileSync(map, 'type octile\nheight 1\nwidth 4\nmap\nWW..\n');
  const { stdout, status } = meiro(
    ['scen', '-', '--map', map],
    'version 1\n0 a.map 4 1 0 0 1 0 1\n0 a.map 4 1 2 0 3 0 1\n',
  );
  expect([stdout, status]).toEqual([expect.stringMatching(/line 2: skipped.*\n1 of 2 .*1 skipped/), 1]);
});

test('the sessions in the manual print what it shows', () => {
  const cwd = scratchFolder();
  const blocks = [
    ...['docs/command-line.md', 'docs/problems.md', 'README.md']
      .map((page) => readFileSync(inProject(page), 'utf8'))
      .join('')
      .matchAll(/```console\n(.*?)```/gs),
  ];
  const lines = blocks.flatMap(([, block]) => block.trimEnd().split('\n'));
  const commands = lines.filter((line) => line.startsWith('$ ')).map((line) => line.slice(2));
  const stdout = commands.map((command) => runLine(command, cwd)).join('');
  expect(commands.length).toBeGreaterThan(5);
  expect(stdout.trimEnd().split('\n')).toEqual(lines.filter((line) => !line.startsWith('$ ')));
});

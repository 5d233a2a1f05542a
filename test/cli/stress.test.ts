import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readLink } from '../../src/formats/saved/link.ts';
import { readMap } from '../../src/index.ts';
import { asProgram, RIGHT, SAMPLE, WRONG } from '../stress/programs.ts';
import { CLI, meiro, scratchFolder } from './command.ts';

function argumentsFor(program, options = [], sample = SAMPLE) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'sample.txt'), sample);
  writeFileSync(join(folder, 'my program.cjs'), program);
  return [
    'stress',
    '--like',
    join(folder, 'sample.txt'),
    ...options,
    '--',
    process.execPath,
    join(folder, 'my program.cjs'),
  ];
}

const stress = (...given) => meiro(argumentsFor(...given));

/** The other three need hundreds of runs, or give the right cost, and are left to the page's tests. */
const LEFT_OUT = ['an infinity that is too small', 'nothing remembered', 'a path that is not reversed'];

test.each(Object.keys(WRONG).filter((name) => !LEFT_OUT.includes(name)))('%s is caught and shrunk', (name) => {
  const { status, stdout, stderr } = stress(asProgram(WRONG[name]), ['--timeout', '20']);
  expect(status).toBe(1);
  const map = readMap(stdout);
  expect(stdout).toMatch(new RegExp(`^${map.height} ${map.width}\n([SG.#2359]+\n)+$`));
  expect(map.cells.length).toBeLessThanOrEqual(12);
  expect(readLink(/#(.*)/.exec(stderr)[1]).map).toEqual(map);
});

test.each(Object.keys(RIGHT))('%s passes', (name) => {
  const result = stress(asProgram(RIGHT[name]), ['--runs', '15', '--timeout', '20']);
  expect(result).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('Passed the sample and 15 maps'),
  });
});

test('a failure on the sample is told first, and the rules can be given', () => {
  const program = asProgram(RIGHT['Dijkstra, oldest of a tie first']).replace('path.slice(1)', 'path');
  expect(stress(program).stderr).toMatch(/^The program fails on the sample itself.*\n.*rules/);
  expect(stress(program, ['--count-start', '--runs', '3']).status).toBe(0);
});

test.each([
  ['throw new Error("off the edge")', /crashed: exit status 1[\s\S]*off the edge/],
  ['', /printed nothing/],
  ['console.log("\\x1b[Khello")', /cannot be read[\s\S]* \[Khello/],
  ['for (;;) require("fs").writeSync(1, "x".repeat(1000))', /far more than any answer|crashed/],
])('%j fails', (program, fault) => {
  expect(stress(program, [], 'S.G\n')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^[SG\n]{3,4}$/),
    stderr: expect.stringMatching(fault),
  });
});

test('arguments reach the program as they are, and bad ones are refused', () => {
  const echo = argumentsFor('console.error(process.argv.slice(2).join("|")); process.exit(3)', [], 'S.G\n');
  expect(meiro([...echo, '$HOME;', '--help']).stderr).toContain('$HOME;|--help');
  for (const options of [
    ['--runs', '0'],
    ['--timeout', 'soon'],
    ['--size', '9999'],
  ])
    expect(stress('', options).status).toBe(2);
  expect(meiro(['stress', '--', 'node']).stderr).toContain('--like');
  expect(meiro([...echo.slice(0, 4), 'no-such-program'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not found'),
  });
});

/** A program whose child holds a connection to this test for as long as it lives. */
async function withLingeringChild() {
  const sockets = [];
  const server = createServer((socket) => sockets.push(once(socket.resume(), 'close'))).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const child = `require('net').connect(${server.address().port}, '127.0.0.1')`;
  const program = `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: 'inherit' })`;
  return { server, sockets, program };
}

test('a program that never ends is a failure, and it and its children are ended', async () => {
  const { sockets, program } = await withLingeringChild();
  const command = spawn(process.execPath, [CLI, ...argumentsFor(program, ['--timeout', '1'], '3 1\nS.G\n')]);
  const [errors, [status]] = await Promise.all([command.stderr.toArray(), once(command, 'exit')]);
  expect([status, errors.join('')]).toEqual([1, expect.stringContaining('still running after 1 s')]);
  expect((await Promise.all(sockets)).length).toBeGreaterThan(0);
});

test.skipIf(process.platform === 'win32')('an interrupt ends them too', async () => {
  const { server, sockets, program } = await withLingeringChild();
  const command = spawn(process.execPath, [CLI, ...argumentsFor(program, ['--timeout', '600'])]);
  await once(server, 'connection');
  command.kill('SIGINT');
  expect(await once(command, 'exit')).toEqual([null, 'SIGINT']);
  await Promise.all(sockets);
});

test('check finds the first impossible step of a trace', () => {
  const file = join(scratchFolder(), 'map.txt');
  writeFileSync(file, 'S9G\n...\n');
  const trace = meiro(['trace', file, '--algorithm', 'bfs']).stdout;
  const check = (...options) => meiro(['check', file, '-', ...options], trace.replace(/ \d+$/gm, ''));
  expect(check('--algorithm', 'bfs').status).toBe(0);
  expect(check('--algorithm', 'dijkstra')).toMatchObject({
    status: 1,
    stdout: 'Step 5, line 5: It examines (1, 0) at cost 9, while (0, 1) waits at 1. The cheapest comes first.\n',
  });
  expect(JSON.parse(check('--algorithm', 'dijkstra', '--json').stdout)).toMatchObject({
    step: 5,
    at: [1, 0],
    instead: [0, 1],
  });
  expect(check('--algorithm', 'jps').status).toBe(2);
});

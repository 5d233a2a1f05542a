import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { readMap } from '../../src/index.ts';
import { launchChromium } from '../browser/launch.ts';
import { CLI, inProject } from './command.ts';

/** Each of these starts a server, and resolves to its address and a way to stop it. */
async function serveMeiro(port, ...args) {
  const server = spawn(process.execPath, [CLI, ...args, '--port', String(port), '--no-open']);
  onTestFinished(() => void server.kill());
  const stop = () => Promise.all([once(server, 'exit'), server.kill()]);
  return { address: new URL(String((await once(server.stdout, 'data'))[0])), stop };
}

async function serveOther(port, handler) {
  const server = createServer(handler).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(stop);
  return { address: new URL(`http://127.0.0.1:${server.address().port}/`), stop };
}

async function statusOf({ hostname, port }, path, headers) {
  return (await once(get({ host: hostname, port, path, headers }), 'response'))[0].resume().statusCode;
}

test('the server gives the page and the one file, and only under its own name', async () => {
  const file = inProject('test/cases/core/maze.txt');
  const { address } = await serveMeiro(0, file);
  expect([address.hostname, address.search]).toEqual(['127.0.0.1', '?file=maze.txt']);
  expect(await (await fetch(address)).text()).toContain('<script');
  expect(await (await fetch(new URL('file', address))).text()).toBe(readFileSync(file, 'utf8'));
  expect([
    await statusOf(address, '/table.csv'),
    await statusOf(address, '/../node/cli.js'),
    await statusOf(address, '/file', { host: 'example.org' }),
  ]).toEqual([404, 404, 403]);
});

test('no range stops the server', async () => {
  const { address } = await serveMeiro(0);
  for (const range of ['bytes=5-2', 'bytes=-1-', 'nonsense']) expect(await statusOf(address, '/', { range })).toBe(200);
});

test('the server removes an offline worker left on its port, and leaves none to hide the next app', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const { address, stop } = await serveOther(0, sirv(inProject('dist/page'), { dev: true }));
  await page.goto(address.href);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await stop();

  const meiro = await serveMeiro(address.port);
  await page.goto(address.href);
  const leftBehind = async () => [
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ...(await caches.keys()),
    ...(navigator.serviceWorker.controller ? ['controller'] : []),
  ];
  await expect.poll(() => page.evaluate(leftBehind), { timeout: 30_000 }).toEqual([]);
  await meiro.stop();

  await serveOther(address.port, (_, response) => response.end('The next app'));
  await page.goto(address.href);
  expect(await page.textContent('body')).toBe('The next app');
});

test('the options for reading a file go to the page in the address', async () => {
  const file = inProject('test/cases/core/maze.txt');
  const { address } = await serveMeiro(
    0,
    file,
    '--legend',
    '&=key',
    '--legend',
    '&=3',
    '--case',
    '2',
    '--layer',
    'a b',
  );
  expect(Object.fromEntries(address.searchParams)).toEqual({
    file: 'maze.txt',
    legend: '{"&":["key",3]}',
    case: '2',
    layer: 'a b',
  });
});

test('with rules, the page is given the map that the options make', async () => {
  const file = inProject('test/cases/rules/key.txt');
  const flags = '--legend a=key --legend A=door --turn-cost 10 --facing l --start 1,0'.split(' ');
  const { address } = await serveMeiro(0, file, ...flags);
  expect(address.search).toBe('?file=key.txt');
  expect(readMap(await (await fetch(new URL('file', address))).text())).toMatchObject({
    start: [1, 0],
    rules: { turnCost: 10, facing: 'L' },
    tiles: [{ kind: 'key' }, { kind: 'door' }],
  });
});

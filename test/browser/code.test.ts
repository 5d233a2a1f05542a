import { once } from 'node:events';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { RIGHT, SAMPLE, WRONG } from '../stress/programs.ts';
import { useBrowser } from './fixture.ts';
import { servePage } from './launch.ts';

const visit = useBrowser();
const DIJKSTRA = RIGHT['Dijkstra, oldest of a tie first'];

async function toCode(meiro) {
  await meiro.page.getByRole('tab', { name: 'Code' }).click();
  await meiro.button('Run').waitFor();
  return meiro;
}

async function write({ page }, source) {
  await page.getByRole('textbox', { name: 'Your code' }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

const reported = ({ page }, hasText) => page.locator('.code-report', { hasText }).waitFor();

async function run(meiro, source, report) {
  await write(meiro, source);
  await meiro.button('Run').click();
  await reported(meiro, report);
}

test('a student finds the bug, sees the first mistake, and shares code that waits for Run', async () => {
  const meiro = await visit();
  const scripts = () =>
    meiro.page.evaluate(
      () => performance.getEntriesByType('resource').filter(({ name }) => /\/(tab|sandbox)-/.test(name)).length,
    );
  expect(await scripts()).toBe(0);
  await toCode(meiro);
  expect(await scripts()).toBeGreaterThan(0);
  await meiro.choose('Start from…', 'A* with a bug to find');
  await meiro.press('Test it');
  await reported(meiro, 'It keeps the first way');
  await meiro.button('Go to the first mistake').click();
  await reported(meiro, /^\s*It examines .* The lowest comes first/);

  await meiro.page.evaluate(`(() => { ${axe.source} })()`);
  const { violations } = await meiro.page.evaluate('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);

  await write(meiro, `console.log('it ran');\n${DIJKSTRA}`);
  const reader = await visit({ address: await meiro.link() });
  for (const again of [false, true]) {
    if (again) await reader.reload();
    await reader.drag([[0, Number(again)]]);
    await reported(reader, 'only when you press Run');
    expect(await reader.text('.cm-content')).toContain('it ran');
    expect(await reader.page.locator('.code-output').count()).toBe(0);
  }
  await reader.press('Run');
  await reported(reader, 'Correct');
  expect(await reader.text('.code-output pre')).toBe('it ran');
});

test('every wrong search is caught and every right one passes', async () => {
  const meiro = await toCode(await visit());
  for (const [name, source] of [...Object.entries(WRONG), ...Object.entries(RIGHT)]) {
    await meiro.open(SAMPLE);
    await write(meiro, source);
    await meiro.button('Test it').click();
    await reported(meiro, name in WRONG ? 'It fails on this' : 'It passed 300 maps');
  }
});

test('errors point to their line, endless code is stopped, and typing is not taken for shortcuts', async () => {
  const meiro = await toCode(await visit());
  await run(meiro, 'function search() {\n\n  let = = 1;\n}\n', /Line 3 The code cannot be read/);
  await run(meiro, 'function search() {\n  missing();\n}', /Line 2 .*missing is not defined/);
  await run(meiro, 'function search() { for (;;) console.log("more"); }', 'printed far more');
  await run(meiro, 'function search() { console.log("before"); for (;;); }', 'still running after');
  expect(await meiro.text('.code-output pre')).toBe('before');
  await meiro.button('Run').click();
  await meiro.button('Stop').click();
  await run(meiro, 'function search() { for (const path = []; ; ) path.push(1); }', /still running after|RangeError/);
  await run(meiro, DIJKSTRA, 'Correct');
  await write(meiro, '');
  await meiro.page.keyboard.type('// b e 5 ? .');
  expect(await meiro.text('.cm-content')).toContain('// b e 5 ? .');
});

test('code reaches neither saved maps, nor the page, nor the network', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const meiro = await toCode(await visit());
  const source = `
    const address = '${address}';
    const opens = (channel) => new Promise((resolve, reject) => { channel.onopen = resolve; channel.onerror = reject; });
    const inWorker = (code) => new Promise((resolve, reject) => {
      const worker = new Worker(URL.createObjectURL(new Blob([code])));
      worker.onerror = reject;
      worker.onmessage = ({ data }) => (data ? resolve() : reject());
    });
    const attempts = {
      storage: () => indexedDB.open('meiro'),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      page: () => parent.document,
      peer: () => new RTCPeerConnection(),
      fetch: () => fetch(address, { mode: 'no-cors' }),
      xhr: () => { const request = new XMLHttpRequest(); request.open('GET', address, false); request.send(); },
      socket: () => opens(new WebSocket(address.replace('http', 'ws'))),
      events: () => opens(new EventSource(address)),
      script: () => importScripts(address),
      module: () => import(address),
      font: () => new FontFace('a', 'url(' + address + ')').load(),
      worker: () => inWorker('fetch("' + address + '", { mode: "no-cors" }).then(() => postMessage(1), () => postMessage(0))'),
    };
    if (!self.ends) {
      self.ends = [];
      new BroadcastChannel('meiro').postMessage('hello');
      postMessage('hello');
      for (const [name, attempt] of Object.entries(attempts)) {
        (async () => attempt())().then(() => ends.push(name + ' worked'), () => ends.push('refused'));
      }
    }
    console.log(origin, ends.length, [...new Set(ends)].join());
    ${DIJKSTRA}`;
  await meiro.page.evaluate(() => {
    window.heard = [];
    window.onmessage = new BroadcastChannel('meiro').onmessage = ({ data }) => heard.push(data);
  });
  await run(meiro, source, 'Correct');
  const outputOfAnotherRun = async () => {
    await meiro.press('Run');
    return meiro.text('.code-output pre');
  };
  await expect.poll(outputOfAnotherRun, { timeout: 30_000 }).toBe('null 13 refused');
  expect([connections, await meiro.page.evaluate('heard')]).toEqual([0, []]);
  // The page itself can reach the server, so the test could have failed.
  await meiro.page.evaluate((to) => fetch(to, { mode: 'no-cors' }), address);
  expect(connections).toBeGreaterThan(0);
  meiro.problems = meiro.problems.filter((problem) => !/Content Security Policy/.test(problem));
});

test('the tab works offline', async () => {
  const server = await servePage();
  const meiro = await visit({ address: server.address, serviceWorkers: 'allow' });
  await meiro.page.waitForFunction(() => navigator.serviceWorker.controller).finally(server.close);
  await meiro.reload();
  await run(await toCode(meiro), DIJKSTRA, 'Correct');
  meiro.problems = meiro.problems.filter((problem) => !/ERR_CONNECTION_REFUSED/.test(problem));
});

test("under script-src 'self' code can be edited and a trace played, and Run says why it cannot", async () => {
  const server = await servePage(undefined, { 'Content-Security-Policy': "script-src 'self'" });
  onTestFinished(server.close);
  const meiro = await toCode(await visit({ address: server.address }));
  await meiro
    .field('Open a trace')
    .setInputFiles({ name: 'trace.txt', mimeType: 'text/plain', buffer: Buffer.from('1 7\n2 7\n') });
  await reported(meiro, 'Playing a trace of 2 steps');
  await run(meiro, DIJKSTRA, 'security policy');
  meiro.problems = meiro.problems.filter((problem) => !/Content Security Policy/.test(problem));
});

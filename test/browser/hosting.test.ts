import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Driver } from './driver.ts';
import { useBrowser } from './fixture.ts';
import { servePage } from './launch.ts';

const visit = useBrowser();

async function host(headers) {
  const folder = mkdtempSync(join(tmpdir(), 'meiro-'));
  cpSync('dist/page', folder, { recursive: true });
  const server = await servePage(folder, headers);
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { ...server, folder };
}

/** Turns a built page into a later one: every script has a new name, and the old ones are gone. */
function release(folder) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text) => scripts.reduce((all, name) => all.replaceAll(name, `later-${name}`), text);
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => join('assets', name))]) {
    const text = renamed(readFileSync(join(folder, path), 'utf8')).replace(/("?revision"?:\s*["`])/g, '$1later');
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), text);
  }
}

const isLater = ({ page }) => page.evaluate(() => document.scripts[0].src.includes('later-'));

test('an update reaches an embed, leaves open tabs working, and keeps the work, offline too', async () => {
  const server = await host();
  const first = await visit({ address: server.address, serviceWorkers: 'allow' });
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const second = await visit({ address: server.address, beside: first });
  await first.drag([[0, 0]]);
  const link = await first.link();

  release(server.folder);
  const embed = await visit({ address: link.replace('#', '?embed#'), beside: first });
  expect(await isLater(embed)).toBe(true);
  await embed.page.close();
  await first.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([first.page.waitForEvent('load'), first.button('Save and reload').click()]);
  await first.loaded();
  expect([await isLater(first), await isLater(second)]).toEqual([true, false]);

  server.close();
  await second.example('No path');
  expect((await second.results())[0][1]).toBe('No path');
  await second.page.close();
  await first.reload();
  expect((await first.rows())[0]).toMatch(/^#/);
  await expect.poll(() => first.page.evaluate(async () => (await caches.keys()).length), { timeout: 30_000 }).toBe(1);
});

test('the page works under a content security policy that forbids eval', async () => {
  const { address } = await host({ 'Content-Security-Policy': "script-src 'self'" });
  const meiro = await visit({ address });
  const bare = await meiro.picture();
  await meiro.open('S.#\n..G');
  await meiro.press('Finish');
  expect(await meiro.rows()).toEqual(['S.#', '..G']);
  expect((await meiro.picture()).equals(bare)).toBe(false);
});

test('when Japanese does not load, the page says so and works in English', async () => {
  const { address, folder } = await host();
  const chunk = readdirSync(join(folder, 'assets')).find((name) => name.startsWith('ja-'));
  writeFileSync(join(folder, 'assets', chunk), 'throw new Error("cut short")');
  const meiro = await visit({ address, locale: 'ja-JP' });
  expect(await meiro.page.getByRole('alert').textContent()).toContain('日本語を読み込めませんでした');
  await meiro.press('Finish');
  expect(await meiro.text('.pane-status')).toContain('cost');
});

test.each([
  ['plays where its host allows other origins', { 'Access-Control-Allow-Origin': '*' }, '1 step · cost 1'],
  ['says what it needs where its host does not', {}, 'allow-same-origin'],
])('in a sandboxed frame an embed %s', async (_, headers, text) => {
  const { address, folder } = await host(headers);
  const meiro = await visit({ address });
  await meiro.open('SG');
  await meiro.press('Finish');
  const embed = (await meiro.link()).replace('#', '?embed#');
  writeFileSync(
    join(folder, 'lesson.html'),
    `<iframe sandbox="allow-scripts" width="900" height="560" src="${embed}">`,
  );
  // The refusal of the scripts is a console error, so this page is not among those watched for errors.
  const { page } = new Driver(await meiro.page.context().newPage());
  await page.goto(`${address}lesson.html`);
  await expect.poll(() => page.frameLocator('iframe').locator('body').innerText(), { timeout: 30_000 }).toContain(text);
});

// The main flows in the machine's own Firefox, driven over WebDriver BiDi. Headless Firefox may have no WebGL, so it opens a window.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from 'playwright-core';
import { findFirefox } from '../../scripts/find-browser.js';
import { generate } from '../../src/generate/generate.ts';
import { GENERATOR_IDS } from '../../src/generate/generators.ts';
import { LIGHT_PALETTE } from '../../src/paint/palette.ts';
import { EN } from '../../src/ui/translations/en.ts';
import { Driver } from '../browser/driver.ts';
import { servePage } from '../browser/launch.ts';

const hashOf = (cells) => createHash('sha256').update(cells).digest('hex');

const downloadsPath = mkdtempSync(join(tmpdir(), 'meiro-'));

/** Playwright hears nothing of Firefox's downloads, so they are picked up from their folder. */
class FirefoxDriver extends Driver {
  async download(start) {
    await start();
    for (let tries = 0; tries < 200; tries++) {
      await this.page.waitForTimeout(100);
      const [name, ...parts] = readdirSync(downloadsPath);
      const bytes = name && parts.length === 0 ? readFileSync(join(downloadsPath, name)) : [];
      if (bytes.length === 0) continue;
      rmSync(join(downloadsPath, name));
      return { name, bytes };
    }
    throw new Error('Nothing was downloaded.');
  }
}

const CHECKS = {
  async 'painting and stepping show the right pixels'(meiro) {
    await meiro.unfold('Display');
    await meiro.choose('Look', 'Plain');
    await meiro.open('S....\n.....\n....G\n');
    await meiro.drag([
      [2, 0],
      [2, 1],
    ]);
    await meiro.press('Step', 'Step', 'Step');
    const { examining, found, wall, floor } = LIGHT_PALETTE;
    assert.deepEqual(
      await meiro.colours([
        [1, 0],
        [2, 1],
        [4, 0],
      ]),
      [found, wall, floor],
    );
    await meiro.press('Step', 'Step');
    assert.deepEqual(await meiro.colours([[1, 0]]), [examining]);
  },

  async 'work survives a reload, and a link opens on its step'(meiro) {
    await meiro.saved();
    const link = await meiro.link();
    await meiro.reload();
    assert.deepEqual(await meiro.rows(), ['S.#..', '..#..', '....G']);
    await meiro.page.evaluate((link) => location.assign(link), link);
    await meiro.page.locator('.position', { hasText: /^5 of/ }).waitFor();
  },

  async 'every generator makes the map that Node makes'(meiro) {
    await meiro.type('Width', 67);
    await meiro.type('Height', 40);
    for (const id of GENERATOR_IDS.toReversed()) {
      await meiro.choose('Generator', EN.generators[id]);
      const { map, recipe } = await meiro.document();
      assert.deepEqual([map.width, map.height, recipe.generator], [67, 40, id]);
      assert.equal(hashOf(map.cells), hashOf(generate(id, { width: 67, height: 40, seed: recipe.seed }).cells), id);
    }
  },

  async 'a million cells are solved and drawn'(meiro) {
    await meiro.example('A million cells');
    const bare = await meiro.picture();
    await meiro.press('Finish');
    assert.match(await meiro.text('.pane-status'), /steps/);
    assert.equal((await meiro.picture()).equals(bare), false);
  },
};

const executablePath = findFirefox();
assert.ok(executablePath, 'No Firefox was found. Install it, or name it in FIREFOX_PATH.');
const server = await servePage();
const browser = await firefox.launch({
  channel: 'moz-firefox',
  executablePath,
  headless: false,
  downloadsPath,
  // The downloads panel would take the focus from the page.
  firefoxUserPrefs: { 'browser.download.alwaysOpenPanel': false, 'browser.download.panel.shown': true },
});
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });
  await page.addInitScript('window.__name = (named) => named');
  const meiro = await new FirefoxDriver(page).visit(server.address);
  for (const [name, check] of Object.entries(CHECKS)) {
    await check(meiro);
    assert.deepEqual(meiro.problems, []);
    console.log(`ok: ${name}`);
  }
} finally {
  await browser.close();
  server.close();
  rmSync(downloadsPath, { recursive: true });
}

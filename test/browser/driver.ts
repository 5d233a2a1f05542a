import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { Camera } from '../../src/app/state/camera.ts';
import { readSource } from '../../src/formats/read.ts';
import { WALL } from '../../src/grid/map.ts';

/** Uses the built page as a person would: through its controls, the pointer, and what is on the screen. */
export class Driver {
  /** Uncaught errors, console errors and requests to other origins. */
  problems = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.problems.push(error.stack ?? String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error' || /GL_INVALID|PixiJS/.test(message.text())) this.problems.push(message.text());
    });
    page.on('request', (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        this.problems.push(`requested ${request.url()}`);
    });
  }

  async visit(address) {
    await this.page.goto(address);
    await this.loaded();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    await this.page.waitForFunction(() => performance.getEntriesByName('meiro-drawn').length > 0);
    await this.idle();
  }

  /** Waits until no work is under way and the picture is up to date. */
  async idle() {
    await this.page.bringToFront();
    await this.page.evaluate(async () => {
      for (let quiet = 0; quiet < 3; ) {
        await new Promise(requestAnimationFrame);
        quiet = document.querySelector('.progress').hidden ? quiet + 1 : 0;
      }
    });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true }).locator('visible=true');
  }

  /** Opens whichever menu or fold hides a button. */
  async reveal(name) {
    const hidden = this.page.locator('.menu:not(:popover-open)', { has: this.page.getByTitle(name, { exact: true }) });
    if (await hidden.count()) await this.page.locator(`[popovertarget=${await hidden.getAttribute('id')}]`).click();
    if (/^(Go to where they part|Compare over many seeds)$/.test(name)) await this.unfold('All figures');
  }

  async press(...names) {
    for (const name of names) {
      await this.reveal(name);
      await this.button(name).click();
    }
    await this.idle();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.idle();
  }

  async type(name, value) {
    await this.field(name).fill(String(value));
    await this.field(name).press('Enter');
    await this.idle();
  }

  async choose(name, label) {
    await this.field(name).selectOption({ label });
    await this.idle();
  }

  async unfold(title) {
    const folder = this.page.locator('button[aria-expanded=false]', { hasText: title });
    if (await folder.count()) await folder.click();
    await this.page.locator('.lil-transition').waitFor({ state: 'detached' });
  }

  async scrubTo(position) {
    await this.page.getByRole('slider', { name: 'Timeline' }).fill(String(position));
    await this.idle();
  }

  async open(content, name = 'map.txt') {
    await this.page
      .locator('#menu [type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
    await this.idle();
  }

  async example(title) {
    await this.press('Examples');
    await this.page.getByRole('dialog').getByRole('button', { name: title }).click();
    await this.page.getByRole('dialog').waitFor({ state: 'hidden' });
    await this.idle();
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async export(kind) {
    await this.press('Export');
    const file = await this.download(() => this.page.getByRole('dialog').getByRole('button', { name: kind }).click());
    await this.page.getByRole('dialog').waitFor({ state: 'hidden' });
    return file;
  }

  async document() {
    return readSource((await this.export('Meiro file')).bytes).document;
  }

  /** The map as rows of characters. */
  async rows() {
    const { width, height, cells, start, goals } = (await this.document()).map;
    const marks = [...cells].map((value) =>
      value === WALL ? '#' : value === 1 ? '.' : value > 9 ? '+' : String(value),
    );
    for (const [x, y] of goals) marks[y * width + x] = 'G';
    if (start) marks[start[1] * width + start[0]] = 'S';
    return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(''));
  }

  async link() {
    await this.press('Share');
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.press('Close');
    return link;
  }

  /** The results table, as rows of cell texts. */
  async results() {
    // Not by the pointer, which may be in the middle of a stroke; and closed again, so that the map stays where it was.
    return this.page.evaluate(async () => {
      const toggle = document.querySelector('.playback-links > :last-child[aria-expanded=false]');
      await toggle?.click();
      const rows = [...document.querySelectorAll('tbody tr')].map((row) =>
        [...row.cells].map((cell) => cell.textContent),
      );
      await toggle?.click();
      return rows;
    });
  }

  text(selector) {
    return this.page.locator(selector).first().textContent();
  }

  async saved() {
    await this.page.locator('.map-facts', { hasText: '· saved' }).waitFor({ state: 'attached' });
  }

  /** Returns a function from map coordinates to the screen, while the map is fitted. Whole numbers are cell centres. */
  async projection(pane = 0, size = undefined) {
    const box = await this.page.locator('.viewport').nth(pane).boundingBox();
    const [width, height] = size ?? (await this.text('.map-facts')).match(/\d+/g).map(Number);
    const camera = new Camera();
    camera.setMap({ width, height });
    camera.setPane(box, await this.page.evaluate(() => devicePixelRatio));
    const { scale, left, top } = camera.view.value;
    return ([x, y]) => [box.x + left + (x + 0.5) * scale, box.y + top + (y + 0.5) * scale];
  }

  /** Drags through the cells, in one jump from each to the next. */
  async drag(cells, { pane = 0, button = 'left', release = true } = {}) {
    const [first, ...rest] = cells.map(await this.projection(pane));
    await this.page.mouse.move(...first);
    await this.page.mouse.down({ button });
    for (const at of rest) await this.page.mouse.move(...at);
    if (release) await this.page.mouse.up({ button });
    await this.idle();
  }

  /** The canvas as it looks with the pointer off it. */
  async picture() {
    await this.page.mouse.move(0, 0);
    await this.idle();
    return this.page.locator('.stage').screenshot({ style: '.toasts, .pane { opacity: 0 }' });
  }

  /** The screen's colour in the lower left of each cell, clear of numbers and outlines. */
  async colours(cells, pane = 0, size = undefined) {
    const project = await this.projection(pane, size);
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const { data, width, channels } = decode(await this.page.screenshot({ style: '.toasts { display: none }' }));
    return cells.map(([x, y]) => {
      const [column, row] = project([x - 0.24, y + 0.27]).map((length) => Math.floor(length * ratio));
      const at = (row * width + column) * channels;
      return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
    });
  }
}

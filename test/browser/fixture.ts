import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Driver } from './driver.ts';
import { launchChromium, servePage } from './launch.ts';

const DESKTOP = {
  viewport: { width: 1440, height: 900 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
  locale: 'en-GB',
};

/** One browser for the file. Each test gets fresh profiles, and fails if a page raised an error. */
export function useBrowser() {
  let browser = null;
  let server = null;
  const drivers = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), servePage()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(drivers.splice(0).flatMap(({ problems }) => problems)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  /** Opens the page in a new profile, or as another tab of `beside`'s. */
  return async function visit({ address = server.address, beside, before, suffix = '', ...options } = {}) {
    const context = beside?.page.context() ?? (await browser.newContext({ ...DESKTOP, ...options }));
    const driver = new Driver(await context.newPage());
    drivers.push(driver);
    if (before) await driver.page.addInitScript(before);
    return driver.visit(address + suffix);
  };
}

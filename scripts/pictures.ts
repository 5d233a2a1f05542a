// Makes the README's animation and screenshot from the built page.
import { writeFileSync } from 'node:fs';
import { Driver } from '../test/browser/driver.ts';
import { launchChromium, servePage } from '../test/browser/launch.ts';

const [browser, server] = await Promise.all([launchChromium(), servePage()]);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce', locale: 'en' });
const meiro = await new Driver(page).visit(server.address);
writeFileSync('assets/race.gif', (await meiro.export('Animated GIF')).bytes);
await meiro.example('A dungeon');
await meiro.scrubTo(330);
await page.mouse.move(0, 0);
await page.screenshot({ path: 'assets/screenshot.png' });
await browser.close();
server.close();

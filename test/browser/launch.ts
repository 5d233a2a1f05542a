import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { findBrowser } from '../../scripts/find-browser.js';

const SUB_PATH = '/class/meiro/';

/** Serves a built page on loopback, under a sub-path as a static host would. */
export async function servePage(folder = 'dist/page', headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close };
}

export function launchChromium() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No Chrome or Chromium was found. `npm test` installs one.');
  // Software WebGL under a software compositor, as on a machine with no graphics card.
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];
  return chromium.launch({ executablePath, args });
}

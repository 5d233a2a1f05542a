import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { Refusal } from './options.ts';

/** Any other name means that a site has pointed its own domain at this machine to read the file. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/**
 * Served in place of the page's offline worker, which would outlive the server and hide the next app on this port.
 * It replaces any such worker, removes itself, and reloads the tabs that were showing the cached page.
 */
const SELF_REMOVING_WORKER = `
addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil((async () => {
  const tabs = await clients.matchAll();
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (/^(meiro|workbox-precache)-/.test(name) && name.endsWith(registration.scope)) await caches.delete(name);
  }
  for (const tab of tabs) tab.navigate(tab.url).catch(() => {});
})()));
`;

/** Serves the page's folder and, at `/file`, what `readFile` gives, on loopback only. Resolves to the address. */
export async function serve(folder: string, port: number, readFile?: () => Promise<Uint8Array>): Promise<URL> {
  // `dev` looks for a file at each request, so a new build under a running server is served rather than fatal.
  const page = sirv(folder, { dev: true, etag: true });
  const server = createServer(async (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A server may ignore ranges, and sirv throws on a backward one.
    delete request.headers.range;
    if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
    else if (request.url === '/sw.js')
      response
        .writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' })
        .end(SELF_REMOVING_WORKER);
    else if (request.url !== '/file') page(request, response);
    else {
      const bytes = await readFile?.().catch(() => undefined);
      const headers = {
        'Content-Type': 'application/octet-stream',
        'Cache-Control': 'no-store',
        'Cross-Origin-Resource-Policy': 'same-origin',
      };
      response.writeHead(bytes ? 200 : 404, headers).end(bytes);
    }
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'is in use, perhaps by another meiro' : 'is not available';
    throw new Refusal(
      `Port ${port} ${cause}. Choose another with --port; the browser keeps separate saved maps for each.`,
    );
  }
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}

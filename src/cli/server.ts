import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { Refusal } from './options.ts';

/** Any other name means that a site has pointed its own domain at this machine to read the file. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves the page's folder and, at `/file`, what `readFile` gives, on loopback only. Resolves to the address. */
export async function serve(folder: string, port: number, readFile?: () => Promise<Uint8Array>): Promise<URL> {
  const page = sirv(folder, { etag: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache') });
  const server = createServer(async (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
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
    const cause =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? 'is in use, perhaps by another meiro'
        : 'is not available';
    throw new Refusal(
      `Port ${port} ${cause}. Choose another with --port; the browser keeps separate saved maps for each.`,
    );
  }
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}

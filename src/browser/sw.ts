/// <reference lib="webworker" />

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const { scope } = self.registration;
const files = self.__WB_MANIFEST;
/** The page names its scripts by their hashes, so its own hash names the version. */
const CACHE = `meiro-${files.find(({ url }) => url === 'index.html')?.revision}-${scope}`;

async function install(): Promise<void> {
  // Some hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
  const requests = files.map(({ url }) => new Request(url === 'index.html' ? scope : url, { cache: 'no-cache' }));
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

/** Earlier versions' files stay for as long as another tab may be running on them. */
async function dropEarlierVersions(runningScript: string): Promise<void> {
  const isOnlyTab = (await self.clients.matchAll()).length === 1;
  if (!isOnlyTab || !files.some(({ url }) => scope + url === runningScript)) return;
  const names = (await caches.keys()).filter((name) => name.endsWith(`-${scope}`));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
}

async function page(request: Request): Promise<Response> {
  // An embed has no way to offer an update, so it asks for the latest version first.
  const embedded = new URL(request.url).searchParams.has('embed');
  const latest = embedded ? await fetch(request).catch(() => null) : null;
  if (latest?.ok) return latest;
  return (await caches.match(scope, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function file(request: Request): Promise<Response> {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropEarlierVersions(event.data)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/s, '');
  if (request.mode === 'navigate' && address === scope) {
    event.respondWith(page(request));
  } else if (address.startsWith(`${scope}assets/`) || files.some(({ url }) => scope + url === address)) {
    event.respondWith(file(request));
  }
});

export {};

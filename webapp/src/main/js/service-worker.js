// Keeps the whole site for playing offline. The build puts two constants before this script:
// VERSION, and FILES, which maps each file to the start of its SHA-256 in hex.
//
// A version is installed whole or not at all, and takes over at once. Open pages are not disturbed by that: they ask
// for files under assets/, whose names differ between versions, and older caches stay until no page needs them.

const SCOPE = self.registration.scope;
const PREFIX = `muehle ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const INDEX = 'index.html';

self.addEventListener('install', (event) => event.waitUntil(install().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropOlderVersions(event.data)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const file = address.startsWith(SCOPE) ? address.slice(SCOPE.length) || INDEX : '';
  // Other sites may lie below our folder; their requests are none of our business.
  if (request.method === 'GET' && (Object.keys(FILES).includes(file) || file.startsWith('assets/'))) {
    event.respondWith(cached(file).then((response) => response || fetch(request)));
  }
});

async function install() {
  const files = Object.keys(FILES);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** A file of this very version; from an earlier cache if its fingerprint shows that it has not changed. */
async function download(file) {
  const kept = file !== INDEX && (await cached(file));
  if (kept && (await isCurrent(file, kept))) {
    return kept;
  }
  const response = await fetch(file, { cache: 'no-cache' });
  if (!response.ok || !(await isCurrent(file, response))) {
    throw new Error(`${file} is not of version ${VERSION}`);
  }
  // Some hosts redirect index.html to its folder, and a redirected response may not answer a navigation.
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') } });
}

async function isCurrent(file, response) {
  if (file === INDEX) {
    // Hosts like to add to pages, so this one is known by the files that it names.
    const named = (await response.clone().text()).match(/assets\/(page|style)\.\w+\.\w+/g);
    return named !== null && named.every((asset) => asset in FILES);
  }
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.startsWith(FILES[file]);
}

async function cached(file) {
  for (const cacheName of [CACHE, ...(await ourCaches())]) {
    const response = await caches.match(file, { cacheName });
    if (response) {
      return response;
    }
  }
  return undefined;
}

/** A page reports its script once it is playable. If it is of this version and alone, older ones are not needed. */
async function dropOlderVersions(pageScript) {
  const pages = await self.clients.matchAll();
  const updating = self.registration.installing || self.registration.waiting;
  if (String(pageScript).slice(SCOPE.length) in FILES && pages.length <= 1 && !updating) {
    const older = (await ourCaches()).filter((name) => name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
  }
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

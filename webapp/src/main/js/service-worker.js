// Keeps the site for playing offline. The build puts three constants before this script:
// VERSION; PAGE, which index.html names and reports as muehleSite.page; and FILES,
// which maps each file to the start of its SHA-256 in hex.
//
// A version takes over as soon as all its files are here, and not before. Open pages are not disturbed by that: they
// ask for files under assets/, whose names differ between versions, and older caches stay until no page needs them.

const SCOPE = self.registration.scope;
const PREFIX = `muehle ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const INDEX = 'index.html';
const PAUSES_BEFORE_RETRIES = [500, 2000];
const isPage = (file) => file.endsWith(INDEX);
/** Unbeatable's data for a game, and the page of each language and game, are kept only for those who have used them. */
const optionalGroup = (file) => (/^assets\/data-unbeatable[^.]*|^.+\/index\.html$/.exec(file) || [''])[0];

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(answerPage(event)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const file = address.startsWith(SCOPE) ? address.slice(SCOPE.length).replace(/(^|\/)$/, `$1${INDEX}`) : '';
  // Other sites may lie below our folder; their requests are left to the browser.
  if (request.method === 'GET' && (Object.keys(FILES).includes(file) || file.startsWith('assets/'))) {
    event.respondWith(answerRequest(file, request));
  }
});

async function install() {
  await cacheAll(await filesToCache([]));
  await self.skipWaiting();
}

/** The files of a complete offline copy. It includes an optional group once any file of that has been loaded. */
async function filesToCache(loaded) {
  const lists = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = [...loaded, ...lists.flat().map((request) => request.url.slice(SCOPE.length))];
  const groups = new Set(['', ...used.map(optionalGroup)]);
  return Object.keys(FILES).filter((file) => groups.has(optionalGroup(file)));
}

async function answerRequest(file, request) {
  const found = await (file in FILES ? cacheFile(file, 'reload') : findInCaches(file)).catch(() => undefined);
  if (found || !isPage(file) || file === INDEX) {
    return found || fetch(request);
  }
  // Offline, the root stands in for the page of a language and game that was never visited.
  const [language, game] = file.split('/').slice(0, -1);
  const link = new URLSearchParams(game ? { lang: language, game } : { lang: language });
  new URLSearchParams(new URL(request.url).hash.slice(1)).forEach((value, name) => link.set(name, value));
  return fetch(request).catch(() => Response.redirect(`${SCOPE}#${link}`));
}

/** A page reports its version and its files once it is playable, and is told whether the copy is complete. */
async function answerPage({ source, data }) {
  const [pageVersion, ...loaded] = data;
  const kept = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  const missing = (await filesToCache(loaded)).filter((file) => !kept.includes(new URL(file, SCOPE).href));
  const complete = await cacheAll(missing).then(() => true, () => false);
  source.postMessage(complete);
  if (complete) {
    await dropOlderVersions(pageVersion);
  }
}

/** Files that arrive stay cached even if others fail, so that the next attempt can resume. */
async function cacheAll(files) {
  const attempts = files.filter((file) => file !== INDEX).map(cacheWithRetries);
  await Promise.allSettled(attempts);
  await Promise.all(attempts);
  // index.html is cached last, so that its presence marks a finished download.
  if (files.includes(INDEX)) {
    await cacheWithRetries(INDEX);
  }
}

function cacheWithRetries(file) {
  const retry = (attempt, pause) =>
    attempt.catch(() => new Promise((resume) => setTimeout(resume, pause)).then(() => cacheFile(file, 'reload')));
  return PAUSES_BEFORE_RETRIES.reduce(retry, cacheFile(file, 'no-cache'));
}

/** Returns this version's file and caches it. It is taken from this cache, another version's cache or the host. */
async function cacheFile(file, httpCache) {
  const cache = await caches.open(CACHE);
  const own = await cache.match(file);
  if (own && (await isCurrent(file, own))) {
    return own;
  }
  await cache.delete(file);
  const other = !isPage(file) && (await findInCaches(file));
  const response = other && (await isCurrent(file, other)) ? other : await download(file, httpCache);
  await cache.put(file, response.clone());
  return response;
}

async function download(file, httpCache) {
  const response = await fetch(file, { cache: httpCache });
  if (!response.ok || !(await isCurrent(file, response))) {
    throw new Error(`${file} is not of version ${VERSION}`);
  }
  // Some hosts redirect index.html to its folder, and a redirected response may not answer a navigation.
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') } });
}

async function isCurrent(file, response) {
  if (isPage(file)) {
    // Some hosts inject markup into pages, so a page is recognised by its version and not by its hash.
    const page = await response.clone().text();
    return page.includes(PAGE) && page.includes('</html>');
  }
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.startsWith(FILES[file]);
}

async function findInCaches(file) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(file, { cacheName });
    if (response) {
      return response;
    }
  }
  return undefined;
}

/** Deletes other caches once the only open page is of this version, but keeps a newer version's partial download. */
async function dropOlderVersions(pageVersion) {
  const pages = await self.clients.matchAll();
  const updating = self.registration.installing || self.registration.waiting;
  if (pageVersion === PAGE && pages.length <= 1 && !updating) {
    const names = await ourCaches();
    const newest = names[names.length - 1];
    const partial = !(await caches.match(INDEX, { cacheName: newest }));
    const older = names.filter((name) => name !== CACHE && !(partial && name === newest));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

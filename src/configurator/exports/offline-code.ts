/** The two scripts that let a kiosk's folder start with no network. */

export const FILE_LIST = 'files.json';

/** One cache for each folder, so that two kiosks on one site keep apart. */
const CACHE_PREFIX = 'arcade-kiosk-1 ';

/** It only reads the cache, which offline.js fills. So no answer of a server or a form can get into it. */
export const SERVICE_WORKER = `// Answers with the saved copy of this folder's files. All other requests go to the network.
const folder = registration.scope;

async function answer(request) {
  const isPage = request.mode === 'navigate';
  const url = isPage ? request.url.replace(/[?#].*/, '') : request.url;
  const cache = await caches.open('${CACHE_PREFIX}' + folder);
  return (await cache.match(url === folder ? folder + 'index.html' : url)) ?? fetch(request);
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(folder)) event.respondWith(answer(request));
});
`;

/**
 * It compares the files themselves, and no version number. So an upload that was half done at one check,
 * or a page edited by hand, is right after the next.
 */
export const offlineScript = (
  secondsToReset: number,
): string => `// Saves this folder on the device, and keeps that copy up to date.
const CHECK_EVERY_MS = 5 * 60_000;
// By then the kiosk has reset, so a reload interrupts nobody.
const UNUSED_MS = ${(secondsToReset + 20) * 1000};

const folder = new URL('.', document.currentScript.src).href;
const cacheName = '${CACHE_PREFIX}' + folder;
let lastUsed = -Infinity;

function tellStaff(text) {
  const status = document.getElementById('offline-status');
  status.textContent = text;
  setTimeout(() => (status.textContent = ''), 8000);
}

async function download(path) {
  // With a query it is not in the saved copy, so it goes to the network.
  const response = await fetch(folder + path + '?check', { cache: 'no-cache', signal: AbortSignal.timeout(CHECK_EVERY_MS) });
  if (!response.ok) throw new Error(path + ' is missing');
  return { url: folder + path, type: response.headers.get('content-type'), body: await response.arrayBuffer() };
}

async function isSaved(cache, { url, body }) {
  const response = await cache.match(url);
  if (!response) return false;
  const [saved, fresh] = [new Uint8Array(await response.arrayBuffer()), new Uint8Array(body)];
  return saved.length === fresh.length && saved.every((byte, index) => byte === fresh[index]);
}

/** Saves nothing unless every file has arrived. Returns whether any was new. */
async function save(cache) {
  const paths = JSON.parse(new TextDecoder().decode((await download('${FILE_LIST}')).body));
  const files = await Promise.all(paths.map(download));
  let hasChanged = false;
  // The page is last in the list, so a saved page always has its files.
  for (const file of files) {
    if (await isSaved(cache, file)) continue;
    await cache.put(file.url, new Response(file.body, { headers: { 'content-type': file.type } }));
    hasChanged = true;
  }
  for (const request of await cache.keys())
    if (!files.some(({ url }) => url === request.url)) await cache.delete(request);
  return hasChanged;
}

function reloadWhenUnused() {
  // A host that stamps each copy of the page makes it seem new at every check.
  const lastReload = history.state?.updatedAt ?? 0;
  const wait = Math.max(lastUsed + UNUSED_MS, lastReload + CHECK_EVERY_MS) - Date.now();
  if (wait > 0) return void setTimeout(reloadWhenUnused, wait);
  history.replaceState({ updatedAt: Date.now() }, '');
  location.reload();
}

async function check(isFirst) {
  const cache = await caches.open(cacheName);
  const hadCopy = await cache.match(folder + 'index.html');
  try {
    const hasChanged = await save(cache);
    await navigator.serviceWorker.register(folder + 'service-worker.js');
    await navigator.serviceWorker.ready;
    if (isFirst || !hadCopy) tellStaff('Saved on this device. It can start with no network.');
    if (hadCopy && hasChanged) reloadWhenUnused();
  } catch {
    if (!hadCopy) tellStaff('Not saved on this device yet. Keep it online, and reload.');
  }
}

const checkInTurn = (isFirst) => navigator.locks.request(cacheName, () => check(isFirst));

if (location.protocol === 'file:' || !navigator.serviceWorker) {
  tellStaff('To start with no network, open this page from an https:// address.');
} else {
  for (const name of ['pointerdown', 'keydown']) addEventListener(name, () => (lastUsed = Date.now()), true);
  addEventListener('online', () => checkInTurn(false));
  setInterval(() => checkInTurn(false), CHECK_EVERY_MS);
  checkInTurn(true);
}
`;

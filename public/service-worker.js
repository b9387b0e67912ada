// Keeps the whole site for use offline. The finishing step puts MANIFEST, the release's files, above this line.
// A new release takes over at once but reloads nothing: an open page goes on with its own files, from the cache before.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites share this origin, and so may other copies of this one.
const prefix = `trivia-challenge:${scope}:`;
const current = prefix + MANIFEST.release;
const RELEASES_KEPT = 3;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function hasReadPdf() {
  const older = (await ownCaches()).filter((name) => name !== current);
  const kept = await Promise.all(older.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some(({ url }) => url.endsWith("/pdf-worker_bg.wasm"));
}

async function install() {
  // The page may come from a server's cache a little older or newer than this script. Then a later visit tries again.
  const page = await fetch(scope, { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(MANIFEST.release)) throw new Error("The page is of another release.");
  // The PDF worker keeps itself when it is first needed. Whoever has had it gets each release's.
  const files = (await hasReadPdf()) ? [...MANIFEST.files, ...MANIFEST.pdfFiles] : MANIFEST.files;
  const cache = await caches.open(current);
  // Files in the release's folder never change, so what the page has just fetched needn't be fetched again.
  await cache.addAll(files.map((file) => new Request(file, { cache: file.includes("/") ? "default" : "reload" })));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await ownCaches()).filter((name) => name !== current);
  await Promise.all(older.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  for (const cacheName of [current, ...(await ownCaches())]) {
    const cached = await caches.match(address, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

// Keeps the site for use offline. A new version waits until the pages of the old one are closed, so
// that those can still load their parts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host may have copies of the site in several folders, and they share its caches.
const FAMILY = `nonet ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.version;

async function fetchAhead() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const cache = await caches.open(CACHE);
  // The page comes from the network when there is one, so a reload shows a new version.
  if (request.mode === "navigate") {
    return fetch(request).catch(async () => (await cache.match("./")) ?? Response.error());
  }
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.status === 200) event.waitUntil(cache.put(request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAhead()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const ours = method === "GET" && url.startsWith(worker.registration.scope);
  if (ours) event.respondWith(answer(event));
});

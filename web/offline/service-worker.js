// Keeps the site for use offline. A new version waits until the pages of the old one are closed, so
// that those can still load their parts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host may have copies of the site in several folders, and they share its caches.
const FAMILY = `nonet ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.version;
/** Python and the compiler, which the page puts there. They outlive a version of the site. */
const TOOLS = `nonet-tools ${worker.registration.scope}`;

async function fetchAhead() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @param {Request} request */
const isCurrentTool = ({ url }) =>
  BUILD.tools.some((file) => url === worker.registration.scope + file);

async function takeOver() {
  const tools = await caches.open(TOOLS);
  for (const request of await tools.keys()) {
    if (!isCurrentTool(request)) await tools.delete(request);
  }
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  for (const name of old) {
    // A tool that is among a version's own files is not lost with them.
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(isCurrentTool)) {
      await tools.put(request, /** @type {Response} */ (await cache.match(request)));
    }
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(isCurrentTool(request) ? TOOLS : CACHE);
  // The page comes from the network when there is one, so a reload shows a new version.
  if (request.mode === "navigate") {
    return fetch(request).catch(async () => (await cache.match("./")) ?? Response.error());
  }
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAhead()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const ours = method === "GET" && url.startsWith(worker.registration.scope);
  if (ours) event.respondWith(answer(event.request));
});

// The offline cache. `cargo xtask dist` fills in RELEASE; a development build never registers this.
//
// A release is cached whole or not at all, and its page asks for scripts and wasm by build. The
// previous release's cache is kept, so a page that is loading during an update still gets its own
// files, and a new worker can take over at once without touching any run.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ build: string, files: Record<string, string> }} each file's address and integrity hash */
const release = JSON.parse("RELEASE");
const prefix = `pursuit:${worker.registration.scope}:`;
const cacheName = prefix + release.build;

async function install() {
  const requests = Object.entries(release.files).map(
    ([address, integrity]) => new Request(address, { integrity, cache: "no-cache" }),
  );
  const isNew = !(await caches.has(cacheName));
  try {
    const cache = await caches.open(cacheName);
    await cache.addAll(requests);
    // Hosts rewrite pages, so this one has no hash. It only has to ask for this build's files.
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(release.build)) throw new Error("The server is between two releases.");
  } catch (error) {
    if (isNew) await caches.delete(cacheName);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const page = request.url.split(/[?#]/)[0]?.replace(/index\.html$/, "");
  const address = page === worker.registration.scope ? "./" : request;
  // Hosts that allow other origins send `Vary: Origin`, though each file has one body.
  const cached = await caches.match(address, { cacheName, ignoreVary: true });
  return cached ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});

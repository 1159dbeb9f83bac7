// The offline cache. `cargo xtask dist` fills in `release`.
//
// A release is cached whole or not at all, and its page asks for scripts and wasm by build. The
// previous release's cache is kept, so a page that is loading during an update still gets its own
// files, and a new worker can take over at once without touching any run.
//
// A development build never registers this. If it is served where a release was, the browser takes it as that
// release's update, and it clears the release away.

/** How long a visit waits to hear that the site is still there, before it takes the cached page. */
const PATIENCE_MILLISECONDS = 500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ build: string, files: Record<string, string> } | null} each file's address and integrity hash */
const release = JSON.parse("null");
const prefix = `pursuit:${worker.registration.scope}:`;
const cacheName = prefix + release?.build;

async function fillCache() {
  if (!release) return;
  const requests = Object.entries(release.files).map(
    ([address, integrity]) => new Request(address, { integrity, cache: "no-cache" }),
  );
  const isNew = !(await caches.match("./", { cacheName, ignoreVary: true }));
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
}

/** @param {number} count how many of the latest to keep */
async function dropCachesBut(count) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all([...ours, cacheName].slice(0, ours.length + 1 - count).map((name) => caches.delete(name)));
}

async function retire() {
  await Promise.all([worker.registration.unregister(), dropCachesBut(0)]);
}

async function activate() {
  if (release) return dropCachesBut(2);
  await retire();
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
}

/**
 * Asks the server for the page, and retires if the arcade is gone from there.
 * A server that is failing, or asks for a password, says nothing either way.
 * @returns {Promise<boolean>} whether the arcade is gone
 */
async function checkSite() {
  const response = await fetch("./", { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  if (!response) return false;
  const isOurs = response.ok && (await response.text()).includes("pursuit-arcade_bg.wasm?build=");
  const isGone = !isOurs && (response.ok || response.type === "opaqueredirect" || [404, 410].includes(response.status));
  if (isGone) await retire();
  return isGone;
}

async function mendCache() {
  const cached = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  if (cached.length < Object.keys(release?.files ?? {}).length) await fillCache().catch(() => {});
}

/** @param {FetchEvent} event */
async function respondWithPage(event) {
  const check = checkSite();
  event.waitUntil(check.then((isGone) => (isGone ? undefined : mendCache())));
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const isGone = await Promise.race([check, impatience]);

  const cached = isGone ? undefined : await caches.match("./", { cacheName, ignoreVary: true });
  return cached ?? fetch(event.request);
}

/** @param {Request} request */
async function respondWithFile(request) {
  // Hosts that allow other origins send `Vary: Origin`, though each file has one body.
  const cached = await caches.match(request, { cacheName, ignoreVary: true });
  return cached ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (!release || method !== "GET" || !url.startsWith(worker.registration.scope)) return;
  const isPage = url.split(/[?#]/)[0]?.replace(/index\.html$/, "") === worker.registration.scope;
  event.respondWith(isPage ? respondWithPage(event) : respondWithFile(event.request));
});

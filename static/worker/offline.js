// A service worker that serves pages from a cache, but only when the network fails or hangs. A page that is not cached
// is replaced by the offline page.
// Pages name the caches and delete them: see `page-cache.js`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long a page that is in the cache waits for the network. */
const PATIENCE = 2500;

/**
 * @param {RequestInfo} request
 * @returns {Promise<Response | undefined>} nothing if it is not cached, or if storage has failed
 */
function cached(request) {
  return caches.match(request, { ignoreVary: true }).catch(() => undefined);
}

/**
 * Stores a response. A page is marked with the time, so that its timer can allow for its age.
 * @param {string} name
 * @param {string} url
 * @param {Response} reply
 */
async function store(name, url, reply) {
  if (!reply.ok || reply.redirected) return;
  const isPage = reply.headers.get("content-type")?.includes("html");
  const mark = `<body data-cached-at="${Date.now()}"`;
  const copy = isPage ? new Response((await reply.text()).replace("<body", mark), reply) : reply;
  if (await caches.has(name)) await (await caches.open(name)).put(url, copy);
}

/**
 * @param {string} name
 * @param {string[]} urls
 */
async function keep(name, urls) {
  await caches.open(name);
  for (const url of urls) {
    if (!(await caches.match(url, { cacheName: name, ignoreVary: true }))) await store(name, url, await fetch(url));
  }
}

/**
 * @param {string} url
 * @param {Response} reply
 */
async function refresh(url, reply) {
  const sitting = new URL(url).pathname.split("/", 3).join("/");
  if (!sitting.startsWith("/sittings/")) return;
  const name = (await caches.keys()).find((name) => name.endsWith(sitting));
  if (name) await store(name, url, reply);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function networkFirst(event) {
  const fetching = fetch(event.request).catch(() => Response.error());
  const [copy, offline] = await Promise.all([cached(event.request), cached("/offline")]);
  // A learner's pages must not hang. Any other page, such as an export, may simply be slow.
  const isStudying = /^\/($|exams|sittings)/.test(new URL(event.request.url).pathname);
  const patience = copy ? PATIENCE : offline && isStudying && 4 * PATIENCE;
  /** @type {Promise<Response>} */
  const givenUp = new Promise((resolve) => patience && setTimeout(resolve, patience, Response.error()));
  const reply = await Promise.race([fetching, givenUp]);
  // A proxy answers with 502 or 504 when it cannot reach the site.
  if (reply.type === "error" || [502, 504].includes(reply.status)) return copy ?? offline ?? reply;
  if (reply.status >= 500) return copy ?? reply;
  // Storage may be full, and that must not keep the page from being shown.
  event.waitUntil(refresh(event.request.url, reply.clone()).catch(() => {}));
  return reply;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(keep(event.data.sitting, event.data.addresses).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(networkFirst(event));
  // An asset's URL changes whenever its content does. A request with no destination is from a script that is filling a cache.
  else if (request.destination && /^\/(static|media|logo)\//.test(new URL(request.url).pathname)) {
    event.respondWith(cached(request).then((copy) => copy ?? fetch(request)));
  }
});

// The caches that the service worker serves from. Each belongs to one learner, whose name starts its own, and holds a
// sitting's pages, a downloaded session, or the offline page.

/** How many of the next questions are fetched ahead, in case the connection drops. */
const AHEAD = 3;

/** It is empty for an anonymous visitor, and absent on a page that could not look the viewer up. */
export const owner = document.body.dataset.owner;

/** The device's time when this page was put in the cache. It is 0 if the page came from the network. */
export const cachedAt = Number(document.body.dataset.cachedAt ?? 0);

function registerWorker() {
  return navigator.serviceWorker.register("/sittings/offline.js", { scope: "/" });
}

/** Caches the offline page with its assets, unless this version of them is cached already. */
export async function keepOfflinePage() {
  if (!owner || cachedAt) return;
  await registerWorker();
  const cache = await caches.open(`${owner}/offline`);
  const stylesheet = document.querySelector("link[rel=stylesheet]")?.getAttribute("href") ?? "";
  const html = await (await cache.match("/offline"))?.text();
  if (html?.includes(stylesheet)) return;
  const reply = await fetch("/offline");
  const page = await reply.text();
  if (!reply.ok || !page.includes(`data-owner="${owner}"`)) throw new Error("the offline page could not be loaded");
  const assets = new Set(page.match(/\/(static|logo)\/[^"\s]+/g));
  await cache.addAll([...assets]);
  await cache.put("/offline", new Response(page.replace("<body", `<body data-cached-at="${Date.now()}"`), reply));
  for (const { url } of await cache.keys()) {
    const path = new URL(url).pathname;
    if (path !== "/offline" && !assets.has(path)) await cache.delete(url, { ignoreVary: true });
  }
}

/**
 * Asks the service worker to cache this page, its assets, the next few questions and the review screen.
 * @param {string} sitting
 */
export async function keepForOffline(sitting) {
  if (!("serviceWorker" in navigator)) return;
  await registerWorker();
  const cells = [...document.querySelectorAll(".grid button")];
  const next = cells.findIndex((cell) => cell.hasAttribute("aria-current")) + 1;
  const ahead = cells.slice(next, next + AHEAD).map((cell) => cell.getAttribute("data-to"));
  const resources = performance.getEntriesByType("resource").map((entry) => entry.name);
  const assets = resources.filter((url) => url.includes("/static/"));
  const { active } = await navigator.serviceWorker.ready;
  const addresses = [location.pathname, ...assets, `${sitting}/review`, ...ahead];
  active?.postMessage({ sitting: `${owner}${sitting}`, addresses });
}

/**
 * @param {string} path
 * @returns {Promise<boolean>}
 */
export async function isCached(path) {
  if (!navigator.serviceWorker?.controller) return false;
  return Boolean(await caches.match(path, { ignoreVary: true }).catch(() => null));
}

/**
 * Deletes the caches of anyone but the viewer, and that of a finished sitting. After a sign-in expires, downloads wait
 * for the next one, which may be by the same learner.
 * @param {boolean} isStudying whether to make sure of the offline page too
 */
export async function tendCaches(isStudying) {
  if (owner === undefined || cachedAt) return;
  const finished = document.querySelector("[data-finished]")?.getAttribute("data-finished");
  for (const name of await caches.keys()) {
    const isKept = owner === "" ? name.includes("/downloads/") : name.startsWith(`${owner}/`);
    if (!isKept || name === `${owner}${finished}`) await caches.delete(name);
  }
  if (isStudying) await keepOfflinePage();
}

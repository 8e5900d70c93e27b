// The one queue of work that is stored on the device until the server has committed it.

/**
 * One page's latest work on one question of a sitting that is graded at the end.
 * @typedef {object} Entry
 * @property {string} item the question's path
 * @property {string} page the page id of the page that holds this entry
 * @property {string} writer
 * @property {number} base
 * @property {number} sequence
 * @property {number} millis
 * @property {import("./fields.js").Values} values
 * @property {"answered" | "partial" | "blank"} [progress] how much of the question `values` answers
 * @property {boolean} pending
 * @property {number} changedAt
 */

/**
 * A form that is safe to send twice: an answer, or something else that was done in a downloaded session.
 * @typedef {object} Post
 * @property {string} page its id in the queue
 * @property {string} url
 * @property {string} body
 * @property {boolean} isAnswer
 * @property {number} changedAt
 * @property {number} [givenAt] the time on the device's clock, where `changedAt` was raised to keep the queue in order
 */

const PREFIX = "cutscore:save:";
export const TIME_LIMIT = 10_000;

/** The fallback for when `localStorage` is blocked or full. @type {Map<string, Entry | Post>} */
const unstored = new Map();

/** @param {Entry | Post} entry */
export function put(entry) {
  try {
    localStorage.setItem(PREFIX + entry.page, JSON.stringify(entry));
    unstored.delete(entry.page);
  } catch {
    unstored.set(entry.page, entry);
  }
}

/** @param {Entry | Post} entry */
export function remove(entry) {
  unstored.delete(entry.page);
  try {
    localStorage.removeItem(PREFIX + entry.page);
  } catch {
    // Storage is blocked, so the entry was only in memory.
  }
}

/** @returns {boolean} whether every entry would survive a reload */
export function isDurable() {
  return unstored.size === 0;
}

/** @returns {(Entry | Post)[]} oldest first */
function everything() {
  const all = new Map();
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      all.set(key.slice(PREFIX.length), JSON.parse(localStorage[key]));
    }
  } catch {
    // Storage is blocked, so everything is in memory.
  }
  return [...new Map([...all, ...unstored]).values()].sort((a, b) => a.changedAt - b.changedAt);
}

/**
 * @param {string} [sitting] a sitting's path, or nothing for every sitting
 * @returns {Entry[]}
 */
export function entries(sitting = "/sittings") {
  return everything().filter((entry) => "item" in entry).filter((entry) => entry.item.startsWith(`${sitting}/`));
}

/** @returns {Post[]} */
export function posts() {
  return everything().filter((entry) => "url" in entry);
}

/**
 * Sends a post, and takes it out of the queue once the server has accepted it or found fault with it.
 * @param {Post} post
 * @returns {Promise<{status: "saved" | "rejected" | "refused" | "unreachable", reply?: Response}>}
 */
export async function send(post) {
  const body = new URLSearchParams(`${post.body}&waited=${Date.now() - (post.givenAt ?? post.changedAt)}`);
  const options = { method: "POST", body, headers: { prefer: "return=minimal" }, keepalive: true };
  const reply = await fetch(post.url, { ...options, signal: AbortSignal.timeout(TIME_LIMIT) }).catch(() => null);
  if (!reply || reply.status >= 500 || [408, 429].includes(reply.status)) return { status: "unreachable" };
  const isSignedOut = [401, 403].includes(reply.status) || reply.headers.get("location")?.startsWith("/login");
  if (isSignedOut) return { status: "refused" };
  // A network's own sign-in page also answers with 200.
  const isSaved = reply.status === 204 || reply.headers.get("content-type")?.includes("json");
  if (reply.ok && !isSaved) return { status: "unreachable" };
  remove(post);
  return { status: reply.ok ? "saved" : "rejected", reply };
}

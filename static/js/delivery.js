// Sends the saves of a sitting that is graded at the end.
import * as outbox from "./outbox.js";

/**
 * @typedef {{status: "saved", version: number}
 *   | {status: "stale", message: string, version: number, writer: string, fields: import("./fields.js").Values}
 *   | {status: "closed" | "unreachable" | "refused"}} Reply
 */

/**
 * @param {outbox.Entry} entry
 * @returns {string} the path of the entry's sitting
 */
export function sittingOf(entry) {
  return entry.item.slice(0, entry.item.lastIndexOf("/"));
}

/**
 * Sends an entry, and updates the outbox with the reply.
 * @param {outbox.Entry} entry
 * @returns {Promise<Reply>}
 */
export async function deliver(entry) {
  const reply = await send(entry);
  // The learner may have changed it again while this was on its way.
  const current = outbox.entries().find((other) => other.page === entry.page);
  if (reply.status === "saved" && current) {
    outbox.put({ ...current, base: reply.version, pending: current.sequence > entry.sequence });
  } else if (reply.status === "stale") {
    outbox.remove(entry);
  }
  return reply;
}

/**
 * @param {outbox.Entry} entry
 * @returns {Promise<Reply>}
 */
async function send({ item, writer, base, sequence, millis, values }) {
  const body = new URLSearchParams({ item, writer, base: `${base}`, sequence: `${sequence}`, millis: `${millis}` });
  for (const [name, list] of Object.entries(values)) list.forEach((value) => body.append(name, value));
  try {
    const signal = AbortSignal.timeout(outbox.TIME_LIMIT);
    const reply = await fetch(`${item}/save`, { method: "POST", body, keepalive: true, signal });
    if (reply.headers.get("content-type")?.includes("json")) return await reply.json();
    return { status: reply.status >= 500 ? "unreachable" : "refused" };
  } catch {
    return { status: "unreachable" };
  }
}

// The practice sessions that are on this device, and what has been done in each.
import * as outbox from "./outbox.js";
import { keepOfflinePage, owner } from "./page-cache.js";
import { find } from "./typed.js";
import { sendUnsent } from "./unsent.js";
import * as work from "./work.js";

/**
 * Its texts are HTML, apart from the title.
 * @typedef {object} Question
 * @property {number} position its place in the session on the server
 * @property {string} title
 * @property {number} lesson
 * @property {string} form
 * @property {string} hint
 * @property {string[]} key the values of `choice` that make a correct answer
 * @property {boolean} hasSlots whether it is answered row by row
 * @property {import("./typed.js").Key | null} typed the key, if the answer is typed
 * @property {string} direction
 * @property {string} breakdown
 */

/**
 * @typedef {object} Session
 * @property {string} id
 * @property {string} title
 * @property {string} exam
 * @property {Question[]} questions
 * @property {Record<string, {title: string, html: string}>} lessons
 * @property {number} leftOut how many questions could not be downloaded
 */

const CACHE = `${owner}/downloads/`;

/** @returns {Promise<Session[]>} */
export async function sessions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE));
  const stored = await Promise.all(names.map((cacheName) => caches.match("/offline/session", { cacheName })));
  return Promise.all(stored.flatMap((reply) => (reply ? [reply.json()] : [])).reverse());
}

/**
 * Stores a session with its images, and the page that shows it. A session that is here already is left as it is.
 * @param {string} id
 * @returns {Promise<Session>} rejects with an error whose message is for the learner
 */
export async function download(id) {
  const stored = (await sessions()).find((session) => session.id === id);
  if (stored) return stored;
  const reply = await fetch(`/sittings/${encodeURIComponent(id)}/download`, { method: "POST" }).catch(() => null);
  if (!reply || reply.status >= 500) throw new Error("The site cannot be reached, so nothing was downloaded.");
  if (!reply.ok || reply.redirected) throw new Error("That session cannot be downloaded. It may have ended.");
  const json = await reply.text();
  /** @type {Session} */
  const session = JSON.parse(json);
  if (session.questions.length === 0) return session;
  try {
    await keepOfflinePage();
    await navigator.serviceWorker.ready;
    const cache = await caches.open(CACHE + id);
    await cache.addAll([...new Set(json.match(/(?<=src=\\")\/media\/[0-9a-f]+/g))]);
    await cache.put("/offline/session", new Response(json));
  } catch {
    await caches.delete(CACHE + id);
    throw new Error("The session could not be stored. The device may be full, or the connection may have dropped.");
  }
  void navigator.storage?.persist?.();
  return session;
}

/**
 * Deletes a download. Its unsent answers stay in the outbox.
 * @param {Session} session
 */
export async function remove(session) {
  await caches.delete(CACHE + session.id);
  for (const question of session.questions) work.remove(pathOf(session, question));
}

/**
 * @param {Session} session
 * @param {Question} question
 */
export function pathOf(session, question) {
  return `/sittings/${session.id}/${question.position}`;
}

/**
 * @param {Session} session
 * @param {Question} question
 * @returns {work.Work}
 */
export function workOn(session, question) {
  return work.read(pathOf(session, question));
}

/**
 * Queues an action for the server, and only then notes its effect here, so that nothing shown as done can be unsent.
 * @param {Session} session
 * @param {Question} question
 * @param {URLSearchParams} fields
 * @param {work.Work} effect
 */
export function record(session, question, fields, effect) {
  const id = crypto.randomUUID();
  fields.set("id", id);
  fields.set("owner", owner ?? "");
  const url = `${pathOf(session, question)}/sync`;
  // The queue is sent in order of this time, so it must not go back if the device's clock does.
  const changedAt = Math.max(Date.now(), (outbox.posts().at(-1)?.changedAt ?? 0) + 1);
  const isAnswer = fields.get("act") === "answer";
  outbox.put({ page: id, url, body: `${fields}`, isAnswer, changedAt, givenAt: Date.now() });
  work.update(pathOf(session, question), effect);
  void sendUnsent();
}

/**
 * @param {Session} session
 * @param {Question} question
 * @returns {"right" | "wrong" | "shown" | "corrected" | undefined} nothing while the question is still to be answered
 */
export function verdictOf(session, question) {
  const { choice, response, revealed, corrected } = workOn(session, question);
  if (corrected) return "corrected";
  if (!choice) return revealed ? "shown" : undefined;
  if (question.typed) return find(question.typed, "accept", response?.[0] ?? "") >= 0 ? "right" : "wrong";
  return choice.join() === question.key.join() ? "right" : "wrong";
}

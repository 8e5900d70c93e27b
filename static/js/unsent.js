// Sends the work that other pages left unsent, from any page of the site, and says what became of it.
import { isSupported } from "./baseline.js";
import { deliver, sittingOf } from "./delivery.js";
import * as outbox from "./outbox.js";
import * as work from "./work.js";

const RETRY_AFTER = 5000;

const OUTCOMES = {
  saved: "now saved",
  corrected: "saved, but the question was corrected meanwhile, so the result may differ. See your notifications",
  stale: "not saved, because the question was changed in another tab or on another device",
  closed: "not counted, because the practice exam or session had already ended",
  rejected: "not saved, because the site no longer has the question or the session",
  unreachable: "kept on this device until the site can be reached",
  unstored: "kept only while this page is open, because the device is full",
  refused: "not sent yet. Sign in as the person who was answering",
};

/** @typedef {keyof typeof OUTCOMES} Outcome */

const banner = Object.assign(document.createElement("p"), { className: "callout warn" });
banner.setAttribute("role", "status");

/** The latest outcome of each answer, by its id in the queue. @type {Map<string, Outcome>} */
const outcomes = new Map();

const discard = Object.assign(document.createElement("button"), { className: "small", textContent: "Discard them" });
discard.addEventListener("click", () => {
  if (!confirm("These answers will be lost. Discard them?")) return;
  const refused = outbox.entries().filter((entry) => outcomes.get(entry.page) === "refused");
  [...refused, ...outbox.posts()].forEach(outbox.remove);
  outcomes.clear();
  banner.remove();
});

function report() {
  const waiting = outbox.isDurable() ? "unreachable" : "unstored";
  const statuses = [...outcomes.values()].map((status) => (status === "unreachable" ? waiting : status));
  const sentences = Object.entries(OUTCOMES).flatMap(([status, outcome]) => {
    const count = statuses.filter((other) => other === status).length;
    if (count === 0) return [];
    return `${count === 1 ? "1 answer" : `${count} answers`} given offline ${count === 1 ? "is" : "are"} ${outcome}.`;
  });
  // The offline page is expected to have no network, so there the report is a quiet line.
  const line = document.querySelector("[data-sync]");
  const place = line ?? banner;
  place.textContent = sentences.join(" ");
  if (statuses.includes("refused")) place.append(" ", discard);
  if (line) return;
  banner.className = `callout ${statuses.every((status) => status === "saved") ? "good" : "warn"}`;
  document.querySelector("main")?.prepend(banner);
}

/**
 * @param {outbox.Entry | outbox.Post} entry
 * @returns {Promise<Outcome>}
 */
async function sendOne(entry) {
  if ("url" in entry) {
    const { status, reply } = await outbox.send(entry);
    const isCorrected = reply?.status === 200 && (await reply.json().catch(() => ({}))).corrected;
    if (isCorrected) work.update(entry.url.replace(/\/sync$/, ""), { corrected: true });
    if (isCorrected) dispatchEvent(new Event("corrected"));
    return isCorrected ? "corrected" : status;
  }
  const { status } = await deliver(entry);
  if (status === "closed") outbox.remove(entry);
  return status;
}

/** @returns {Promise<boolean>} whether the site could be reached */
async function sendAll() {
  // The pages of a sitting, and a page with an answer form, send their own work.
  const bar = document.querySelector("[data-sitting], [data-finished]");
  const ownSitting = bar?.getAttribute("data-sitting") ?? bar?.getAttribute("data-finished");
  const ownForm = document.querySelector("form[data-answer]")?.getAttribute("action");
  const saves = outbox.entries().filter((entry) => entry.pending && sittingOf(entry) !== ownSitting);
  let isReachable = true;
  for (const entry of [...saves, ...outbox.posts().filter((post) => post.url !== ownForm)]) {
    /** @type {Outcome} */
    const outcome = isReachable ? await sendOne(entry) : "unreachable";
    isReachable = outcome !== "unreachable";
    if (!("url" in entry) || entry.isAnswer) outcomes.set(entry.page, outcome);
  }
  // A message about another sitting would only disturb a learner who is in the middle of one.
  if (outcomes.size > 0 && !document.querySelector("[data-sitting]")) report();
  return isReachable;
}

let sending = Promise.resolve();
let retry = 0;

/** @returns {Promise<void>} settles once everything in the queue has been tried */
export function sendUnsent() {
  if (!isSupported) return sending;
  sending = sending.then(async () => {
    clearTimeout(retry);
    if (!(await sendAll())) retry = setTimeout(sendUnsent, RETRY_AFTER);
  });
  return sending;
}

addEventListener("online", sendUnsent);

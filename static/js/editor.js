// Saves a question while the author types, refreshes its preview and notes, and inserts mentions.
import { isSupported } from "./baseline.js";
import { enableImages, insert } from "./editor-images.js";
import { fieldsOf } from "./fields.js";

const PAUSE_MS = 700;
const RETRY_MS = 5000;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (part("editor"));
const stamp = /** @type {HTMLInputElement} */ (form.elements.namedItem("stamp"));
/** Autosave is off after an edit conflict, so that only a button press can overwrite the other version. */
const autosaves = isSupported && form.hasAttribute("data-autosave");
let [unsaved, leaving, timer] = [false, false, 0];
/** @type {Promise<void> | null} */
let saving = null;
/** Resolves when the pointer is released. Updating notes moves the fields below them, which would break a click. */
let released = Promise.resolve();

/** @param {{heading: string, stage: string[], view: {preview: string, notes: Record<string, string>}}} saved */
function show({ heading, stage, view }) {
  part("heading").textContent = heading;
  part("view").innerHTML = view.preview;
  Object.assign(part("stage"), { className: `tag stage ${stage[0]}`, textContent: stage[1] });
  for (const place of form.querySelectorAll("[data-notes]")) place.innerHTML = view.notes[place.getAttribute("data-notes") ?? ""] ?? "";
}

async function send() {
  unsaved = false;
  const request = { method: "POST", body: fieldsOf(form), signal: AbortSignal.timeout(20_000) };
  const reply = await fetch(`${form.action}/autosave`, request).catch(() => null);
  // On an edit conflict, submit the whole form: the response is the page that shows the conflict.
  if (reply?.status === 409) {
    if (!leaving) form.submit();
    leaving = true;
    return;
  }
  const saved = reply?.ok && !reply.redirected && (await reply.json().catch(() => null));
  if (saved) {
    stamp.value = saved.stamp;
    void released.then(() => show(saved));
    if (!unsaved) part("saving").textContent = "Saved";
    return;
  }
  const why = reply?.status === 413 ? "it is too long" : reply?.status === 403 ? "sign in again in another tab" : "trying again";
  part("saving").textContent = `Not saved: ${why}`;
  schedule(RETRY_MS);
}

/** @param {number} wait */
function schedule(wait) {
  unsaved = true;
  clearTimeout(timer);
  if (!autosaves) return;
  timer = setTimeout(() => {
    if (saving) schedule(PAUSE_MS);
    else saving = send().finally(() => (saving = null));
  }, wait);
}

form.addEventListener("pointerdown", () => {
  released = new Promise((release) => {
    for (const end of ["pointerup", "pointercancel", "keydown"]) addEventListener(end, () => setTimeout(release), { once: true });
  });
});

form.addEventListener("input", ({ target }) => {
  part("saving").textContent = autosaves ? "Saving…" : "Not saved";
  schedule(PAUSE_MS);
  if (!(target instanceof HTMLTextAreaElement)) return;
  const row = Number(target.name.match(/^options\.(\d+)\.text$/)?.[1]) + 1;
  for (const list of form.querySelectorAll("select")) {
    if (!row || !list.name.startsWith("prompts.")) continue;
    list.options[row].text = `${String.fromCharCode(64 + row)}. ${target.value.slice(0, 60)}`;
  }
});

// A save in progress is about to change the stamp, so the form waits for it.
form.addEventListener("submit", (event) => {
  clearTimeout(timer);
  leaving = true;
  if (!saving) return;
  event.preventDefault();
  void saving.then(() => form.requestSubmit(event.submitter));
});

addEventListener("beforeunload", (event) => {
  if ((unsaved || saving) && !leaving) event.preventDefault();
});

/** The text that was last in focus. @type {HTMLTextAreaElement | undefined} */
let writingIn;
form.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLTextAreaElement && target.hasAttribute("data-mentions")) writingIn = target;
});
const area = (/** @type {string} */ name) => /** @type {HTMLTextAreaElement} */ (form.elements.namedItem(name));

part("mentions").hidden = false;
part("mentions").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) insert(writingIn ?? area("explanation"), `[[${target.value}]]`);
});

form.addEventListener("click", ({ target }) => {
  const rule = target instanceof HTMLElement && target.dataset.waive;
  if (!rule) return;
  const waivers = area("waive");
  waivers.value = waivers.value.trim();
  waivers.value += `${waivers.value && "\n"}${rule}: does not apply here`;
  waivers.dispatchEvent(new Event("input", { bubbles: true }));
});

enableImages(form, () => {
  if (writingIn?.offsetParent) return writingIn;
  const stem = area("stem");
  stem.selectionStart = stem.value.length;
  return stem;
});

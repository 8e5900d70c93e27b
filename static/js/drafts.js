// Keeps what was typed in a form until it has been saved, and puts it back when its page is opened again.
// Drafts last as long as the tab, and belong to the learner who typed them.
import { useOwnForm } from "./fields.js";

const PREFIX = "cutscore:draft:";
/** Holds the key of the draft whose form was sent last. */
const SENT = "cutscore:sent-draft";

/** @typedef {{values: string[], view: string | undefined}} Draft */

/**
 * @param {HTMLFormElement} form
 * @param {string} selector
 * @returns {HTMLInputElement[]}
 */
function controls(form, selector) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector))];
}

/**
 * @param {HTMLFormElement} form
 * @param {string} key
 */
function keepDraft(form, key) {
  // A draft also keeps the version that it was written against, so that it cannot overwrite a newer text unseen.
  const fields = controls(form, "textarea, input[type=email], select, [name=shown]");
  const values = () => fields.map((field) => field.value);
  const served = JSON.stringify(values());
  const view = controls(form, "[name=view]")[0]?.value;
  /** @type {Draft | null} */
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (draft?.values.length === fields.length) {
    if (sessionStorage.getItem(SENT) === key) sessionStorage.removeItem(SENT);
    fields.forEach((field, index) => (field.value = draft.values[index]));
    form.closest("details")?.setAttribute("open", "");
    const reordered = draft.view === view ? "" : " The options are now in another order, so check any letters in it.";
    const notice = { className: "callout warn", textContent: `Not saved yet.${reordered}` };
    form.prepend(Object.assign(document.createElement("p"), notice));
  }
  form.addEventListener("input", () => {
    try {
      if (JSON.stringify(values()) === served) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify({ values: values(), view }));
    } catch {
      // Storage is full. The form still works.
    }
  });
  form.addEventListener("submit", () => sessionStorage.setItem(SENT, key));
}

/** A form that succeeds answers with a redirect. So does signing in, which says nothing about the draft. */
function dropSavedDraft() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const sent = sessionStorage.getItem(SENT);
  if (!sent || !navigation?.redirectCount || /\/(login|signup)\b/.test(document.referrer)) return;
  sessionStorage.removeItem(sent);
  sessionStorage.removeItem(SENT);
}

/**
 * Drops other accounts' drafts. A guest's pass to the account that they sign in to, as the rest of their work does.
 * @param {string} own the start of the viewer's keys
 */
function claimDrafts(own) {
  for (const key of Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX) && !key.startsWith(own))) {
    const action = key.slice(key.indexOf("/"));
    if (key.startsWith(`${PREFIX}guest-`)) sessionStorage.setItem(own + action, sessionStorage[key]);
    sessionStorage.removeItem(key);
  }
}

const owner = document.body.dataset.owner;
try {
  const own = `${PREFIX}${owner}:`;
  dropSavedDraft();
  // An anonymous visitor may be the same learner, about to sign in again.
  if (owner) claimDrafts(own);
  for (const form of document.forms) {
    if (form.hasAttribute("data-draft")) keepDraft(form, own + form.getAttribute("action"));
  }
  useOwnForm(document);
} catch {
  // Storage is blocked, so the page works as it does without scripts.
}

// Opening the note puts the cursor in it, so that what is typed next is not taken for a shortcut.
const note = document.querySelector("details#note");
note?.querySelector("summary")?.addEventListener("click", () => {
  if (!note.hasAttribute("open")) setTimeout(() => note.querySelector("textarea")?.focus());
});

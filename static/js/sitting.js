// The pages of an open sitting: autosave, the timer and offline support.
import { autosave } from "./autosave.js";
import { isSupported } from "./baseline.js";
import { fill } from "./fields.js";
import { enableMarking } from "./marking.js";
import { showLocalWork } from "./navigator.js";
import * as outbox from "./outbox.js";
import { isCached, keepForOffline } from "./page-cache.js";
import { Saver, warn } from "./saver.js";
import { runTimer } from "./timer.js";
// `site.js` loads this only when it is needed. Loading it here puts it in the cache before the connection is lost.
import "./unsent.js";

/** How long a move to a cached page waits for the save. On a weak signal a request hangs, and does not fail. */
const PATIENCE = 1500;

/**
 * @param {string} sitting
 * @returns {boolean}
 */
function hasUnsent(sitting) {
  return outbox.entries(sitting).some((entry) => entry.pending);
}

/**
 * Opens another page once the save is committed, or once it is clear that it must wait on the device.
 * @param {string} to
 * @param {Promise<boolean>} saving
 * @param {Saver} saver
 */
async function moveOn(to, saving, saver) {
  const canWait = outbox.isDurable() && (await isCached(to));
  const givenUp = new Promise((resolve) => setTimeout(resolve, saver.isTroubled() ? 0 : PATIENCE, false));
  const committed = await (canWait ? Promise.race([saving, givenUp]) : saving);
  // A stale save is neither committed nor unsent. The learner then stays on this page, which explains it.
  const isWaiting = hasUnsent(saver.sitting);
  if (committed || (isWaiting && canWait)) location.assign(to);
  else if (isWaiting && outbox.isDurable()) {
    warn("You are offline, so that page cannot be opened yet. Your choices are kept on this device.");
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Saver} saver
 */
function runQuestion(form, saver) {
  const save = autosave(form, saver);
  let queried = "";
  form.addEventListener("change", () => showLocalWork(saver.sitting));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const to = event.submitter?.dataset.to;
    if (!to) fill(form, { choice: [], response: [] });
    const saving = save();
    showLocalWork(saver.sitting);
    // The learner is asked again only once, so that an unreadable number cannot trap them on its page.
    const typed = /** @type {HTMLInputElement | null} */ (form.querySelector("[data-fault]"));
    if (to && typed?.dataset.fault && typed.value !== queried) {
      queried = typed.value;
      typed.parentElement?.querySelector(".fault")?.replaceChildren(typed.dataset.fault);
      typed.focus();
    } else if (to) {
      void moveOn(to, saving, saver);
    }
  });
}

/** @param {string} sitting */
function runSaving(sitting) {
  const saver = new Saver(sitting);
  const question = document.querySelector("form[data-autosave]");
  const finish = document.querySelector("form[data-finish]");
  const hadUnsent = hasUnsent(sitting);

  if (question instanceof HTMLFormElement) runQuestion(question, saver);
  if (finish instanceof HTMLFormElement) {
    finish.addEventListener("submit", async (event) => {
      event.preventDefault();
      if ((await saver.act()) && navigator.onLine) finish.submit();
    });
  }
  showLocalWork(sitting);
  void saver.flush().then((committed) => {
    // The review screen's counts were rendered before these saves arrived.
    if (committed && hadUnsent && finish) location.reload();
  });
  keepForOffline(sitting).catch(() => {
    // Service workers need HTTPS. Without one, choices are still stored, but a reload needs a connection.
  });
}

/**
 * The server ends the mock after a grace period, in which unsent choices from any device can still arrive.
 * @param {string} sitting
 * @param {boolean} isUp
 */
function showTimeUp(sitting, isUp) {
  document.querySelector("form[data-autosave]")?.toggleAttribute("inert", isUp);
  const message = document.querySelector("[data-time-up]");
  message?.toggleAttribute("hidden", !isUp);
  if (!isUp) return;
  message?.replaceChildren(
    hasUnsent(sitting)
      ? "Time is up. Choices that have not reached the site by now may not count."
      : "Time is up. Your result will appear as soon as the site answers.",
  );
}

const form = document.querySelector("form[data-autosave]");
if (form instanceof HTMLFormElement) enableMarking(form, location.pathname);

const bar = document.querySelector("[data-sitting]");
if (bar instanceof HTMLElement) {
  const sitting = bar.dataset.sitting ?? "";
  if (isSupported) runSaving(sitting);
  runTimer(bar, (isUp) => showTimeUp(sitting, isUp));
}

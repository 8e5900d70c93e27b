// Sends a sitting's saves from the outbox, and shows the learner whether they have been saved.
import { deliver } from "./delivery.js";
import * as outbox from "./outbox.js";

const RETRY_AFTER = 2000;

/** @param {string} message empty to clear it */
export function warn(message) {
  const warning = document.querySelector("[data-warning]");
  if (!(warning instanceof HTMLElement) || warning.textContent === message) return;
  warning.textContent = message;
  warning.hidden = !message;
}

/**
 * @param {string} text
 * @param {string} tone the CSS class that sets the color
 */
function showState(text, tone = "") {
  const state = document.querySelector("[data-save-state]");
  if (!state || state.textContent === text) return;
  state.textContent = text;
  state.className = `save-state ${tone}`;
}

export class Saver {
  /** @type {Promise<boolean>} */
  #last = Promise.resolve(true);
  #retry = 0;
  #troubled = false;
  /** Why a save was rejected as stale. The message stays visible until the learner's next action. */
  #stale = "";

  /**
   * Called when a save from this page turns out to be stale. Returns whether it handled that.
   * @type {(entry: outbox.Entry, reply: import("./delivery.js").Reply & {status: "stale"}) => boolean}
   */
  onStale = () => false;

  /** @param {string} sitting the sitting's path */
  constructor(sitting) {
    this.sitting = sitting;
    addEventListener("online", () => this.flush());
    addEventListener("offline", () => this.#trouble("unreachable"));
  }

  /** @returns {boolean} whether the last attempt to send failed */
  isTroubled() {
    return this.#troubled;
  }

  #pending() {
    return outbox.entries(this.sitting).filter((entry) => entry.pending);
  }

  /**
   * Flushes after a change or a button press. The learner has seen any stale-save warning by then, so it is cleared.
   * @returns {Promise<boolean>} whether everything was committed
   */
  act() {
    this.#stale = "";
    return this.flush();
  }

  /** @returns {Promise<boolean>} whether everything was committed */
  flush() {
    if (this.#pending().length > 0 && !this.#troubled) showState("Saving…");
    this.#last = this.#last.then(() => this.#sendAll());
    return this.#last;
  }

  async #sendAll() {
    clearTimeout(this.#retry);
    let sent = false;
    for (let [entry] = this.#pending(); entry; [entry] = this.#pending()) {
      const reply = await deliver(entry);
      if (reply.status === "saved") {
        sent = true;
      } else if (reply.status === "stale") {
        const elsewhere = `Question ${entry.item.split("/").at(-1)} was changed in another tab or on another device, so the choice kept here for it was not saved.`;
        this.#stale = this.onStale(entry, reply) ? reply.message : elsewhere;
      } else if (reply.status === "closed") {
        location.assign(this.sitting);
        return false;
      } else {
        this.#trouble(reply.status);
        this.#retry = setTimeout(() => this.flush(), RETRY_AFTER);
        return false;
      }
    }
    if (!navigator.onLine && !sent) this.#trouble("unreachable");
    else if (sent || this.#stale || this.#troubled) this.#settle(sent);
    return !this.#stale;
  }

  /** @param {boolean} sent */
  #settle(sent) {
    this.#troubled = false;
    warn(this.#stale);
    if (this.#stale) showState("Not saved", "bad");
    else showState(sent ? "Saved" : "", "good");
  }

  /** @param {string} status */
  #trouble(status) {
    this.#troubled = true;
    const kept = outbox.isDurable() ? "Your choices are kept on this device" : "Keep this page open: your choices are held in it";
    if (status === "refused") {
      showState("Not sent", "bad");
      warn(`${this.#stale} You seem to be signed out. ${kept}, and will be sent once you sign in again in another tab.`);
    } else {
      showState("Offline", "warn");
      warn(`${this.#stale} You are offline, or the site is not answering. ${kept}, and will be sent as soon as possible.`);
    }
  }
}

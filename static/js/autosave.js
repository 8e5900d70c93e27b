// Saves each choice on a question's page as it is made.
import { faultOf, fieldsOf, fill, valuesOf } from "./fields.js";
import * as outbox from "./outbox.js";

const NAMES = ["choice", "response", "confidence", "flagged", "struck"];
/** The most time that is counted between two saves. A page left open for longer was probably not being read. */
const LONGEST_THOUGHT = 20 * 60_000;

/**
 * @param {HTMLFormElement} form
 * @param {import("./saver.js").Saver} saver
 * @returns {() => Promise<boolean>} saves the form's current values, and returns whether everything was committed
 */
export function autosave(form, saver) {
  const served = fieldsOf(form);
  const [item, page] = [served.get("item") ?? "", served.get("writer") ?? ""];
  const kept = () => outbox.entries(saver.sitting).filter((entry) => entry.item === item);

  /** @type {outbox.Entry} */
  let own = { item, page, writer: page, base: Number(served.get("base")), sequence: 0, millis: Number(served.get("millis")), values: {}, pending: false, changedAt: 0 };

  // Restore any work that the server has not received yet, or that is newer than this copy of the page.
  const earlier = kept().findLast((entry) => entry.pending || entry.base > own.base);
  if (earlier) {
    own = { ...earlier, page };
    outbox.remove(earlier);
    outbox.put(own);
    fill(form, own.values);
  }

  saver.onStale = (entry, reply) => {
    if (entry.page !== page) return false;
    own = { ...own, writer: reply.writer, base: reply.version, sequence: 0 };
    fill(form, reply.fields);
    return true;
  };

  let lookingSince = performance.now();
  let looked = 0;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) looked += performance.now() - lookingSince;
    lookingSince = performance.now();
  });

  const save = () => {
    const fields = fieldsOf(form);
    const base = kept().find((entry) => entry.page === page)?.base ?? own.base;
    const millis = own.millis + Math.round(Math.min(looked + performance.now() - lookingSince, LONGEST_THOUGHT));
    [lookingSince, looked] = [performance.now(), 0];
    const values = valuesOf(fields, NAMES);
    const isBlank = ![...values.choice, ...values.response].some((value) => value.trim());
    const progress = isBlank ? "blank" : faultOf(form) ? "partial" : "answered";
    own = { ...own, base, millis, values, progress, sequence: own.sequence + 1, pending: true, changedAt: Date.now() };
    outbox.put(own);
    return saver.act();
  };
  form.addEventListener("change", save);
  // Each keystroke is saved, since time may run out in the middle of an answer.
  form.querySelector("[name=response]")?.addEventListener("input", () => setTimeout(save));
  // On a slow connection, a choice can be made before this script arrives.
  const isChanged = (/** @type {Element} */ control) =>
    control instanceof HTMLInputElement && control.type === "text"
      ? control.value !== control.defaultValue
      : control.matches(":checked") !== control.matches("[checked], [selected]");
  if (!earlier && [...form.querySelectorAll("input, option:not([value=''])")].some(isChanged)) void save();
  return save;
}

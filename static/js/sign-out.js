// Signing out clears this device, so it first tries to send any unsent work, and warns of what would be lost.
import { fieldsOf } from "./fields.js";
import * as outbox from "./outbox.js";
import { sendUnsent } from "./unsent.js";

/** A preference of the device, not of the learner. */
const KEPT = "cutscore:shortcuts";

/** @param {HTMLFormElement} form */
export async function signOut(form) {
  await sendUnsent();
  const saves = outbox.entries().filter((entry) => entry.pending);
  const unsent = [...saves, ...outbox.posts().filter((post) => post.isAnswer)];
  const lost = unsent.length === 1 ? "1 answer on this device has" : `${unsent.length} answers on this device have`;
  if (unsent.length > 0 && !confirm(`${lost} not reached the site, and will be lost. Sign out anyway?`)) return;
  const options = { method: "POST", body: fieldsOf(form), signal: AbortSignal.timeout?.(outbox.TIME_LIMIT) };
  const reply = await fetch(form.action, { ...options, redirect: "manual" }).catch(() => null);
  if (!reply || reply.status >= 500) return alert("The site cannot be reached, so you are still signed in. Try again.");
  // The plain form gets the page that says what is wrong.
  if (reply.type !== "opaqueredirect") return form.submit();
  new BroadcastChannel("cutscore:sign-out").postMessage(null);
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const keys = Object.keys(storage).filter((key) => key.startsWith("cutscore:") && key !== KEPT);
      keys.forEach((key) => storage.removeItem(key));
    }
    for (const name of await caches.keys()) await caches.delete(name);
  } catch {
    // Storage is blocked or absent, so nothing was left in it.
  }
  location.assign("/");
}

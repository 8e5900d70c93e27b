// What every page gains from script. Nothing here is needed to use the site.
import { fieldsOf } from "./fields.js";
import { enableShortcuts } from "./keys.js";

for (const field of document.querySelectorAll("input[data-time-zone]")) {
  field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}

// A second click would drop the first one's reply, and with it the cookie that it sets.
for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 3000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

/**
 * Saves a bookmark in place, so that ticks on the page are kept.
 * @param {HTMLFormElement} form
 */
async function toggleBookmark(form) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("bookmarked"));
  const wanted = field.value;
  const reply = await fetch(form.action, { method: "POST", body: fieldsOf(form), redirect: "manual" }).catch(() => null);
  if (reply?.type !== "opaqueredirect") return form.submit();
  form.querySelector("button")?.setAttribute("aria-pressed", wanted);
  field.value = String(wanted !== "true");
}

const bookmark = document.querySelector("form[data-bookmark]");
if (bookmark instanceof HTMLFormElement) {
  bookmark.addEventListener("submit", (event) => {
    event.preventDefault();
    void toggleBookmark(bookmark);
  });
}

// A refused form comes back at the top of its page, where the reason may be out of sight.
document.querySelector("#refusal, .fault[role=alert]")?.scrollIntoView({ block: "center" });

if (location.hash === "#verdict") document.getElementById("verdict")?.focus();

enableShortcuts();

// Enhancements for every page. The site works without any of them.
import { fieldsOf, useOwnForm } from "./fields.js";
import { enableShortcuts } from "./keys.js";

/** Deals with what is stored on this device. Most pages find nothing, and so load no more scripts. */
async function tendDevice() {
  if (Object.keys(localStorage).some((key) => key.startsWith("cutscore:save:"))) {
    void import("./unsent.js").then(({ sendUnsent }) => sendUnsent(), () => {});
  }
  const hasCaches = (await caches.keys()).length > 0;
  for (const control of document.querySelectorAll("[data-needs-storage]")) control.removeAttribute("hidden");
  const isStudying = document.body.dataset.owner && /^\/($|sittings\/)/.test(location.pathname);
  if (hasCaches || isStudying) await (await import("./page-cache.js")).tendCaches(Boolean(isStudying));
}

tendDevice().catch(() => {
  // Storage is blocked or absent, or the network is down. The site then works as it does without either.
});

const signOutForm = document.querySelector("form[data-sign-out]");
if (signOutForm instanceof HTMLFormElement) {
  void import("./sign-out.js").then(({ signOut }) => {
    signOutForm.addEventListener("submit", (event) => {
      event.preventDefault();
      void signOut(signOutForm);
    });
  });
}

for (const field of document.querySelectorAll("input[data-time-zone]")) {
  field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}

for (const link of document.querySelectorAll("a[data-time-zone]")) {
  const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  link.setAttribute("href", `${link.getAttribute("href")}&time_zone=${zone}`);
}

// Ignore a quick second click, which would discard the first response and the cookie that it sets.
for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 3000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

/**
 * Saves a bookmark without reloading, so that the options checked on the page are kept.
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
  useOwnForm(bookmark);
  bookmark.addEventListener("submit", (event) => {
    event.preventDefault();
    void toggleBookmark(bookmark);
  });
}

for (const button of document.querySelectorAll("button[data-copy]")) {
  const url = new URL(button.getAttribute("data-copy") ?? "", location.href).href;
  const label = button.querySelector("span") ?? button;
  const original = label.textContent;
  button.removeAttribute("hidden");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // Browsers offer no clipboard to a site that is served over plain HTTP.
      return void prompt("Copy this link:", url);
    }
    label.textContent = "Copied";
    button.classList.add("copied");
    setTimeout(() => {
      label.textContent = original;
      button.classList.remove("copied");
    }, 2000);
  });
}

// A rejected form reloads at the top of its page, where the error may be out of view.
document.querySelector("#refusal, .fault[role=alert]")?.scrollIntoView({ block: "center" });

if (location.hash === "#verdict") document.getElementById("verdict")?.focus();

enableShortcuts();

// Keyboard shortcuts. A control lists its keys in `data-key`. Shortcuts can be turned off on each device.

const SETTING = "cutscore:shortcuts";

/** @param {HTMLInputElement} toggle */
function remember(toggle) {
  try {
    toggle.checked = localStorage.getItem(SETTING) !== "off";
    toggle.addEventListener("change", () => localStorage.setItem(SETTING, toggle.checked ? "on" : "off"));
  } catch {
    // Storage is blocked, so the setting lasts only for this page.
    toggle.checked = true;
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key already means something where it was pressed
 */
function isSpokenFor(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !(event.target instanceof Element)) return true;
  if (event.target.closest("#note, #discussion")) return true;
  if (event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return true;
  return event.key === "Enter" && event.target.matches("a, button, summary");
}

/**
 * @param {string} key
 * @returns {Element | null | undefined}
 */
function controlFor(key) {
  const position = Math.max("abcdefgh".indexOf(key), "123456789".indexOf(key));
  const option = key.length === 1 ? document.querySelectorAll("input[name=choice]")[position] : undefined;
  return option ?? document.querySelector(`[data-key~="${CSS.escape(key)}"]`);
}

export function enableShortcuts() {
  const help = document.querySelector("[data-keys]");
  const toggle = help?.querySelector("input");
  if (!help || !toggle) return;
  remember(toggle);
  help.removeAttribute("hidden");
  document.addEventListener("keydown", (event) => {
    if (!toggle.checked || isSpokenFor(event)) return;
    // A learner who starts typing means to answer, even if the first letter is a shortcut.
    const typed = /** @type {HTMLElement | null} */ (document.querySelector("#response"));
    if (typed && /^\S$/.test(event.key)) return typed.focus();
    const control = controlFor(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    if (!(control instanceof HTMLElement) || control.closest("[inert]")) return;
    event.preventDefault();
    control.focus();
    control.click();
  });
}

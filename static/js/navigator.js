// Brings the navigator and the review screen up to date with work that the server had not seen when it made the page.
import * as outbox from "./outbox.js";
import { cachedAt } from "./page-cache.js";

/** @param {string} sitting */
export function showLocalWork(sitting) {
  const entries = outbox.entries(sitting).filter((entry) => entry.progress && (entry.pending || cachedAt));
  const cells = [...document.querySelectorAll(".grid .cell")];
  for (const entry of entries) {
    const cell = cells.find((cell) => (cell.getAttribute("data-to") ?? cell.getAttribute("href")) === entry.item);
    if (cell) mark(cell, entry);
  }
  if (entries.length > 0) recount(cells);
}

/**
 * @param {Element} cell
 * @param {outbox.Entry} entry
 */
function mark(cell, { progress, values }) {
  const [name, state] = progress === "answered" ? ["answered", "Answered"] : ["incomplete", "Blank or part done"];
  const isFlagged = values.flagged?.length > 0;
  cell.className = `cell ${name}${isFlagged ? " flagged" : ""}`;
  cell.toggleAttribute("data-partial", progress === "partial");
  cell.querySelector("span")?.replaceChildren(`, ${state}${isFlagged ? ", flagged" : ""}`);
}

/** @param {Element[]} cells */
function recount(cells) {
  const selectors = {
    answered: ".answered",
    partial: "[data-partial]",
    blank: ":not(.answered, [data-partial])",
    flagged: ".flagged",
  };
  for (const [name, selector] of Object.entries(selectors)) {
    const count = cells.filter((cell) => cell.matches(selector)).length;
    document.querySelector(`[data-count=${name}]`)?.replaceChildren(String(count));
  }
  // This sentence has the server's counts in it.
  document.querySelector("[data-gaps]")?.remove();
}

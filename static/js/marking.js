// Marking up a question while thinking: highlighting words of its stem, and striking out options.
import { fieldsOf, fill, valuesOf } from "./fields.js";

/**
 * Wraps each range of characters in a `mark`. The pieces are wrapped one text node at a time, to keep the markup whole.
 * @param {Element} stem
 * @param {number[][]} ranges
 */
function paint(stem, ranges) {
  for (const mark of stem.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
  for (const [start, end] of ranges) {
    const walker = document.createTreeWalker(stem, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
    let offset = 0;
    for (const node of nodes) {
      const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
      offset += node.length;
      if (!node.data.slice(from, Math.max(from, to)).trim() || node.parentElement?.closest("mark, math")) continue;
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      range.surroundContents(document.createElement("mark"));
    }
  }
}

/**
 * @param {Element} stem
 * @param {string} key where the highlights are stored, for as long as the tab is open
 */
function enableHighlights(stem, key) {
  /** @type {number[][]} */
  let ranges = [];
  const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet highlighter" });
  const selected = () => {
    const selection = getSelection();
    const range = selection?.isCollapsed === false ? selection.getRangeAt(0) : undefined;
    if (!range?.intersectsNode(stem)) return undefined;
    const before = new Range();
    before.setStart(stem, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const start = `${before}`.length;
    before.setStart(stem, 0);
    before.setEnd(range.endContainer, range.endOffset);
    return [start, `${before}`.length];
  };
  const label = () => {
    button.textContent = selected() ? "Highlight" : ranges.length > 0 ? "Clear highlights" : "Select text to highlight";
  };
  // Pressing the button would otherwise end the selection first.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    const range = selected();
    ranges = range ? [...ranges, range] : [];
    getSelection()?.removeAllRanges();
    paint(stem, ranges);
    label();
    try {
      sessionStorage.setItem(key, JSON.stringify(ranges));
    } catch {
      // Storage is blocked, so the highlights last only for this page.
    }
  });
  document.addEventListener("selectionchange", label);
  try {
    ranges = JSON.parse(sessionStorage.getItem(key) ?? "[]");
  } catch {
    // Storage is blocked, so nothing was stored.
  }
  paint(stem, ranges);
  label();
  stem.after(button);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name identifies the question on this device
 */
export function enableMarking(form, name) {
  const number = form.querySelector("[data-unit]");
  if (number instanceof HTMLInputElement) {
    void import("./typed.js").then(({ watchNumber }) => watchNumber(number), () => {});
  }
  const stem = form.querySelector(".stem");
  if (stem) enableHighlights(stem, `cutscore:highlights:${name}`);
  // An option is never both chosen and struck out. This runs first, so that a save sees the result.
  const keepApart = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLInputElement) || !target.checked) return;
    for (const other of target.closest(".option-row")?.querySelectorAll("input") ?? []) other.checked = other === target;
  };
  form.addEventListener("change", keepApart, { capture: true });
}

/**
 * Keeps the choice and the strike-outs through a reload, or a visit to the lesson.
 * @param {HTMLFormElement} form
 * @param {string} name identifies the question on this device
 * @returns {() => void} forgets them
 */
export function rememberChoices(form, name) {
  const key = `cutscore:choices:${name}`;
  // Another try may show the options in another order.
  const shown = form.querySelector(".options")?.textContent ?? "";
  const remember = (/** @type {import("./fields.js").Values} */ values) => {
    try {
      sessionStorage.setItem(key, JSON.stringify({ shown, values }));
    } catch {
      // Storage is blocked, so they last only for this page.
    }
  };
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    if (stored.shown === shown) fill(form, stored.values);
  } catch {
    // Storage is blocked, so nothing was stored.
  }
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => remember(valuesOf(fieldsOf(form), ["choice", "response", "struck"])));
  }
  return () => remember({});
}

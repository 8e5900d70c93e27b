// Fills in the offline page's templates.

/**
 * Copies a `template`.
 * @param {string} id
 * @returns {{content: DocumentFragment, slot: (name: string) => HTMLElement}} `slot` finds its `data-slot` elements
 */
export function copyOf(id) {
  const content = document.importNode(/** @type {HTMLTemplateElement} */ (document.getElementById(id)).content, true);
  const slots = [.../** @type {NodeListOf<HTMLElement>} */ (content.querySelectorAll("[data-slot]"))];
  return { content, slot: (name) => /** @type {HTMLElement} */ (slots.find((slot) => slot.dataset.slot === name)) };
}

/**
 * @param {string} html must have been rendered by the server, which escapes and sanitizes it
 * @returns {HTMLElement}
 */
export function parsed(html) {
  return Object.assign(document.createElement("div"), { innerHTML: html });
}

/**
 * @param {HTMLElement} element
 * @param {string} href
 * @param {string} [text]
 */
export function link(element, href, text) {
  element.setAttribute("href", href);
  if (text) element.textContent = text;
}

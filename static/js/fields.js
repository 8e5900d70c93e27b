// Reading and setting a form's fields.

/** @typedef {Record<string, string[]>} Values values by field name */

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {URLSearchParams} fields
 * @param {string[]} names
 * @returns {Values}
 */
export function valuesOf(fields, names) {
  return Object.fromEntries(names.map((name) => [name, fields.getAll(name)]));
}

/**
 * Checks and selects exactly the given values. Several selects with the same name get the values in order.
 * @param {HTMLFormElement} form
 * @param {Values} values
 */
export function fill(form, values) {
  for (const [name, wanted] of Object.entries(values)) {
    form.querySelectorAll(`[name="${name}"]`).forEach((control, index) => {
      if (control instanceof HTMLSelectElement) control.value = wanted[index] ?? "";
      else if (control instanceof HTMLInputElement && control.type === "text") control.value = wanted[0] ?? "";
      else if (control instanceof HTMLInputElement) control.checked = wanted.includes(control.value);
    });
  }
}

/**
 * Without scripts, some buttons send another form so that the server can keep what is in it. This undoes that.
 * @param {ParentNode} within
 */
export function useOwnForm(within) {
  for (const button of within.querySelectorAll("[data-own-form]")) {
    for (const attribute of ["form", "formaction", "name"]) button.removeAttribute(attribute);
  }
}

/**
 * @param {HTMLFormElement} form an answer form
 * @returns {string} why its choice cannot be graded, or an empty string
 */
export function faultOf(form) {
  const typed = form.elements.namedItem("response");
  if (typed instanceof HTMLInputElement) {
    return typed.value.trim() ? (typed.dataset.fault ?? "") : "Type an answer first.";
  }
  const choice = fieldsOf(form).getAll("choice");
  const needed = Number(form.querySelector("[data-needed]")?.getAttribute("data-needed"));
  if (!choice.some(Boolean)) return "Choose an answer first.";
  if (choice.includes("")) return "Choose an option in every row.";
  if (choice.length !== needed) return `Choose ${needed}. You have chosen ${choice.length}.`;
  const hasRepeats = form.querySelector("[data-distinct]") && new Set(choice).size < needed;
  return hasRepeats ? "Use each option once at most." : "";
}

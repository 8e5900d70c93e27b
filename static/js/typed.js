// Reads and grades typed answers as the server does, for when it cannot be asked. Both are tested against one table.

/**
 * An entry is a text, or the least and the greatest number.
 * @typedef {{accept: (string | number[])[], wrong: (string | number[])[], match: string, unit: string}} Key
 */

const PARTS = /^([+-]?)([^\d.,+-]*)([+-]?)([\d.,](?:[\d.,' ]*[\d.,])?)(?:(?:[eE]| ?[x×*] ?10\^)([+-]?\d+))?(.*)$/;

/** @param {string} text */
function asAsciiKeyboard(text) {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u200b\u200e\u200f\u061c\ufeff]/g, "");
}

/**
 * @param {string} text
 * @param {string} match how closely it must match
 */
function fold(text, match) {
  if (match === "exact") return text;
  const cased = match === "case" ? text : text.toUpperCase().toLowerCase();
  return asAsciiKeyboard(cased).normalize().trim().replace(/\s+/g, " ");
}

/**
 * @param {string} stated
 * @param {string} unit
 */
function isSameUnit(stated, unit) {
  const [given, wanted] = [stated, unit].map((text) => text.normalize("NFKC").replace(/[\s°]/g, ""));
  return given === wanted || ([...wanted].length >= 5 && given.toLowerCase() === wanted.toLowerCase());
}

/**
 * @param {string} typed digits with their separators
 * @returns {string[]} each way to read them: none, one, or two
 */
function readings(typed) {
  const at = Math.max(typed.lastIndexOf("."), typed.lastIndexOf(","));
  const hasMark = at >= 0 && typed.indexOf(typed[at]) === at;
  const [whole, fraction] = hasMark ? [typed.slice(0, at), typed.slice(at + 1)] : [typed, ""];
  if (/^[1-9]\d{0,2},000$/.test(typed)) return [`${whole}000`];
  if (/^[1-9]\d{0,2}\.000$/.test(typed)) return [`${whole}000`, whole];
  if (/^[1-9]\d{0,2},\d{3}$/.test(typed)) return [whole + fraction, `${Number(`${whole}.${fraction}`)}`];
  const isValid = /^\d*$/.test(fraction) && /^(\d*|\d{1,3}([.,' ]\d{3})+)$/.test(whole);
  return isValid ? [`${whole.replace(/\D/g, "")}.${fraction}`] : [];
}

/**
 * @param {string} text
 * @param {string} unit
 * @returns {number | string} the number, or why it cannot be read
 */
export function readNumber(text, unit) {
  const unreadable = `Type ${unit ? `a number in ${unit}` : "just a number"}, such as 42 or 2.5.`;
  const plain = asAsciiKeyboard(text)
    .replace(/[−–—‐‑]/g, "-")
    .replace(/٫/g, ".")
    .replace(/٬/g, "'")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/\s/g, " ");
  const parts = plain.trim().match(PARTS);
  if (!parts) return unreadable;
  const [, sign, before, laterSign, digits, exponent = "0", after] = parts;
  const stated = before.trim() + after.trim();
  if (stated && !isSameUnit(stated, unit)) return unreadable;
  const [first, second] = readings(digits);
  if (second) return `That could be ${first} or ${second}. Type the one that you mean.`;
  const number = Number(`${sign}${laterSign}${first}e${exponent}`);
  return Number.isFinite(number) ? number + 0 : unreadable;
}

/**
 * @param {Key} key
 * @param {"accept" | "wrong"} list
 * @param {string} response
 * @returns {number} the index of the first entry that it matches, or -1
 */
export function find(key, list, response) {
  const number = readNumber(response, key.unit);
  return key[list].findIndex((entry) => {
    if (typeof entry === "string") return fold(entry, key.match) === fold(response, key.match);
    return typeof number === "number" && entry[0] <= number && number <= entry[1];
  });
}

/**
 * Keeps the reason why a numeric field cannot be read in its `data-fault`.
 * @param {HTMLInputElement} input
 */
export function watchNumber(input) {
  const check = () => {
    const number = readNumber(input.value, input.dataset.unit ?? "");
    input.dataset.fault = typeof number === "string" && input.value.trim() ? number : "";
  };
  input.addEventListener("input", () => {
    check();
    input.parentElement?.querySelector(".fault")?.replaceChildren();
  });
  check();
}

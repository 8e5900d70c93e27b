// What has been done on each question of the downloaded sessions.

/**
 * @typedef {{choice?: string[], response?: string[], hinted?: boolean, revealed?: boolean, corrected?: boolean}} Work
 */

const PREFIX = "cutscore:work:";

/** Holds the work that `localStorage` refused. @type {Map<string, Work>} */
const unstored = new Map();

/**
 * @param {string} item the question's path in its session
 * @returns {Work}
 */
export function read(item) {
  return unstored.get(item) ?? JSON.parse(localStorage.getItem(PREFIX + item) ?? "{}");
}

/**
 * @param {string} item
 * @param {Work} change
 */
export function update(item, change) {
  const work = { ...read(item), ...change };
  try {
    localStorage.setItem(PREFIX + item, JSON.stringify(work));
  } catch {
    unstored.set(item, work);
  }
}

/** @param {string} item */
export function remove(item) {
  localStorage.removeItem(PREFIX + item);
}

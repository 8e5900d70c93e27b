// One question of a downloaded session: its form, its breakdown and its lesson.
import { pathOf, record, verdictOf, workOn } from "./downloads.js";
import { faultOf, fieldsOf, valuesOf } from "./fields.js";
import { enableMarking, rememberChoices } from "./marking.js";
import { copyOf, link, parsed } from "./slots.js";
import { find } from "./typed.js";

/**
 * @typedef {object} Place
 * @property {import("./downloads.js").Session} session
 * @property {import("./downloads.js").Question} question
 * @property {number} number counted from 1, among the downloaded questions
 */

/**
 * @param {Place} place
 * @param {string} title
 */
function head({ session, question, number }, title) {
  const { content, slot } = copyOf("head");
  slot("position").textContent = `Question ${number} of ${session.questions.length}`;
  slot("title").textContent = title || session.title;
  if (title) slot("title").dir = question.direction;
  for (const [name, other] of Object.entries({ previous: number - 1, next: number + 1 })) {
    if (session.questions[other - 1]) link(slot(name), `#${session.id}/${other}`);
    else slot(name).remove();
  }
  return content;
}

/**
 * @param {string} href
 * @param {string} text
 */
function onward(href, text) {
  const { content, slot } = copyOf("onward");
  link(slot("onward"), href, text);
  return content;
}

/**
 * @param {Place} place
 * @param {() => void} redraw
 */
function ask(place, redraw) {
  const { session, question, number } = place;
  const { content, slot } = copyOf("ask");
  const lesson = session.lessons[question.lesson];
  if (lesson) link(slot("lesson"), `#${session.id}/${number}/lesson`, lesson.title);
  else slot("read").remove();
  slot("trap").append(parsed(question.hint));
  slot("trap").dir = slot("lesson").dir = question.direction;
  const showHint = (/** @type {boolean} */ isShown) => {
    slot("hint").hidden = !isShown;
    slot("hint-button").hidden = isShown || !question.hint;
  };
  showHint(Boolean(workOn(session, question).hinted));

  const form = /** @type {HTMLFormElement} */ (content.querySelector("form"));
  form.prepend(...parsed(question.form).childNodes);
  enableMarking(form, pathOf(session, question));
  const forget = rememberChoices(form, pathOf(session, question));
  const shownAt = performance.now();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = fieldsOf(form);
    const act = event.submitter?.getAttribute("name") ?? "answer";
    const answer = valuesOf(fields, ["choice", "response"]);
    slot("fault").textContent = act === "answer" ? faultOf(form) : "";
    if (slot("fault").textContent) return;
    // Another tab may have answered it since this form was drawn.
    if (verdictOf(session, question)) return redraw();
    fields.set("act", act);
    fields.set("millis", `${Math.round(Math.min(performance.now() - shownAt, 2 ** 30))}`);
    record(session, question, fields, act === "answer" ? answer : { hinted: true, revealed: act === "reveal" });
    if (act !== "hint") {
      forget();
      return redraw();
    }
    showHint(true);
    slot("hint").focus();
  });
  return content;
}

/**
 * Adds the learner's choice to a breakdown, which the server rendered without one.
 * @param {HTMLElement} breakdown
 * @param {Place} place
 * @param {"right" | "wrong"} verdict
 */
function addVerdict(breakdown, { session, question }, verdict) {
  const { choice = [], response = [] } = workOn(session, question);
  const box = /** @type {HTMLElement} */ (breakdown.querySelector("#verdict"));
  const element = (/** @type {string} */ tag, /** @type {string} */ className, textContent = "") =>
    Object.assign(document.createElement(tag), { className, textContent });
  box.classList.add(verdict);
  box.querySelector("h2")?.replaceChildren(copyOf(verdict).content);
  const reasons = breakdown.querySelectorAll(".reason");
  if (question.typed && verdict === "wrong") {
    const given = element("div", "");
    given.append(Object.assign(element("p", "option-text", response[0]), { dir: "auto" }));
    // The accepted answers come first in the list, and have no reason.
    const why = reasons[find(question.typed, "wrong", response[0]) + 1].querySelector(".why");
    if (why) given.append(why.cloneNode(true));
    const card = element("div", "choice wrong");
    card.append(given);
    box.querySelector(".correct-answer")?.before(element("p", "verdict-lead", "You answered"), card);
  }
  const rows = box.querySelectorAll(".key li > .prose:last-child");
  choice.forEach((value, row) => {
    const reason = reasons[Number(value)];
    const chose = `You chose ${reason.querySelector(".letter")?.textContent}`;
    if (question.hasSlots && value !== question.key[row]) rows[row].append(element("span", "slip", chose));
    if (question.key.includes(value) || choice.indexOf(value) < row) return;
    reason.className = "reason wrong";
    reason.querySelector(".state span")?.replaceChildren("Incorrect, and you chose it");
    const copy = Object.assign(parsed(reason.innerHTML), { className: "choice wrong", dir: reason.parentElement?.dir });
    copy.querySelector(".state")?.remove();
    box.querySelector(".correct-answer")?.before(element("p", "verdict-lead", chose), copy);
  });
}

/**
 * Stands in for a breakdown that has turned out to be wrong.
 * @param {Place} place
 */
function correctionNotice({ session, question }) {
  const { content, slot } = copyOf("corrected");
  link(slot("link"), pathOf(session, question));
  return /** @type {HTMLElement} */ (content.firstElementChild);
}

/**
 * @param {Place} place
 * @param {() => void} redraw
 * @returns {Node[]}
 */
export function questionView(place, redraw) {
  const { session, question, number } = place;
  const verdict = verdictOf(session, question);
  if (!verdict) return [head(place, question.title), ask(place, redraw)];
  const breakdown = verdict === "corrected" ? correctionNotice(place) : parsed(question.breakdown);
  if (verdict === "right" || verdict === "wrong") addVerdict(breakdown, place, verdict);
  for (const anchor of breakdown.querySelectorAll("[data-lesson]")) {
    anchor.setAttribute("href", `#${session.id}/${number}/lesson`);
  }
  const waiting = session.questions.flatMap((other, index) => (verdictOf(session, other) ? [] : [index + 1]));
  const next = waiting.find((other) => other > number) ?? waiting[0];
  const bar = next ? onward(`#${session.id}/${next}`, "Next question") : onward(`#${session.id}`, "See the summary");
  return [head(place, question.title), breakdown, bar];
}

/**
 * @param {Place} place
 * @returns {Node[]}
 */
export function lessonView(place) {
  const { session, question, number } = place;
  const { title, html } = session.lessons[question.lesson];
  record(session, question, new URLSearchParams({ act: "lesson" }), {});
  const text = Object.assign(parsed(html), { className: "lesson-page" });
  return [head(place, title), text, onward(`#${session.id}/${number}`, "Back to the question")];
}

// The offline page. It lists the downloaded sessions, and the URL's fragment says which question is open.
import { isSupported } from "./baseline.js";
import * as downloads from "./downloads.js";
import { lessonView, questionView } from "./offline-question.js";
import { copyOf, link } from "./slots.js";

const VERDICTS = { right: "Correct", wrong: "Incorrect", shown: "Answer shown", corrected: "Question corrected" };

const view = /** @type {HTMLElement} */ (document.querySelector("[data-view]"));

/** @type {downloads.Session[]} */
let sessions = [];

/** What became of the download that this page was opened for. */
let message = { text: "", tone: "" };

/** @param {downloads.Session} session */
function sessionRow(session) {
  const { content, slot } = copyOf("session");
  const verdicts = session.questions.map((question) => downloads.verdictOf(session, question));
  const done = verdicts.filter(Boolean).length;
  const next = verdicts.indexOf(undefined) + 1;
  slot("title").textContent = session.title;
  slot("detail").textContent = `${session.exam} · ${done} of ${verdicts.length} done`;
  if (next === 0) link(slot("open"), `#${session.id}`, "Summary");
  else link(slot("open"), `#${session.id}/${next}`, done > 0 ? "Continue" : "Start");
  slot("remove").addEventListener("click", async () => {
    if (next > 0 && !confirm("Remove this download? The answers that you have given are kept.")) return;
    await downloads.remove(session);
    sessions = sessions.filter((other) => other !== session);
    message = { text: "", tone: "" };
    draw();
  });
  return content;
}

function listView() {
  const { content, slot } = copyOf("list");
  slot("unreachable").hidden = location.pathname === "/offline";
  slot("message").hidden = !message.text;
  slot("message").textContent = message.text;
  slot("message").className = `callout ${message.tone}`;
  slot("sessions").append(...sessions.map(sessionRow));
  slot(sessions.length > 0 ? "empty" : "sessions").remove();
  return [content];
}

/** @param {downloads.Session} session */
function summaryView(session) {
  const { content, slot } = copyOf("summary");
  const verdicts = session.questions.map((question) => downloads.verdictOf(session, question));
  const right = session.questions.filter((_, index) => verdicts[index] === "right");
  const aided = right.filter((question) => downloads.workOn(session, question).hinted).length;
  slot("percent").textContent = `${Math.floor((100 * right.length) / verdicts.length)}%`;
  slot("score").textContent = `${right.length} of ${verdicts.length} right${aided > 0 ? `, ${aided} with a hint` : ""}`;
  verdicts.forEach((verdict, index) => {
    const row = copyOf("summary-row");
    const title = session.questions[index].title || "Question";
    link(row.slot("link"), `#${session.id}/${index + 1}`, `${index + 1}. ${title}`);
    row.slot("verdict").textContent = verdict ? VERDICTS[verdict] : "To do";
    if (verdict) row.slot("verdict").classList.add(verdict);
    slot("questions").append(row.content);
  });
  return [content];
}

/** @returns {Node[]} */
function currentView() {
  const [id, number, part] = location.hash.slice(1).split("/");
  const session = sessions.find((session) => session.id === id);
  if (!session) return listView();
  const question = session.questions[Number(number) - 1];
  if (!question) return summaryView(session);
  const place = { session, question, number: Number(number) };
  return part === "lesson" && session.lessons[question.lesson] ? lessonView(place) : questionView(place, draw);
}

function draw() {
  view.replaceChildren(...currentView());
  document.querySelector("[data-keys]")?.toggleAttribute("hidden", !view.querySelector(".stepper"));
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (view.querySelector("#verdict") ?? view.querySelector("h1"))?.focus();
}

/** @param {string} id */
async function download(id) {
  message = { text: "Downloading…", tone: "note" };
  draw();
  try {
    const { questions, leftOut } = await downloads.download(id);
    const ready = `${questions.length} ${questions.length === 1 ? "question is" : "questions are"} ready to use offline.`;
    const reason = "because of an open practice exam, an assignment, or a change to the question";
    const text = leftOut > 0 ? `${ready} ${leftOut} could not be included, ${reason}.` : ready;
    message = { text, tone: leftOut > 0 ? "warn" : "good" };
    history.replaceState(null, "", location.pathname);
  } catch (error) {
    message = { text: /** @type {Error} */ (error).message, tone: "bad" };
  }
  sessions = await downloads.sessions();
}

async function start() {
  sessions = await downloads.sessions();
  const wanted = new URLSearchParams(location.search).get("download");
  if (wanted) await download(wanted);
  // The link that skips to the content changes the fragment too.
  addEventListener("hashchange", () => location.hash !== "#main" && draw());
  addEventListener("corrected", draw);
  new BroadcastChannel("cutscore:sign-out").addEventListener("message", () => location.replace("/"));
  draw();
}

if (isSupported && "serviceWorker" in navigator) void start();

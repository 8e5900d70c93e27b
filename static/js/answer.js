// Sends an answer form from a script, so that with no signal the choice is kept and sent again.
import { faultOf, fieldsOf, fill, valuesOf } from "./fields.js";
import { enableMarking, rememberChoices } from "./marking.js";
import * as outbox from "./outbox.js";

const RETRY_AFTER = 3000;
const SLOW_AFTER = 2000;

const notice = Object.assign(document.createElement("p"), { className: "callout warn" });
notice.setAttribute("role", "alert");

/** @param {string} path */
function open(path) {
  const url = new URL(path, location.href);
  if (url.pathname + url.search !== location.pathname + location.search) return location.assign(url);
  // Only the fragment differs, which would not load the page again.
  history.scrollRestoration = "manual";
  history.replaceState(null, "", url);
  location.reload();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 */
function say(form, text) {
  notice.textContent = text;
  form.querySelector(".actions")?.prepend(notice);
}

/**
 * Keeps a download of this session, if there is one, from asking the question again.
 * @param {URLSearchParams} fields
 */
async function updateDownload(fields) {
  const session = location.pathname.match(/^\/sittings\/([^/]+)/)?.[1];
  if (!(await caches.has(`${document.body.dataset.owner}/downloads/${session}`))) return;
  const isAid = fields.has("hint") || fields.has("reveal");
  const change = isAid ? { hinted: true, revealed: fields.has("reveal") } : valuesOf(fields, ["choice", "response"]);
  (await import("./work.js")).update(location.pathname, change);
}

/**
 * An answer is sent until it arrives. A request for help is sent once, so that it cannot keep the learner from answering.
 * @param {HTMLFormElement} form
 * @param {outbox.Post} post
 */
async function send(form, post) {
  const fields = new URLSearchParams(post.body);
  const noteDone = () => updateDownload(fields).catch(() => {});
  if (post.isAnswer) {
    outbox.put(post);
    void noteDone();
  }
  fill(form, valuesOf(fields, ["choice", "response", "confidence"]));
  form.setAttribute("aria-busy", "true");
  notice.remove();
  const slow = setTimeout(say, SLOW_AFTER, form, "The connection is slow. Still sending…");
  for (;;) {
    const { status, reply } = await outbox.send(post);
    clearTimeout(slow);
    if (status === "saved") return noteDone().then(() => open(reply?.headers.get("location") ?? ""));
    if (status !== "unreachable") break;
    if (!post.isAnswer) {
      form.removeAttribute("aria-busy");
      return say(form, "No connection, so that cannot be shown. You can still answer.");
    }
    const kept = outbox.isDurable() ? "on this device" : "while this page is open";
    say(form, `No connection. Your answer is kept ${kept}, and will be sent again.`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
  // The plain form gets the page that says what is wrong.
  outbox.remove(post);
  for (const name of ["hint", "reveal"].filter((name) => fields.has(name))) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value: "on" }));
  }
  form.submit();
}

/** @param {HTMLFormElement} form */
function run(form) {
  const url = form.getAttribute("action") ?? "";
  const forget = rememberChoices(form, location.pathname);
  const isBusy = () => form.hasAttribute("aria-busy");
  for (const type of ["click", "beforeinput"]) {
    form.addEventListener(type, (event) => isBusy() && event.preventDefault());
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isBusy()) return;
    const fields = fieldsOf(form);
    const button = event.submitter?.getAttribute("name");
    if (button) fields.set(button, "on");
    else if (faultOf(form)) return say(form, faultOf(form));
    if (button !== "hint") forget();
    const page = `${url} ${fields.get("ticket")}`;
    void send(form, { page, url, body: `${fields}`, isAnswer: !button, changedAt: Date.now() });
  });
  addEventListener("pageshow", (event) => event.persisted && form.removeAttribute("aria-busy"));
  const unsent = outbox.posts().find((post) => post.url === url);
  if (unsent) void send(form, unsent);
}

const form = document.querySelector("form[data-answer]");
if (form instanceof HTMLFormElement) {
  if (form.id === "answer") enableMarking(form, location.pathname);
  if ("timeout" in AbortSignal && "SubmitEvent" in window) run(form);
}

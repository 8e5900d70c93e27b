import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ACCESS_TOKEN, CLAIM, startPlatform } from "./partners/platform.js";
import { FORGERIES, makeKey, sign } from "./partners/server.js";
import { DESKTOP, audit, go, sees, signIn, until, useSite } from "./support.js";

const platform = await startPlatform();
const site = useSite({ partner: platform });

/** Opens the course, and returns the frame that the tool is in. */
async function launch(query, page) {
  page ??= await site.open();
  await page.goto(`${platform.url}/course?${new URLSearchParams(query)}`);
  const frame = page.frame("tool");
  await frame.locator("main").waitFor();
  return frame;
}

async function press(frame, name) {
  const control = frame.getByRole("button", { name, exact: true }).or(frame.getByRole("link", { name, exact: true })).first();
  await Promise.all([frame.waitForNavigation(), control.click()]);
}

const status = (frame, path) => frame.evaluate(async (path) => (await fetch(path)).status, path);
const sent = () => platform.scores.map((score) => `${score.userId} ${score.scoreGiven}/${score.scoreMaximum}`);
const students = () => site.sql("select real_name from class_members where class_id = 1 and role = 'student' and removed_at is null order by 1");
const TEACHER = { user: "teacher", role: "Instructor" };
let admin, teacher;

test("an administrator's link lets one platform register itself, in its own frame", async () => {
  site.run("user", "create", "head", "--role", "admin", "--password-stdin");
  admin = await site.open();
  await signIn(admin, "head");
  await admin.goto("/admin/sign-in");
  await go(admin, "Make a registration link");
  const [link] = (await admin.content()).match(/http:[^"<]+\/lti\/register\/[\w-]+/);
  const url = `${link}?${new URLSearchParams({ openid_configuration: `${platform.url}/configuration`, registration_token: "once" })}`;
  const page = await site.open();
  await page.goto(url);
  await audit(page, "lti-register");
  await page.goto(`${platform.url}/frame?${new URLSearchParams({ url })}`);
  await press(page.frames()[1], "Register it");
  await sees(page.frames()[1], "It is registered");
  assert.equal((await page.goto(url)).status(), 404);
  await admin.reload();
  await audit(admin, "lti-platforms");
  await admin.goto("/admin/platforms/1");
  await audit(admin, "lti-platform");
});

test("a teacher's launch makes the class, reads its roster, and adds an assignment to the course", async () => {
  platform.members = [["teacher", "Instructor"], ["pupil", "Learner"], ["absentee", "Learner"], ["parent", "Mentor"]];
  teacher = await launch({ ...TEACHER, choose: "yes" });
  await press(teacher, "Continue");
  await press(teacher, "New assignment");
  await press(teacher, "WEB-101 Web Fundamentals");
  await teacher.getByLabel("Title").fill("Retries");
  await teacher.getByLabel("Questions that I choose").check();
  await teacher.getByLabel("Duplicate files from a flaky link").check();
  await teacher.getByLabel("When the instructor releases them").check();
  await press(teacher, "Assign");
  await press(teacher, "add it to your course");
  await press(teacher, "Choose Retries");
  await sees(teacher, "Added Retries");
  await until(() => students() === "The absentee\nThe pupil");
});

test("a student works in the frame, and their score goes back once it is released", async () => {
  const frame = await launch({ user: "pupil" });
  await sees(frame, "scores go back");
  await press(frame, "Continue");
  await press(frame, "Start");
  await frame.getByLabel("Use PUT on a URL").check();
  await frame.locator("[data-save-state]", { hasText: /^Saved$/ }).waitFor();
  await frame.goto(frame.url().replace(/1$/, "review"));
  await press(frame, "Finish the assignment");
  await until(() => site.sql("select count(*) from jobs where kind in ('class-readiness', 'send-scores')") === "0");
  assert.deepEqual(sent(), []);

  teacher = await launch(TEACHER);
  await press(teacher, "Release the answers");
  await press(teacher, "Release them");
  await until(() => sent().length > 0);
  assert.deepEqual(sent(), ["pupil 1/1"]);
});

test("an override is sent after an outage and a change of keys, and a refusal is shown with its cause", async () => {
  const override = async (right) => {
    await teacher.goto(`${site.url}/assignments/1/students/${site.sql("select learner_id from identities where subject = 'pupil'")}`);
    await teacher.getByLabel("Number right").fill(right);
    await teacher.getByLabel("Out of").fill("2");
    await press(teacher, "Save");
  };
  const coursePage = async (words) => {
    await until(async () => (await (await admin.goto("/classes/1/course")).text()).includes(words));
  };
  await admin.goto("/admin/sign-in");
  await go(admin, "Replace the signing key");
  platform.scoreStatus = 503;
  await override("0");
  await coursePage("503 Service Unavailable");
  platform.scoreStatus = null;
  await until(() => sent().length === 2);
  assert.equal(platform.scores[1].scoreGiven, 0);

  platform.scoreStatus = 422;
  await override("1");
  await coursePage("Refused");
  await sees(admin, "not today");
  await audit(admin, "lti-course");
  platform.scoreStatus = null;
  platform.members = platform.members.slice(0, 2);
  await go(admin, "Sync now");
  await until(() => sent().length === 3 && students() === "The pupil");
  assert.equal(platform.scores[2].scoreGiven / platform.scores[2].scoreMaximum, 0.5);
  assert.ok(!site.log.includes(ACCESS_TOKEN));
});

test("a score that no longer exists is withdrawn", async () => {
  site.sql("update adjustments set override_right = null, override_questions = null; update sittings set mark_right = 0, mark_questions = 0");
  await go(admin, "Sync now");
  await until(() => platform.scores.length === 4);
  assert.deepEqual([platform.scores[3].scoreGiven, platform.scores[3].gradingProgress], [undefined, "NotReady"]);
});

test("a launched student can neither set a password nor delete their account to start again", async () => {
  const frame = await launch({ user: "pupil" });
  const post = (path) => frame.evaluate(async (path) => (await fetch(path, { method: "POST", body: new URLSearchParams({ confirm: "on" }) })).text(), path);
  assert.match(await post("/account/password"), /looks after how you sign in/);
  assert.match(await post("/account/delete"), /course that is still running/);
});

test("a launch gives no staff rights, and teaches no other class", async () => {
  site.sql("update learners set role = 'admin' where id = (select learner_id from identities where subject = 'teacher')");
  const frame = await launch({ ...TEACHER, course: "course-2" });
  await sees(frame, "select its content again");
  await press(frame, "Continue");
  assert.match(frame.url(), /classes\/2$/);
  const paths = ["/admin", "/author", "/moderation", "/classes/1/gradebook", "/classes/2/gradebook"];
  assert.deepEqual(await Promise.all(paths.map((path) => status(frame, path))), [403, 403, 403, 403, 200]);
  assert.equal(await status(await launch({ user: "pupil" }), "/classes/1/gradebook"), 403);
  assert.equal(site.sql("select count(distinct learner_id) from identities"), "3");
});

test("every spoilt or replayed launch is refused, with a page and a log line", async () => {
  const page = await site.open();
  const forgeries = [
    ...FORGERIES,
    ["is not registered", (claims, key) => sign({ ...claims, [`${CLAIM}deployment_id`]: "8" }, key)],
    ["neither a student nor a teacher", (claims, key) => sign({ ...claims, [`${CLAIM}roles`]: [] }, key)],
  ];
  for (const [words, forge] of forgeries) {
    platform.forge = forge;
    await sees(await launch({ user: "forger" }, page), words);
    await until(() => site.log.includes(words));
  }
  platform.forge = null;
  assert.equal(site.sql("select count(*) from identities where subject = 'forger'"), "0");
  await launch({ user: "pupil" }, page);
  await page.goto(`${platform.url}/frame?url=/replay`);
  await sees(page.frames()[1], "used already");
  assert.ok(!site.log.includes("eyJ"), "a token reached the log");
});

test("the platform can change its key", async () => {
  platform.key = await makeKey("second");
  await sees(await launch({ user: "pupil" }), "Retries");
});

test("where the frame gets no cookies, the launch goes on in a new window", async () => {
  // Even a partitioned cookie is blocked, for this site inside the platform's.
  const folder = join(site.data, "profile-strict/Default");
  mkdirSync(folder, { recursive: true });
  const cookies = { [`${site.url},${platform.url}`]: { setting: 2 } };
  writeFileSync(join(folder, "Preferences"), JSON.stringify({ profile: { content_settings: { exceptions: { cookies } } } }));
  const page = await site.openDevice("strict", DESKTOP);
  try {
    const frame = await launch({ user: "pupil" }, page);
    const [window] = await Promise.all([page.context().waitForEvent("page"), frame.getByText("Continue in a new window").click()]);
    await sees(window, "Retries");
  } finally {
    await page.context().close();
  }
});

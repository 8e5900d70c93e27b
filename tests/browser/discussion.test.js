import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, audit, go, sees, signIn, signUp, useSite } from "./support.js";

const site = useSite();
const UPLOADS = "/exams/web-101/questions/duplicate-uploads";
const KEY = "Use PUT on a URL";

const letterOfKey = (page) => page.locator(".reason", { hasText: KEY }).locator(".letter").textContent();

/** Answers until the key has a letter that nobody else sees it under, and gives that letter. */
async function answer(page, taken) {
  await page.goto(UPLOADS);
  for (;;) {
    await page.locator("label.option", { hasText: KEY }).click();
    await go(page, "Check answer");
    const letter = await letterOfKey(page);
    if (!taken.includes(letter)) return letter;
    await go(page, "Try again");
  }
}

async function staff(name, role) {
  site.run("user", "create", name, "--role", role, "--password-stdin");
  const page = await site.open();
  await signIn(page, name);
  return page;
}

const press = (page, key) => Promise.all([page.waitForEvent("load"), page.keyboard.press(key)]);

test("a first comment is approved, answered, reported, hidden and restored, as three people with different orders", async () => {
  const [ada, ben, mod] = [await site.open({ ...PHONE, javaScriptEnabled: false }), await site.open(), await staff("morgan", "moderator")];
  await signUp(ada, "ada");
  await signUp(ben, "ben");
  const letters = [];
  for (const page of [ada, ben, mod]) letters.push(await answer(page, letters));

  await ada.getByLabel("Add a comment").fill(`Option ${letters[0]} is safe to resend, so Plan B is not needed:\n\n\`\`\`sh\ncurl -X PUT /files/42\n\`\`\``);
  await go(ada, "Preview");
  await ada.locator("#preview .mentioned", { hasText: KEY }).waitFor();
  await go(ada, "Post the comment");
  await sees(ada, "Waiting for a moderator");
  await ben.reload();
  await sees(ben, "No comments yet");

  await go(mod, "Moderation");
  await mod.keyboard.press("j");
  await press(mod, "a");
  await sees(mod, "Approved: 1 comment");

  await ben.reload();
  await sees(ben, `Option ${letters[1]} is safe to resend, so Plan B`);
  await go(ben, "Reply");
  await ben.getByLabel("Comment", { exact: true }).fill(`Why is [[${letters[1]}]] better than a retry key?`);
  await go(ben, "Preview");
  await audit(ben, "reply");
  await go(ben, "Post the comment");
  await mod.goto("/moderation");
  await go(mod, "Approve");

  await ada.goto("/");
  await go(ada, "Notifications 2 unread");
  await go(ada, await ada.getByRole("link", { name: /new reply/ }).textContent());
  await sees(ada, `Why is ${letters[0]} better`);
  await mod.goto(UPLOADS);
  await sees(mod, `Why is ${letters[2]} better`);
  await go(mod, "Pin");
  await go(mod, "Helpful");
  await audit(mod, "thread");

  await ben.goto(UPLOADS);
  await go(ben, "Report");
  await ben.getByLabel("Real exam content").check();
  await audit(ben, "report");
  await go(ben, "Send the report");
  await go(ben, "Report a problem");
  await ben.getByLabel("It is unclear").check();
  await ben.getByLabel("Details").fill(`Option ${letters[1]} does not say who picks the URL.`);
  await go(ben, "Send the report");
  await mod.goto("/moderation");
  await audit(mod, "queue");
  await mod.getByRole("button", { name: "Hide", exact: true }).click();
  await mod.keyboard.type("Looks copied");
  await press(mod, "Enter");

  await ben.goto(UPLOADS);
  assert.equal(await ben.getByText("safe to resend, so Plan B").count(), 0);
  await sees(ben, "better than a retry key");
  await ben.goto("/notifications");
  await sees(ben, "upheld your report");
  await audit(ben, "notifications");
  await ada.goto(UPLOADS);
  await sees(ada, "Looks copied");

  await go(mod, "Undo");
  await ben.goto(UPLOADS);
  await sees(ben, `Option ${letters[1]} is safe to resend`);
  await ada.goto("/notifications");
  await sees(ada, "restored your comment");
});

test("a wave of 200 spam comments is cleared in one step and restored in another", async () => {
  site.sql(`
    insert into learners (id, username, username_key, password_hash)
    select gen_random_uuid(), 'deals' || n, 'deals' || n, '' from generate_series(0, 19) as n;
    insert into comments (question_id, revision, author_id, body, typed, legend, state, held_because)
    select q.id, q.revision, l.id, text, text, '', 'held', 'New account'
    from generate_series(0, 199) as n
    join learners l on l.username = 'deals' || n % 20
    join (select *, row_number() over (order by id) - 1 as place from questions) as q on q.place = n % 4
    cross join concat('Real dumps, pass first time! https://spam.example/', repeat('offer', 12), n) as text`);
  const spam = (state) => site.sql(`select count(*) from comments where typed like '%spam.example%' and state = '${state}'`);
  const admin = await staff("administrator-with-a-long-name", "admin");
  await admin.goto("/moderation");
  await admin.getByRole("searchbox", { name: "Text or writer" }).fill("spam.example");
  await go(admin, "Search");
  await admin.keyboard.press("*");
  assert.equal(await admin.locator("[name=item]:checked").count(), 200);
  await audit(admin, "wave");
  await press(admin, "s");
  await sees(admin, "20 accounts, 200 comments");
  await sees(admin, "Nothing in the queue matches");
  assert.deepEqual([spam("hidden"), site.sql("select count(*) from suspensions where in_force")], ["200", "20"]);

  const list = await admin.context().newPage();
  await list.goto("/moderation/restrictions");
  await audit(list, "restrictions");
  await list.close();

  await press(admin, "u");
  await sees(admin, "Select all 200");
  assert.deepEqual([spam("held"), site.sql("select count(*) from suspensions where in_force")], ["200", "0"]);

  const [account, question, comment] = site.sql("select author_id, question_id, id from comments order by id limit 1").split("|");
  const pages = { log: "log", entry: "log/1", settings: "settings", account: `accounts/${account}`, subject: `questions/${question}`, comment: `comments/${comment}` };
  for (const [name, path] of Object.entries(pages)) {
    await admin.goto(`/moderation/${path}`);
    await audit(admin, name);
  }
  await admin.goto("/author/reports");
  await audit(admin, "authors");
});

test("a guest with many notices keeps the header on one line", async () => {
  const page = await site.open(PHONE);
  await answer(page, []);
  site.sql(`insert into notifications (learner_id, key, text, link)
            select id, 'notice-' || n, 'A notice', '/' from learners, generate_series(1, 12) as n where username is null`);
  await page.goto("/");
  assert.equal(await page.locator(".unread").count(), 1);
  await audit(page, "guest-with-notices");
});

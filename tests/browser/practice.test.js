import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, audit, chooseAny, exported, go, sees, signIn, signUp, useSite } from "./support.js";

const site = useSite({ bundled: "aws-ml" });
const UPLOADS = "/exams/web-101/questions/duplicate-uploads";

test("ten answers as a guest on a phone survive signing up and a crash of server and database", async () => {
  const page = await site.open({ ...PHONE, timezoneId: "Asia/Tokyo" });
  await page.goto("/");
  await audit(page, "home");
  await go(page, "Try a question");
  for (let answered = 0; answered < 10; answered++) {
    assert.ok((await page.locator(".stem").boundingBox()).y < 844 / 3, "the stem starts in the top third");
    for (const option of await page.locator("label.option").all()) assert.ok((await option.boundingBox()).height >= 44);
    await chooseAny(page);
    if (answered === 0) await audit(page, "question");
    await go(page, "Check answer");
    if (answered === 0) await audit(page, "breakdown");
    await go(page, "Next question");
  }
  await signUp(page, "ada");

  process.kill(parseInt(readFileSync(join(site.data, "postgres/data/postmaster.pid"), "utf8")), "SIGKILL");
  await site.stop("SIGKILL");
  await site.start();

  const laptop = await site.open();
  await signIn(laptop, "ada");
  await laptop.goto("/exams");
  await sees(laptop, /\b10 of \d+ answered/);
  const { answers, account } = await exported(laptop);
  assert.deepEqual([answers.length, account.time_zone], [10, "Asia/Tokyo"]);
  for (const [name, path] of Object.entries({ "home-known": "/", catalog: "/exams", exam: "/exams/mla-c02", list: "/exams/mla-c02/questions", account: "/account" })) {
    await laptop.goto(path);
    await audit(laptop, name);
  }
});

test("the other public pages pass the audit", async () => {
  const page = await site.open();
  const pages = {
    retired: "/exams/mla-c01",
    "empty-list": "/exams/mla-c02/questions?q=zebra+crossing",
    concept: "/exams/web-101/concepts/idempotent-methods",
    author: "/authors/web-basics/project",
    about: "/about",
    reader: "/exams/web-101/questions/second-request/answer",
    login: "/login",
    signup: "/signup",
    missing: "/nowhere",
  };
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(path);
    await audit(page, name);
  }
});

test("every type of question, a refusal, a hint and the gate pass the audit", async () => {
  const page = await site.open();
  for (const id of ["order-first-visit", "match-refusals", "retry-after-timeout"]) {
    await page.goto(`/exams/web-101/questions/${id}`);
    await go(page, "Hint");
    await page.getByRole("button", { name: "Check answer" }).click();
    await sees(page, "Choose an answer first");
    await chooseAny(page);
    await audit(page, id);
    await go(page, "Check answer");
    await audit(page, `${id}-breakdown`);
  }
  await page.goto(`${UPLOADS}/answer`);
  await audit(page, "gate");
});

test("keys choose, check and move on, focus the verdict, and can be turned off", async () => {
  const page = await site.open();
  await page.goto("/exams/web-101/questions/second-request");
  await page.keyboard.press("c");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await sees(page, "Correct");
  assert.equal(await page.evaluate(() => document.activeElement.id), "verdict");

  await page.getByText("Your private note").click();
  await page.locator("#note-text").pressSequentially("nap");
  assert.equal(await page.locator("#note-text").inputValue(), "nap");
  await page.locator("#verdict").focus();
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("n")]);
  await sees(page, "Question 4 of 5");

  await page.getByLabel("Keyboard shortcuts").uncheck();
  await page.goto(UPLOADS);
  await page.keyboard.press("a");
  assert.equal(await page.locator("[name=choice]:checked").count(), 0);
});

test("a double click and the back button record one answer, and a bookmark keeps the ticks", async () => {
  const page = await site.open();
  await page.goto(UPLOADS);
  await page.getByLabel("Use PUT").check();
  await page.getByRole("button", { name: "Bookmark" }).click();
  await page.locator("[aria-pressed=true]").waitFor();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Check answer" }).dblclick()]);
  await sees(page, "Correct");
  await page.reload();
  await page.goBack();
  const { answers, bookmarks } = await exported(page);
  assert.deepEqual([answers.length, bookmarks.length], [1, 1]);
});

test("a session is built, answered and summed up", async () => {
  const page = await site.open(PHONE);
  await page.goto("/exams/web-101/practice");
  await page.getByLabel("Delivery", { exact: true }).check();
  await sees(page, "2 questions match");
  await go(page, "Start practicing");
  await audit(page, "session");
  await go(page, "Practice: Delivery");
  await audit(page, "session-review");
  await go(page, "Back to the questions");
  for (const onward of ["Next question", "See the summary"]) {
    await chooseAny(page, 1);
    await go(page, "Check answer");
    await go(page, onward);
  }
  await audit(page, "session-summary");
  await page.goto("/exams/mla-c02/practice");
  await audit(page, "builder");
});

test("a refusal at the foot of a long page is brought into sight", async () => {
  const page = await site.open(PHONE);
  await signUp(page, "cy");
  await page.goto("/account");
  await page.locator("#delete-password").fill("a wrong guess");
  await page.getByLabel("I understand").check();
  await go(page, "Delete everything");
  const { y, height } = await page.locator("#refusal").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `it is at ${y}`);
});

test("everything works without JavaScript", async () => {
  const page = await site.open({ ...DESKTOP, javaScriptEnabled: false });
  await page.goto(UPLOADS);
  await go(page, "Bookmark");
  await page.getByLabel("Use PUT").check();
  await go(page, "Check answer");
  await sees(page, "Correct");
  await signUp(page, "ben");
  await page.goto("/exams/web-101/practice");
  await page.getByLabel("Bookmarked").check();
  await go(page, "Count the matches");
  await sees(page, "1 question matches");
});

test("a cold question page is under 25 kB", async () => {
  const page = await site.open();
  await page.goto("/exams/mla-c02");
  const first = await page.getByRole("link", { name: "Start at question 1" }).getAttribute("href");
  const cold = await site.open();
  await cold.goto(first, { waitUntil: "networkidle" });
  const sizes = await cold.evaluate(() => performance.getEntries().filter((entry) => entry.transferSize).map((entry) => entry.transferSize));
  assert.ok(sizes.length >= 3 && sizes.length <= 10 && sizes.reduce((sum, size) => sum + size) < 25_000, String(sizes));
});

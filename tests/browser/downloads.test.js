// Practice with no network: a downloaded session, and an ordinary one that loses its signal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, audit, chooseAny, exported, go, sees, signUp, until, useSite } from "./support.js";

const site = useSite();

const press = (page, name) => page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first().click();
const unsent = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("cutscore:save:")).length);

async function download(page) {
  await page.goto("/exams/web-101/practice");
  await go(page, "Download for offline");
  await sees(page, "5 questions are ready");
}

/** Answers the open question of a download, and returns whether the device called it correct. */
async function answerOffline(page, number) {
  await sees(page, `Question ${number} of 5`);
  await chooseAny(page, number % 2);
  await press(page, "Check answer");
  await sees(page, "Option by option");
  return (await page.locator("#verdict-title").textContent()).trim() === "Correct";
}

test("a downloaded session is answered with the site down, across a restart, and each answer arrives once", async () => {
  let page = await site.openDevice("train", PHONE);
  await signUp(page, "ada");
  await download(page);
  await audit(page, "offline-list");
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  const verdicts = [];
  await site.whileStopped(async () => {
    await page.reload();
    await press(page, "Start");
    await press(page, "Check answer");
    await sees(page, "Choose an answer first");
    await audit(page, "offline-question");
    await page.getByText("Read the lesson first").getByRole("link").click();
    await audit(page, "offline-lesson");
    await press(page, "Back to the question");
    verdicts.push(await answerOffline(page, 1));
    await page.reload();
    await sees(page, "1 answer given offline is kept on this device");
    await audit(page, "offline-breakdown");
    await press(page, "Next question");
    verdicts.push(await answerOffline(page, 2));

    await page.context().close();
    page = await site.openDevice("train", PHONE);
    await page.goto("/");
    await sees(page, "2 of 5 done");
    await press(page, "Continue");
    for (const number of [3, 4, 5]) {
      verdicts.push(await answerOffline(page, number));
      assert.ok(await page.locator("main img").evaluateAll((images) => Promise.all(images.map((image) => image.decode()))));
      await press(page, number < 5 ? "Next question" : "See the summary");
    }
    await audit(page, "offline-summary");
  });

  const other = await page.context().newPage();
  await other.goto("/about");
  await until(async () => (await unsent(other)) === 0);
  const { answers, sessions, lessons } = await exported(other);
  assert.deepEqual([answers.map((answer) => answer.correct), sessions[0].finished, lessons.length], [verdicts, true, 1]);
  assert.ok(new Date(answers[4].answered_at) - new Date(answers[0].answered_at) > 1000, "they keep their times");
  await page.context().close();
});

test("Check answer with no signal keeps the choice, and goes through when the site is back", async () => {
  const page = await site.open(PHONE);
  await page.goto("/exams/web-101/questions/duplicate-uploads");
  await site.whileStopped(async () => {
    await page.getByLabel("Use PUT").check();
    await press(page, "Check answer");
    await sees(page, "Your answer is kept on this device");
    await audit(page, "no-signal");
  });
  await page.locator("#verdict.right").waitFor();

  await page.goto("/exams/web-101/practice");
  await go(page, "Start practicing");
  await site.whileStopped(async () => {
    await chooseAny(page);
    await press(page, "Check answer");
    await sees(page, "Your answer is kept on this device");
    await page.goto("about:blank");
  });
  await page.goto("/exams");
  await sees(page, "1 answer given offline is now saved");
  assert.equal((await exported(page)).answers.length, 2);
});

test("signing out warns of unsent answers, and then clears the device", async () => {
  const page = await site.open();
  await signUp(page, "ben");
  await download(page);
  await page.context().route("**/sync", (route) => route.abort());
  await press(page, "Start");
  await answerOffline(page, 1);
  await page.goto("/account", { waitUntil: "networkidle" });

  const [warning] = await Promise.all([page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.message())), press(page, "Sign out")]);
  assert.match(warning, /^1 answer on this device has not reached the site/);
  assert.equal(await unsent(page), 1);
  page.once("dialog", (dialog) => dialog.accept());
  await go(page, "Sign out");
  assert.deepEqual(await page.evaluate(async () => [localStorage.length, await caches.keys()]), [0, []]);
});

test("the device and the site agree on every correct answer, and on what was answered online", async () => {
  const page = await site.open();
  await signUp(page, "cy");
  await download(page);
  const { id, questions } = await page.evaluate(async () => (await caches.match("/offline/session")).json());
  for (const [index, { key, hasSlots, position }] of questions.entries()) {
    await page.goto(index === 0 ? `/sittings/${id}/${position}` : `/offline#${id}/${index + 1}`);
    if (index > 0) await sees(page, `Question ${index + 1} of 5`);
    for (const [row, value] of key.entries()) {
      if (hasSlots) await page.locator("select").nth(row).selectOption(value);
      else await page.locator(`#choice-${value}`).check();
    }
    await page.reload();
    await press(page, "Check answer");
    await page.locator("#verdict.right").waitFor();
  }
  await press(page, "See the summary");
  await sees(page, "5 of 5 right");
  await until(async () => (await unsent(page)) === 0);
  assert.deepEqual((await exported(page)).answers.map((answer) => answer.correct), Array(5).fill(true));
});

test("with no signal, a hint or an incomplete answer leaves the form usable, and signing out says that it failed", async () => {
  const page = await site.open();
  await signUp(page, "di");
  await download(page);
  const [question, account] = [await page.context().newPage(), await page.context().newPage()];
  await question.goto("/exams/web-101/questions/duplicate-uploads");
  await account.goto("/account", { waitUntil: "networkidle" });
  await site.whileStopped(async () => {
    const failure = account.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.message()));
    await press(account, "Sign out");
    assert.match(await failure, /you are still signed in/);
    await press(question, "Check answer");
    await sees(question, "Choose an answer first");
    await press(question, "Hint");
    await sees(question, "You can still answer");
    await question.getByLabel("Use PUT").check();
    assert.equal(await unsent(question), 0);
    await page.reload();
    await sees(page, "0 of 5 done");
  });
  await go(account, "Sign out");
  await page.waitForURL((url) => url.pathname === "/");
});

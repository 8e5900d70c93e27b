import assert from "node:assert/strict";
import { test } from "node:test";
import { idOf, saved, setDeadline, site, startMock, ticks } from "./sitting.js";
import { DESKTOP, IS_FIREFOX, PHONE, audit, chooseAny, exported, go, sees, until } from "./support.js";

test("a whole mock on a phone", async () => {
  const page = await site.open(PHONE);
  await page.goto("/exams/mla-c02/mock");
  await audit(page, "mock-start");
  await go(page, "Start the exam");
  for (let position = 1; position <= 65; position++) {
    await sees(page, `Question ${position} of 65`);
    if (position !== 3) await chooseAny(page);
    if (position === 2 || position === 9) await page.getByLabel("Flag for review").check();
    if (position === 9) {
      await page.getByLabel("Strike out D").check();
      await saved(page);
      await audit(page, "mock-question");
    }
    await go(page, "Next");
  }
  await sees(page, "You have left 1 question blank");
  await audit(page, "mock-review");
  await go(page, "Finish the exam");
  await audit(page, "mock-result");
  await go(page, "Flagged 2");
  await page.locator(".row a").first().click();
  await sees(page, "Option by option");
  assert.equal((await exported(page)).answers.length, 64);
  await page.goto("/exams/mla-c02/mock");
  await audit(page, "mock-history");
});

test("Saved waits for the commit, and a reload keeps the choice and a hidden timer", async () => {
  const page = await startMock({ ...DESKTOP, serviceWorkers: "block" });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/save", (route) => held.then(() => route.continue()));
  await page.keyboard.press("b");
  await sees(page, "Saving…");
  assert.equal((await exported(page)).mocks[0].saved, 0);
  release();
  await saved(page);
  assert.equal((await exported(page)).mocks[0].saved, 1);

  assert.match(await page.locator(".cell[aria-current]").textContent(), /^1, (Answered|Blank or part done)$/);
  await page.getByText("Hide the timer").click();
  await page.waitForFunction(() => sessionStorage.getItem("cutscore:timer") === "hidden");
  await page.reload();
  assert.deepEqual(await ticks(page), ["1"]);
  assert.equal(await page.getByRole("timer").isVisible(), false);
});

test("a stale second tab is told, and shown what is saved", async () => {
  const first = await startMock();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await first.locator("#choice-0").check();
  await saved(first);
  await second.locator("#choice-1").click();
  await sees(second, "changed in another tab");
  assert.deepEqual(await ticks(second), ["0"]);

  await second.locator("#choice-2").check();
  await saved(second);
  await first.reload();
  assert.ok((await ticks(first)).includes("2"));
});

test("a stale tab that moves on before its save is answered is held back and told", async () => {
  const first = await startMock({ ...DESKTOP, serviceWorkers: "block" });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await first.locator("#choice-0").check();
  await saved(first);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await second.route("**/save", (route) => held.then(() => route.continue()));
  await second.locator("#choice-1").check();
  await second.getByRole("button", { name: "Next" }).click();
  release();
  await sees(second, "changed in another tab");
  await second.locator("#choice-2").check();
  await saved(second);
  assert.equal(second.url(), first.url());
});

test("a choice made before the script has loaded is saved", { skip: IS_FIREFOX && "its driver waits for a held script" }, async () => {
  const page = await startMock({ ...DESKTOP, serviceWorkers: "block" });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/sitting.js", (route) => held.then(() => route.continue()));
  await page.reload({ waitUntil: "commit" });
  await page.locator("#choice-1").check();
  release();
  await saved(page);
  assert.deepEqual((await exported(page)).mocks[0].items[0].choice, [1]);
});

test("offline, choices are kept across a reload and sent once the site is back", async () => {
  const page = await startMock(PHONE);
  await until(() => page.evaluate(async () => Boolean(navigator.serviceWorker.controller && (await caches.match(location.href.replace(/1$/, "4"), { ignoreVary: true })))));
  await site.stop();
  await page.context().setOffline(true);
  await page.locator("#choice-1").check();
  await sees(page, "You are offline");
  await audit(page, "mock-offline");
  await page.reload();
  await sees(page, "You are offline");
  assert.deepEqual(await ticks(page), ["1"]);
  await go(page, "Next");
  await page.locator("#choice-2").check();
  await page.getByRole("button", { name: /^40\b/ }).click();
  await sees(page, "cannot be opened yet");

  await site.start();
  await page.context().setOffline(false);
  await saved(page);
  const [mock] = (await exported(page)).mocks;
  assert.deepEqual(mock.items.slice(0, 3).map((item) => item.choice), [[1], [2], []]);
});

test("a choice made offline in a tab that is then closed is sent by the next visit", async () => {
  const page = await startMock({ ...DESKTOP, serviceWorkers: "block" });
  const [context, address] = [page.context(), page.url()];
  await context.setOffline(true);
  await page.locator("#choice-3").check();
  await sees(page, "You are offline");
  await page.close();
  await context.setOffline(false);
  const later = await context.newPage();
  await later.goto(address.replace(/1$/, "5"));
  await saved(later);
  assert.deepEqual((await exported(later)).mocks[0].items[0].choice, [3]);
});

test("a mock that expires with its tab closed is finished by the job", async () => {
  const page = await startMock();
  await chooseAny(page);
  await saved(page);
  const [context, id] = [page.context(), idOf(page)];
  setDeadline(page, "-1 minute");
  await page.close();
  site.sql(`update jobs set run_at = now() where payload = '"${id}"'`);
  await until(() => site.sql(`select count(*) from sittings where id = '${id}' and finished_at is not null`) === "1");
  const later = await context.newPage();
  await later.goto(`/sittings/${id}`);
  await sees(later, "Time ran out");
  assert.equal((await exported(later)).answers.length, 1);
});

test("the server owns the clock, which is called out at thresholds and ends the mock", async () => {
  const page = await startMock();
  await page.clock.setSystemTime(Date.now() + 10 * 3600_000);
  await page.reload();
  assert.match(await page.getByRole("timer").textContent(), /^2:(10:00|0\d:\d\d)$/);
  assert.equal(await page.locator("[data-time-call]").textContent(), "");

  // Waking from sleep shows as a jump of the device's clock.
  setDeadline(page, "4 minutes");
  await page.clock.setSystemTime(Date.now() + 20 * 3600_000);
  await page.locator("[data-time-call]", { hasText: "5 minutes left" }).waitFor();
  setDeadline(page, "2 seconds");
  await page.clock.setSystemTime(Date.now());
  await sees(page, "Time ran out");
});

test("without JavaScript every button saves", async () => {
  const page = await startMock({ ...DESKTOP, javaScriptEnabled: false }, "web-101");
  for (const button of ["Next", "4 , Unseen", "Previous", "Review all"]) {
    await chooseAny(page);
    await go(page, button);
  }
  assert.equal((await exported(page)).mocks[0].saved, 4);
  await go(page, "Finish the exam");
  await sees(page, /\d of 4 right/);
});

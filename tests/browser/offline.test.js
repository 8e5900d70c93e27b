// Mocks on a bad connection. The site is really stopped or frozen, which also cuts off the service worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { saved, setDeadline, site, startMock, ticks } from "./sitting.js";
import { PHONE, chooseAny, exported, go, sees, until } from "./support.js";

const cached = (page, position) =>
  until(() =>
    page.evaluate(
      async (position) => Boolean(navigator.serviceWorker.controller && (await caches.match(location.href.replace(/\d+$/, position), { ignoreVary: true }))),
      position,
    ),
  );
const secondsLeft = async (page) => (await page.getByRole("timer").textContent()).split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

test("offline, the timer runs on across pages and tabs, and the navigator and review screen know the answers", async () => {
  const page = await startMock({ viewport: PHONE.viewport });
  await cached(page, "4");
  const before = await secondsLeft(page);
  await site.whileStopped(async () => {
    await chooseAny(page);
    await sleep(4000);
    await go(page, "Next");
    assert.ok((await secondsLeft(page)) <= before - 3);
    assert.equal(await page.locator(".grid .cell").first().textContent(), "1, Answered");

    await page.getByRole("button", { name: /^40\b/ }).click();
    await sees(page, "cannot be opened yet");
    const { y, height } = await page.locator("[data-warning]").boundingBox();
    assert.ok(y >= 0 && y + height < PHONE.viewport.height);

    const other = await page.context().newPage();
    await other.goto(page.url().replace(/2$/, "review"));
    await other.locator("[data-count=answered]", { hasText: /^1$/ }).waitFor();
    assert.ok((await secondsLeft(other)) <= before - 3);
  });
  await page.context().close();
});

test("at 0:00 offline the form takes no more choices", async () => {
  const page = await startMock();
  setDeadline(page, "6 seconds");
  await page.reload();
  await site.whileStopped(async () => {
    await page.locator("[data-time-up]", { hasText: "Time is up" }).waitFor();
    await page.keyboard.press("a");
    await page.locator("#choice-1").click({ force: true });
    assert.deepEqual(await ticks(page), []);
  });
});

test("any page sends what was chosen offline, and says so", async () => {
  const page = await startMock();
  await site.whileStopped(async () => {
    await page.locator("#choice-1").check();
    await sees(page, "You are offline");
    await page.goto("about:blank");
  });
  await page.goto("/exams/mla-c02/mock");
  await sees(page, "1 answer given offline is now saved");
  assert.equal((await exported(page)).mocks[0].saved, 1);
});

test("a connection that hangs does not hold up Next", async () => {
  const page = await startMock();
  await cached(page, "4");
  site.hang(true);
  try {
    await page.locator("#choice-1").check();
    await go(page, "Next");
    await sees(page, "Question 2 of 65");
  } finally {
    site.hang(false);
  }
  await until(async () => (await exported(page)).mocks[0].saved === 1);
});

test("with storage full, questions open and choices are saved", async () => {
  const page = await startMock();
  await cached(page, "4");
  await page.context().addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  // Only Chromium lets a test reach into the service worker.
  for (const worker of page.context().serviceWorkers()) {
    await worker.evaluate(() => {
      Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
    });
  }
  await go(page, "Next");
  await page.locator("#choice-1").check();
  await saved(page);
  await page.reload();
  assert.deepEqual(await ticks(page), ["1"]);
});

test("a browser below the baseline saves and finishes with plain forms", async () => {
  const page = await startMock(undefined, "web-101");
  await page.context().addInitScript(() => delete AbortSignal.timeout);
  await page.reload();
  await chooseAny(page);
  await go(page, "Review all");
  await go(page, "Finish the exam");
  assert.equal((await exported(page)).answers.length, 1);
});

test("cached pages do not outlive a sign-out", async () => {
  const page = await startMock();
  await cached(page, "4");
  await page.evaluate(() => fetch("/logout", { method: "POST" }).then(() => null));
  await page.goto("/");
  await until(() => page.evaluate(async () => (await caches.keys()).length === 0));
});

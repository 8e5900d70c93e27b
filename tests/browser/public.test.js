import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PASSWORD, audit, go, sees, signIn, until, useSite } from "./support.js";

const site = useSite();

function importManyExams() {
  const bank = join(site.data, "many");
  cpSync("tests/fixtures/example-bank", bank, { recursive: true });
  const subjects = ["Cloud Architect", "Network Associate", "Security Operations Analyst", "Data Engineer", "Linux Administrator"];
  for (let number = 0; number < 298; number++) {
    const exam = { code: `EX-${100 + number}`, title: `${subjects[number % 5]} ${number}`, vendor: `Vendor ${"ABCDEFGHIJKLMNOPQ"[number % 17]}` };
    const rest = { questions: 1, minutes: 1, pass_mark: 0.5, domains: [{ id: "1", title: "All", weight: 100 }] };
    writeFileSync(join(bank, `exams/${number}.yaml`), JSON.stringify({ ...exam, ...rest }));
  }
  site.run("import", bank);
}

test("an administrator brands a site of 300 exams, and a visitor finds their way through it", async () => {
  importManyExams();
  site.run("user", "create", "ada", "--role", "admin", "--password-stdin");
  const admin = await site.open();
  await signIn(admin, "ada");
  await admin.goto("/admin/appearance");
  await admin.getByLabel("Headline").fill("Pass with Acme Academy");
  await admin.getByLabel("Text below it").fill("Evening courses and **free** practice.");
  await admin.getByLabel("Accent color").fill("#ff9900");
  await admin.getByLabel("Footer links").fill("Our prices /pages/our-prices");
  await go(admin, "Save");
  await audit(admin, "appearance");
  await admin.goto("/admin/exams");
  await go(admin, "Feature WEB-101");

  const page = await site.open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto("/");
  await audit(page, "branded-home");
  await go(page, "All 300 exams");
  await audit(page, "large-catalog");
  await page.getByLabel("Find an exam").fill("web101");
  await go(page, "Find");
  await go(page, "Example Institute");
  await go(page, "Web Fundamentals");
  await go(page, "HTTP semantics");
  await audit(page, "domain");
  await go(page, "Duplicate files from a flaky link");
  await page.getByRole("button", { name: "Copy the link" }).click();
  await sees(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  await go(page, "Authors");
  await audit(page, "authors");

  await page.goto("/exams/web-101/mock");
  await go(page, "Start the exam");
  await page.goto(page.url().replace(/1$/, "review"));
  await go(page, "Finish the exam");
  await page.getByText("Share this result").click();
  await go(page, "Make a link");
  await audit(page, "share");
  await page.goto(await page.locator("#share code").textContent());
  await audit(page, "shared-result");

  site.sql("update jobs set run_at = now() where kind = 'count-usage'");
  await until(() => site.sql("select sum(mocks) from usage_days") === "1");
  await admin.goto("/admin/usage");
  await audit(admin, "usage");
  await admin.goto("/account/tokens");
  await admin.getByLabel("What it is for").fill("Gradebook sync");
  await admin.getByLabel("Your password").fill(PASSWORD);
  await go(admin, "Make the token");
  await audit(admin, "tokens");

  site.sql(`update site_settings set settings = '{"members_only": true, "sign_up": "invitation"}'`);
  await page.goto("/");
  await sees(page, "How to join");
  await audit(page, "front-door");
});

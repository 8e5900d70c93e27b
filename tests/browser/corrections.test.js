import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { audit, go, sees, signUp, useSite } from "./support.js";

const site = useSite();

test("a learner follows a correction, and an author reads the analysis", async (context) => {
  const page = await site.open();
  await signUp(page, "ada");
  await page.goto("/exams/web-101/questions/order-first-visit");
  for (const [row, step] of ["Look up", "TLS", "TCP"].entries()) {
    const list = page.locator("select[name=choice]").nth(row);
    await list.selectOption(await list.locator("option", { hasText: step }).getAttribute("value"));
  }
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: /^Check/ }).click()]);

  const bank = mkdtempSync(join(tmpdir(), "cutscore-bank-"));
  context.after(() => rmSync(bank, { recursive: true }));
  cpSync("tests/fixtures/example-bank", bank, { recursive: true });
  const file = join(bank, "concepts/first-connection.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("[dns, tcp, tls]", "[dns, tls, tcp]"));
  site.run("import", bank);
  await page.reload();
  await sees(page, "your answer was marked incorrect");
  await audit(page, "corrected");
  await go(page, "See all corrections");
  await audit(page, "errata");

  site.sql("update learners set role = 'author'");
  await page.goto("/author/exams/web-101/attention?show=every");
  await audit(page, "attention");
  await go(page, "A first visit over HTTPS");
  await sees(page, "Who chose what");
  await audit(page, "analysis");
});

import { test } from "node:test";
import { PASSWORD, audit, go, sees, signIn, useSite } from "./support.js";

const site = useSite();

test("an administrator sets the site up and looks after its people", async () => {
  site.run("user", "create", "ada", "--role", "admin", "--password-stdin");
  site.run("user", "create", "grace", "--password-stdin");
  site.sql("insert into jobs (kind, failures, last_error, run_at) values ('mail', 3, 'Connection refused', now() + interval '1 hour')");
  const page = await site.open();
  await signIn(page, "ada");
  await go(page, "Admin");
  await page.getByLabel("Site name").fill("Acme Academy");
  await page.getByLabel("By invitation").check();
  await go(page, "Save the settings");
  await audit(page, "admin-site");
  await go(page, "Appearance");
  await go(page, "Change the logo");
  await page.getByLabel("Image").setInputFiles("static/icon.svg");
  await go(page, "Upload the logo");
  await audit(page, "admin-logo");

  await go(page, "Invitations");
  await go(page, "Make an invitation");
  await audit(page, "admin-invitations");
  await go(page, "Pages");
  await audit(page, "admin-pages");
  await go(page, "Legal");
  await page.getByRole("textbox", { name: "Privacy" }).fill("We keep your answers, and **sell nothing**.");
  await go(page, "Save the pages");
  await audit(page, "admin-legal");
  for (const tab of ["Exams", "Jobs", "Log", "Users"]) {
    await Promise.all([page.waitForEvent("load"), page.locator(".tabs").getByText(tab, { exact: true }).click()]);
    await audit(page, `admin-${tab.toLowerCase()}`);
  }
  await go(page, "grace");
  await go(page, "Make a reset link");
  await audit(page, "admin-user");
  await page.goto(await page.locator(".secret").textContent());
  await audit(page, "reset");
  await go(page, "Privacy");
  await sees(page, "sell nothing");

  await page.goto("/account/two-step");
  await page.getByLabel("Password").fill(PASSWORD);
  await go(page, "Set it up");
  await audit(page, "two-step");
});

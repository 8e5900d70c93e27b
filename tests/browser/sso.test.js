import assert from "node:assert/strict";
import { test } from "node:test";

import { SECRET, startProvider } from "./partners/provider.js";
import { FORGERIES } from "./partners/server.js";
import { PASSWORD, audit, chooseAny, exported, go, sees, signIn, until, useSite } from "./support.js";

const provider = await startProvider();
const site = useSite({ partner: provider });

async function atProvider(page, email) {
  await page.locator("[name=name]").fill(email);
  await Promise.all([page.waitForURL(`${site.url}/**`), page.getByRole("button", { name: "Go on" }).click()]);
}

async function signOn(email, page) {
  page ??= await site.open({ timezoneId: "Asia/Tokyo" });
  await page.goto("/login");
  await page.getByRole("link", { name: "Sign in with" }).click();
  await atProvider(page, email);
  return page;
}

const accounts = () => Number(site.sql("select count(username) from learners"));
let admin;

test("a guest signs in through the provider, and keeps their work", async () => {
  await provider.configure(site.url, "first");
  assert.match(await site.runInBackground("doctor"), /The provider answers/);
  const page = await site.open({ timezoneId: "Asia/Tokyo" });
  await page.goto("/exams/web-101/questions/second-request");
  await chooseAny(page);
  await go(page, "Check answer");
  await page.goto("/login");
  await audit(page, "sso-sign-in");
  await signOn("pupil@school.example", page);
  assert.equal((await exported(page)).answers.length, 1);
  assert.equal(site.sql("select username, email, time_zone, password_hash is null from learners"), "pupil|pupil@school.example|Asia/Tokyo|t");
});

test("an account with no password confirms by signing in again, as the same person", async () => {
  const page = await signOn("leaver@school.example");
  const before = accounts();
  const remove = () => page.request.post("/account/delete", { form: { confirm: "on", password: "" } });
  assert.equal((await remove()).status(), 422);
  await page.goto("/account");
  await audit(page, "sso-account");
  await page.goto("/sso?confirm=on&next=/account");
  await atProvider(page, "pupil@school.example");
  await sees(page, "not the account that yours is linked to");
  assert.equal((await remove()).status(), 422);
  await page.goto("/sso?confirm=on&next=/account");
  await atProvider(page, "leaver@school.example");
  await remove();
  assert.equal(accounts(), before - 1);
});

test("an account is linked by its signed-in owner, and never by its email address", async () => {
  site.run("user", "create", "head", "--role", "admin", "--password-stdin");
  site.sql("update learners set email = 'head@mail.example', email_confirmed = true where username = 'head'");
  const lookalike = await signOn("head@mail.example");
  assert.equal((await lookalike.goto("/admin")).status(), 403);

  admin = await site.open();
  await signIn(admin, "head");
  await admin.goto("/account");
  await admin.getByLabel("Your password, to link").fill(PASSWORD);
  await go(admin, "Link the accounts");
  await admin.getByRole("link", { name: "Continue to" }).click();
  await atProvider(admin, "principal@school.example");
  await sees(admin, "Your account is linked");
  assert.equal((await (await signOn("principal@school.example")).goto("/admin")).status(), 200);
});

test("the administrator lists domains and turns passwords off, and the command line can still let them in", async () => {
  await admin.goto("/admin/sign-in");
  await admin.getByLabel("What to call it").fill("your campus account");
  await admin.getByLabel("Only people at these domains").check();
  await admin.getByLabel("Domains", { exact: true }).fill("@School.example");
  await admin.getByLabel("Turn passwords off").check();
  await go(admin, "Save");
  await audit(admin, "sso-settings");
  const before = accounts();
  for (const email of ["someone@other.example", "unverified@school.example"]) await sees(await signOn(email), "only for verified addresses");
  assert.equal(accounts(), before);
  await signOn("new@school.example");
  assert.equal(accounts(), before + 1);

  const page = await site.open();
  await page.goto("/login");
  await audit(page, "sso-only");
  const withPassword = () => page.request.post("/login", { form: { username: "head", password: PASSWORD } });
  assert.equal((await withPassword()).status(), 403);
  assert.equal((await page.goto("/signup")).status(), 403);
  site.run("user", "set-password", "head", "--password-stdin");
  await withPassword();
  assert.equal((await page.goto("/admin")).status(), 200);
});

test("a disabled account stays out, and two-step sign-in still asks for its code", async () => {
  site.sql("update learners set disabled_at = now() where username = 'new'");
  await sees(await signOn("new@school.example"), "disabled");
  site.sql(`insert into two_steps (learner_id, secret, enabled) select id, 'secret', true from learners where username = 'pupil'`);
  const page = await signOn("pupil@school.example");
  assert.match(page.url(), /\/login\/./);
  await page.goto("/account");
  assert.match(page.url(), /\/login\?/);
});

test("every spoilt token is refused, with a page and a log line", async () => {
  for (const [words, forge] of FORGERIES) {
    provider.forge = forge;
    const page = await signOn("principal@school.example");
    await sees(page, words);
    await until(() => site.log.includes(words));
    assert.equal((await page.request.get("/account", { maxRedirects: 0 })).status(), 303);
    await page.context().close();
  }
  provider.forge = null;
});

test("the provider's reply works once, and only in the browser that asked for it", async () => {
  const page = await site.open();
  const [reply] = await Promise.all([page.waitForRequest(/sso\/callback/), signOn("principal@school.example", page)]);
  await page.goto(reply.url());
  await sees(page, "used already");
  await audit(page, "sso-refused");
  const other = await site.open();
  await other.goto(reply.url());
  await sees(other, "begun in another browser");
  assert.ok(![SECRET, new URL(reply.url()).searchParams.get("code")].some((secret) => site.log.includes(secret)));
});

test("the provider can change its key", async () => {
  await provider.configure(site.url, "second");
  assert.equal((await (await signOn("principal@school.example")).goto("/admin")).status(), 200);
});

test("the site starts and serves while the provider hangs", async () => {
  provider.hangs = true;
  await site.whileStopped(() => {});
  let answered = 0;
  const waiting = Array.from({ length: 40 }, () => fetch(`${site.url}/sso`).finally(() => answered++));
  assert.equal((await fetch(`${site.url}/exams/web-101`)).status, 200);
  assert.equal(answered, 0);
  for (const reply of await Promise.all(waiting)) assert.match(await reply.text(), /took more than 10 seconds/);
});

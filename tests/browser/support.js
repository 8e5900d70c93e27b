// A real site and a real Chromium for the browser tests.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const PASSWORD = "lantern otter meadow";

const PROGRAM = process.env.CUTSCORE_PROGRAM ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/cutscore");
/** With SCREENSHOTS set to a folder, every audit leaves its pictures there. */
const SCREENSHOTS = process.env.SCREENSHOTS;

function findProgram(names) {
  const folders = [...process.env.PATH.split(delimiter), ...[17, 16, 15].map((major) => `/usr/lib/postgresql/${major}/bin`)];
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  assert.ok(found, `install ${names[0]}`);
  return found;
}

/**
 * With BROWSER=firefox, the tests drive the system's Firefox through WebDriver BiDi. Playwright is held at 1.64,
 * because later versions send a command that Debian's Firefox does not know.
 */
export const IS_FIREFOX = process.env.BROWSER === "firefox";

/** Firefox cannot emulate these. */
const NO_EMULATION = { isMobile: false, hasTouch: false };

/** Firefox reports it as a script's error when a file cannot be fetched, which happens whenever a test stops the site. */
const UNREACHABLE = /^Failed to load ‘[^’]+’\. A ServiceWorker /;

function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]);
  return { executablePath, args: ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"] };
}

function launch() {
  if (IS_FIREFOX) {
    const firefoxUserPrefs = { "network.proxy.type": 0, "network.dns.forceResolve": "127.0.0.1" };
    return firefox.launch({ channel: "moz-firefox", executablePath: findProgram(["firefox-esr", "firefox"]), firefoxUserPrefs });
  }
  return chromium.launch(chromiumOptions());
}

/**
 * Serves the example bank, and the bundled bank that is named, for the tests of one file. `partner` is another server
 * that the browser may visit, whose `env` the site starts with.
 */
export function useSite({ bundled = "off", partner } = {}) {
  const data = mkdtempSync(join(tmpdir(), "cutscore-browser-"));
  const env = { ...process.env, DATABASE_URL: "", CUTSCORE_DATA_DIR: data, CUTSCORE_BUNDLED_BANKS: bundled, ...partner?.env };
  const problems = [];
  let server, browser;

  const site = {
    url: "",
    log: "",
    run: (...args) => execFileSync(PROGRAM, args, { env, input: PASSWORD, encoding: "utf8" }).trim(),
    /** For a command that calls `partner`, which this process serves. */
    runInBackground: async (...args) => (await promisify(execFile)(PROGRAM, args, { env })).stdout,
    sql: (statements) => execFileSync(findProgram(["psql"]), ["-XAtc", statements, site.run("database")], { encoding: "utf8" }).trim(),

    /** The first start picks a port, and later ones use it again. */
    async start() {
      const listen = site.url.replace("http://", "") || "127.0.0.1:0";
      server = spawn(PROGRAM, ["--listen", listen], { env, stdio: ["ignore", "pipe", "pipe"] });
      server.stderr.on("data", (text) => {
        site.log += text;
        if (!partner) process.stderr.write(text);
      });
      const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
      site.url = line.match(/http:\S+/)[0];
    },

    /** A stopped process accepts connections and never answers, as a weak signal does. */
    hang: (hangs) => server.kill(hangs ? "SIGSTOP" : "SIGCONT"),

    async stop(signal = "SIGTERM") {
      site.hang(false);
      if (server.kill(signal)) await once(server, "exit");
    },

    /** A page in a browser of its own. Script errors, policy violations and third-party requests fail the file. */
    async open(options = DESKTOP) {
      return site.watch(await browser.newContext({ baseURL: site.url, ...options, ...(IS_FIREFOX ? NO_EMULATION : {}) }));
    },
    /** Like `open`, in a Chromium whose profile is still there after it has been closed. */
    async openDevice(name, options) {
      const profile = join(data, `profile-${name}`);
      return site.watch(await chromium.launchPersistentContext(profile, { ...chromiumOptions(), baseURL: site.url, ...options }));
    },
    /** Runs `work` while the site is really down, which also cuts off the service worker. */
    async whileStopped(work) {
      await site.stop();
      try {
        await work();
      } finally {
        await site.start();
      }
    },
    watch(context) {
      context.setDefaultTimeout(30_000);
      context.on("weberror", (event) => UNREACHABLE.test(String(event.error())) || problems.push(String(event.error())));
      context.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
      context.on("request", (request) => [site, partner].some((own) => own && request.url().startsWith(own.url)) || problems.push(request.url()));
      return context.newPage();
    },
    data,
  };

  before(async () => {
    await site.start();
    site.run("import", "tests/fixtures/example-bank");
    browser = await launch();
  });

  after(async () => {
    await browser?.close();
    partner?.close();
    await site.stop();
    rmSync(data, { recursive: true, force: true });
    assert.deepEqual(problems, []);
  });
  return site;
}

/** Checks a page with axe and for sideways scrolling: at phone width in light, and at desktop width in dark. */
export async function audit(page, name) {
  if (IS_FIREFOX) return;
  const original = page.viewportSize();
  await page.waitForLoadState();
  await page.evaluate(axe.source);
  const looks = [["phone", PHONE, "light"], ["desktop", DESKTOP, "dark"]];
  if (SCREENSHOTS) looks.push(["phone", PHONE, "dark"], ["desktop", DESKTOP, "light"]);
  for (const [width, { viewport }, colorScheme] of looks) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => scrollTo(0, 0));
    if (SCREENSHOTS) {
      mkdirSync(SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}-${colorScheme}.png`), fullPage: true, caret: "initial" });
    }
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // The action bar floats over whichever control happens to be at the fold, which axe would report as too small.
    const setBars = (position) => page.locator(".action-bar").evaluateAll((bars, position) => bars.forEach((bar) => (bar.style.position = position)), position);
    await setBars("static");
    const { violations } = await page.evaluate((values) => window.axe.run({ runOnly: values, preload: false }), tags);
    await setBars("");
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => node.html.slice(0, 200))}`);
    assert.deepEqual(found, [], `${name} at ${width} width`);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width, `${name} scrolls sideways at ${width} width`);
    assert.ok(await page.locator(".tabs").evaluateAll((strips) => strips.every((tabs) => tabs.scrollWidth <= tabs.clientWidth)), `${name} hides a tab at ${width} width`);
    assert.ok(await page.locator(".site-header nav").evaluateAll((navs) => navs.every((nav) => nav.offsetHeight < 60)), `${name} wraps its header at ${width} width`);
  }
  await page.setViewportSize(original);
  await page.emulateMedia({ colorScheme: "light" });
}

/** Presses a button or link that leads to another page, and waits for that page. */
export async function go(page, name) {
  const control = page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first();
  await Promise.all([page.waitForEvent("load"), control.click()]);
}

export async function sees(page, text) {
  await page.getByText(text).first().waitFor();
}

export async function signUp(page, name) {
  await page.goto("/signup");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await go(page, "Create the account");
}

export async function signIn(page, name) {
  await page.goto("/login");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Sign in" }).click()]);
}

/** Makes a complete choice, whatever the question's type, starting from the option at `first`. */
export async function chooseAny(page, first = 0) {
  const lists = await page.locator("select[name=choice]").all();
  for (const [row, list] of lists.entries()) await list.selectOption(String(first + row));
  if (lists.length > 0) return;
  const needed = ["one", "two", "three"].indexOf((await page.locator(".options legend").textContent()).split(" ")[1]) + 1;
  for (let option = 0; option < needed; option++) await page.locator("input[name=choice]").nth(first + option).check();
}

export async function exported(page) {
  return (await page.request.get("/account/export")).json();
}

export async function until(holds) {
  for (let waited = 0; !(await holds()); waited++) {
    assert.ok(waited < 300, `never happened: ${holds}`);
    await sleep(200);
  }
}

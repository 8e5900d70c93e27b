// Text and numeric questions in a case: writing them, answering them on a phone, and correcting them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, audit, exported, go, sees, signIn, signUp, until, useSite } from "./support.js";

const site = useSite();
const field = (page, label) => page.getByLabel(label, { exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first().click();
const SCENARIO = "The clinic has one office with 60 staff.";
const DIAGRAM = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"><rect width="200" height="60" fill="teal"/></svg>';

test("the browser reads responses as the server's table says", async () => {
  const table = JSON.parse(readFileSync(new URL("../fixtures/typed-answers.json", import.meta.url), "utf8"));
  const page = await site.open();
  await page.goto("/offline");
  const read = await page.evaluate(async ({ numbers, texts }) => {
    const scripts = document.querySelector("[data-scripts]").dataset.scripts.split(" ");
    const { find, readNumber } = await import(scripts.find((url) => url.includes("/typed.js")));
    const outcome = (result) => (typeof result === "number" ? result : result.includes("could be") ? "ambiguous" : "unreadable");
    return {
      numbers: numbers.map(([text, unit]) => [text, unit, outcome(readNumber(text, unit))]),
      texts: texts.map(([match, accepted, text]) => [match, accepted, text, find({ accept: [accepted], match, unit: "" }, "accept", text) === 0]),
    };
  }, table);
  assert.deepEqual(read, table);
});

test("a case is written, answered on a phone, and corrected", async () => {
  site.run("user", "create", "ada", "--role", "author", "--password-stdin");
  const ada = await site.open();
  await signIn(ada, "ada");
  await ada.goto("/author/new-exam");
  await field(ada, "Code").fill("NET-101");
  await field(ada, "Title").fill("Networking basics");
  await field(ada, "Exam topics").fill("1 Addressing (100%)\n  1.1 Plan a subnet");
  await go(ada, "Save");
  await go(ada, "Plan a subnet");
  await field(ada, "Title").fill("Subnets");
  await go(ada, "Save");
  await go(ada, "Write a question");

  await field(ada, "Typed answer").check();
  await field(ada, "Question").fill("Which protocol maps the clinic's IP addresses to MAC addresses?");
  await ada.getByText("Case study", { exact: true }).click();
  await field(ada, "Scenario").fill(`${SCENARIO}\n\n`);
  await press(ada, "Add an image");
  await field(ada, "Image").setInputFiles({ name: "plan.svg", mimeType: "image/svg+xml", buffer: Buffer.from(DIAGRAM) });
  await ada.getByLabel("Describe it").fill("One switch joins the [whole] office");
  await audit(ada, "editor-image");
  await press(ada, "Insert");
  await ada.locator("#view img[alt='One switch joins the [whole] office']").waitFor({ state: "attached" });
  await field(ada, "Accepted answers").fill("ARP");
  await field(ada, "Known wrong answer 1").fill("DNS");
  await field(ada, "Reason for wrong answer 1").fill("DNS maps names to IP addresses.");
  await ada.locator("[data-notes=explanation] .advice").waitFor();
  await audit(ada, "editor-text");
  await go(ada, "Publish");
  await sees(ada, "It is published");

  await go(ada, "Add a question to this case");
  await field(ada, "Numeric answer").check();
  await field(ada, "Question").fill("How many usable addresses does the smallest subnet that fits them have? ");
  for (const type of ["paste", "drop"]) {
    await field(ada, "Explanation").evaluate((area, [type, svg]) => {
      const data = new DataTransfer();
      data.items.add(new File([svg.replace("teal", type === "drop" ? "red" : "blue")], "plan.svg", { type: "image/svg+xml" }));
      area.dispatchEvent(type === "drop" ? new DragEvent(type, { dataTransfer: data }) : new ClipboardEvent(type, { clipboardData: data }));
    }, [type, DIAGRAM]);
    await ada.getByLabel("Describe it").fill(`A picture from a ${type}`);
    await press(ada, "Insert");
    await ada.locator(`#view img[alt='A picture from a ${type}']`).waitFor();
  }
  assert.equal(new Set(await ada.locator("#view img").evaluateAll((images) => images.map((image) => image.src))).size, 3);
  await field(ada, "Accepted answers").fill("64");
  await field(ada, "Unit").fill("hosts");
  await go(ada, "Publish");

  const learner = await site.open(PHONE);
  await signUp(learner, "ben");
  await learner.goto("/exams/net-101/practice");
  await go(learner, "Start practicing");
  await audit(learner, "case-question");
  assert.equal(await learner.getByText(SCENARIO).isVisible(), false);
  await learner.getByText("read the scenario").tap();
  await sees(learner, SCENARIO);
  await learner.getByLabel("Type your answer").fill("address resolution");
  await go(learner, "Check answer");
  await learner.locator("#verdict.wrong").waitFor();
  await audit(learner, "text-breakdown");
  await go(learner, "Next question");
  await learner.getByLabel("Type a number, in hosts").fill("sixty-two");
  await press(learner, "Check answer");
  await sees(learner, "Type a number in hosts");
  await learner.getByLabel("Type a number, in hosts").fill("62 hosts");
  await go(learner, "Check answer");
  await learner.locator("#verdict.wrong").waitFor();

  await field(ada, "Accepted answers").fill("62");
  await go(ada, "Publish");
  await sees(ada, "1 answer and 0 practice exam results would change");
  await go(ada, "Approve and publish");
  await ada.goto("/author/exams/net-101/attention?show=every");
  await ada.getByRole("link", { name: /Which protocol/ }).click();
  await sees(ada, "Most common wrong answers");
  await audit(ada, "analysis-typed");
  await go(ada, "Accept and regrade");
  await until(async () => (await exported(learner)).answers.every((answer) => answer.correct));
  await ada.goto("/author/exams/net-101");
  await audit(ada, "exam-settings");
});

test("a mock saves each keystroke beside its scenario, and a download grades typed answers", async () => {
  const page = await site.open(DESKTOP);
  await signUp(page, "cyd");
  await page.goto("/exams/net-101/mock");
  await Promise.all([page.waitForURL(/sittings/), page.locator("main form .primary").first().click()]);
  await page.waitForLoadState("networkidle");
  const [scenario, stem] = await Promise.all([page.locator(".scenario .prose").boundingBox(), page.locator("#stem").boundingBox()]);
  assert.ok(scenario.height > 0 && scenario.x + scenario.width <= stem.x);
  await audit(page, "case-mock");
  await page.getByLabel("Type your answer").pressSequentially("arp");
  await until(async () => (await exported(page)).mocks[0].items[0].response === "arp");
  await go(page, "Next");
  await page.waitForLoadState("networkidle");
  await page.getByLabel("Type a number").fill("1,062");
  await press(page, "Next");
  await sees(page, "That could be 1062 or 1.062");
  await go(page, "Next");
  await go(page, "Finish the exam");
  await sees(page, "1 of 2");

  await page.goto("/exams/net-101/practice");
  await go(page, "Download for offline");
  await sees(page, "2 questions are ready");
  await site.whileStopped(async () => {
    await press(page, "Start");
    await page.getByLabel("Type your answer").fill("dns");
    await press(page, "Check answer");
    await page.locator("#verdict.wrong").getByText("DNS maps names").waitFor();
    await audit(page, "offline-typed");
    await press(page, "Next question");
    await page.getByLabel("Type a number").fill("6,2e1");
    await press(page, "Check answer");
    await page.locator("#verdict.right").waitFor();
  });
  await page.goto("/about");
  await until(async () => (await exported(page)).answers.length === 4);
  assert.deepEqual((await exported(page)).answers.slice(2).map((answer) => answer.correct), [false, true]);
});

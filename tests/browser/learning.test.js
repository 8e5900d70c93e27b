// Learning a topic, finding things, and a planned week.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, audit, chooseAny, exported, go, sees, signUp, useSite } from "./support.js";

const site = useSite({ bundled: "aws-ai-practitioner" });
const EXAM = "/exams/aif-c01";

async function assertInReach(page, name) {
  const { y, height } = await page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${name} is at ${y}`);
}

function letADayPass() {
  site.sql(`update answers set answered_at = answered_at - interval '25 hours', local_date = local_date - 1;
    update lesson_reads set read_at = read_at - interval '1 day';
    update plans set saved_at = saved_at - interval '1 day', exam_date = exam_date - 1;
    update sittings set started_at = started_at - interval '1 day', plan_day = plan_day - 1;
    update learners set log_rewrites = log_rewrites + 1`);
}

test("a topic is read, practiced and compared on a phone, with the next step always in reach", async () => {
  const page = await site.open(PHONE);
  await page.goto(`${EXAM}/learn`);
  await audit(page, "guide");
  await assertInReach(page, "Start learning");
  await go(page, "Start learning");
  await audit(page, "lesson");
  await assertInReach(page, "Practice this");
  await go(page, "Practice this");
  for (let answered = 0; answered < 3; answered++) {
    await assertInReach(page, "Check answer");
    await chooseAny(page);
    await go(page, "Check answer");
    await assertInReach(page, "Next question");
    if (answered < 2) await go(page, "Next question");
  }
  await sees(page, "What changed the answer");
  await audit(page, "comparison");
  const { answers, readiness } = await exported(page);
  assert.deepEqual([answers.some((answer) => answer.aided), readiness[0].evidence], [false, 0]);

  await page.goto(`${EXAM}/learn`);
  await sees(page, "1 of 61 topics started");
  await go(page, "Flashcards");
  await audit(page, "flashcards");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Everything I have").click()]);
  assert.equal(download.suggestedFilename(), "AIF-C01-flashcards.txt");
  await page.goto(`${EXAM}/cheat-sheet`);
  await audit(page, "cheat-sheet");
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 718, height: 1000 });
  assert.ok(await page.locator(".scroll").evaluateAll((tables) => tables.every((table) => table.scrollWidth <= table.clientWidth + 1)));
});

test("words are highlighted and options struck out, in practice as in a mock", async () => {
  const page = await site.open();
  const inPractice = () => page.goto("/exams/web-101/questions/duplicate-uploads");
  const inMock = async () => {
    await page.goto(`${EXAM}/mock`);
    await go(page, "Start the exam");
    while ((await page.locator("[type=radio][name=choice]").count()) === 0) await go(page, "Next");
  };
  for (const open of [inPractice, inMock]) {
    await open();
    await page.locator(".stem p").first().evaluate((text) => getSelection().setBaseAndExtent(text.firstChild, 2, text.firstChild, 8));
    const words = await page.evaluate(() => `${getSelection()}`);
    await page.getByRole("button", { name: "Highlight", exact: true }).click();
    await page.locator("#choice-1").check();
    await page.getByLabel("Strike out B").check();
    assert.equal(await page.locator("[name=choice]:checked").count(), 0);
    await page.locator("#choice-1").check();
    assert.equal(await page.locator("[name=struck]:checked").count(), 0);
    await page.reload();
    assert.deepEqual(await page.locator(".stem mark").allTextContents(), [words]);
    await page.getByRole("button", { name: "Clear highlights" }).click();
    assert.equal(await page.locator(".stem mark").count(), 0);
  }
});

test("typing straight after opening a note triggers no shortcut", async () => {
  const page = await site.open();
  await page.goto("/exams/web-101/questions/second-request");
  await go(page, "Show the answer");
  await page.getByText("Your private note").click();
  await page.locator("#note-text:focus").waitFor();
  await page.keyboard.type("np 1\nn");
  assert.equal(await page.locator("#note-text").inputValue(), "np 1\nn");
});

test("the header's search forgives a typo, and a Hebrew question runs right to left", async () => {
  writeFileSync(join(site.data, "he.csv"), "Question,A,B,Answer\nמהי בירת צרפת?,פריז,ליון,A\n");
  site.run("import", join(site.data, "he.csv"), "--exam", "HE-1");
  const page = await site.open(PHONE);
  const search = async (words) => {
    await page.getByLabel("Search the site").fill(words);
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  };
  await page.goto("/");
  await search("guardrials");
  await sees(page, "These results are for guardrails");
  await audit(page, "search");
  await search("צרפת");
  await go(page, "מהי בירת צרפת?");
  await audit(page, "hebrew");
  const { x } = await page.locator(".option .letter").first().boundingBox();
  assert.ok(x > PHONE.viewport.width / 2);
  await chooseAny(page);
  await go(page, "Check answer");
  await audit(page, "hebrew-breakdown");
});

test("a planned week: each day has one button, asks what it promised, and ends", async () => {
  const page = await site.open(PHONE);
  await signUp(page, "ada");
  await audit(page, "today-new");
  await page.goto(`${EXAM}/progress/plan`);
  await page.getByLabel("Exam date").fill(new Date(Date.now() + 21 * 86_400_000).toISOString().slice(0, 10));
  await page.getByLabel("Minutes a day").fill("9");
  await go(page, "Save the plan");
  await audit(page, "calendar");
  await sees(page, "There is not enough time");
  for (let day = 0; day < 7; day++) {
    await page.goto("/");
    await sees(page, `${21 - day} days to the exam`);
    await assertInReach(page, "Start today’s session");
    if (day === 1) await audit(page, "today");
    const promised = Number((await page.locator(".today").textContent()).match(/(\d+) questions?, about/)[1]);
    await go(page, "Start today’s session");
    if (day === 0) {
      await Promise.all([page.waitForEvent("load"), page.getByText("Read the lesson first").getByRole("link").click()]);
      await go(page, "Back to the question");
    }
    for (let number = 1; number <= promised; number++) {
      await sees(page, `Question ${number} of ${promised}`);
      await chooseAny(page);
      await go(page, "Check answer");
      await go(page, number < promised ? "Next question" : "See the summary");
    }
    await page.goto("/");
    await sees(page, "You finished today’s session");
    await sees(page, `${day + 1} day streak`);
    if (day < 6) letADayPass();
  }
  await page.setViewportSize(DESKTOP.viewport);
  await audit(page, "today-done");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, audit, go, sees, signIn, signUp, useSite } from "./support.js";

const site = useSite();
const FAULTY = "A shell over the network";
const QUESTIONS = [
  { title: FAULTY, stem: "Which port does SSH listen on by default?", options: ["Port 22", "Port 23", "Port 25"], correct: [2] },
  { title: "Opening a firewall", type: "Multiple answer", stem: "Which two ports serve web pages by default?", options: ["Port 80", "Port 443", "Port 53"], correct: [1, 2] },
  { title: "Starting a connection", type: "Ordering", stem: "Put the TCP handshake in order.", options: ["ACK", "SYN", "SYN-ACK", "FIN"], steps: [2, 3, 1] },
  { title: "Reading a capture", type: "Matching", stem: "Which service uses each port?", options: ["DNS", "NTP", "SMTP"], prompts: ["Port 53", "Port 123"] },
];

const LETTERS = "ABCDEF";
const field = (page, label) => page.getByLabel(label, { exact: true });

async function write(page, { title, type, stem, options, correct = [], steps = [], prompts = [] }) {
  if (type) await field(page, type).check();
  await field(page, "Title").fill(title);
  await field(page, "Question").fill(stem);
  for (const [at, text] of options.entries()) await field(page, `Option ${LETTERS[at]}`).fill(text);
  for (const number of correct) await page.getByLabel(`Option ${LETTERS[number - 1]} is correct`).check();
  for (const [at, number] of steps.entries()) await page.getByLabel(`Step of option ${LETTERS[number - 1]}`).fill(String(at + 1));
  for (const [at, text] of prompts.entries()) {
    await field(page, `Prompt ${at + 1}`).fill(text);
    await field(page, `Match for prompt ${at + 1}`).selectOption({ label: `${LETTERS[at]}. ${options[at]}` });
  }
}

test("an exam is written, reviewed and published, and a correction reaches the learner it misled", async () => {
  for (const name of ["ada", "ben"]) site.run("user", "create", name, "--role", "author", "--password-stdin");
  const [ada, ben, learner] = [await site.open(), await site.open({ ...DESKTOP, javaScriptEnabled: false }), await site.open()];
  await signIn(ada, "ada");
  await ada.goto("/author");
  await go(ada, "New exam");
  await field(ada, "Code").fill("NET-101");
  await field(ada, "Title").fill("Networking basics");
  await field(ada, "Exam topics").fill("1 Transport (60%)\n  1.1 Know the ports\n  1.2 Follow a connection\n2 Routing (40%)");
  await field(ada, "Questions in a practice exam").fill("5");
  await audit(ada, "editor-exam");
  await go(ada, "Save");
  await go(ada, "Know the ports");
  await field(ada, "Title").fill("Well-known ports");
  await go(ada, "Save");

  const addresses = [];
  for (const question of QUESTIONS) {
    await go(ada, "Write a question");
    addresses.push(ada.url());
    await write(ada, question);
    await field(ada, "Trap").fill("It is easy to misplace ");
    await ada.getByRole("button", { name: "Mention option C" }).click();
    await ada.locator("#view").getByText(/misplace [A-D]/).waitFor();
    await ada.locator("[data-notes=sources] .advice").waitFor();
    if (question.prompts) await audit(ada, "editor-question");
    await go(ada, "Send for review");
    await go(ada, "Well-known ports");
  }
  await audit(ada, "editor-concept");
  await ada.goto(addresses[0]);
  await go(ada, "Add a variation");
  await write(ada, { title: "Mail that does not arrive", stem: "Which port must be open for servers to relay mail?", options: [], correct: [3] });
  await ada.getByLabel("Option B is correct").uncheck();
  await go(ada, "Send for review");

  await signIn(ben, "ben");
  await ben.goto(`${addresses[0]}/review`);
  await field(ben, "Comment for the writer").fill("Explain the key.");
  await go(ben, "Return with the comment");
  await ada.goto("/notifications");
  await go(ada, `ben returned your draft of “${FAULTY}”.`);
  await sees(ada, "Returned by ben: Explain the key.");
  await field(ada, "Reason for option B").fill("It is the port for remote shells.");
  await go(ada, "Send for review");
  await ben.goto("/author/questions?stage=review");
  for (const box of await ben.locator("#bulk [name=id]").all()) await box.check();
  await ben.getByLabel("What to do").selectOption("publish");
  await go(ben, "Apply");
  await sees(ben, "Done, for 5 questions.");

  await signUp(learner, "lea");
  await learner.goto("/exams/net-101/mock");
  await go(learner, "Start the exam");
  const mock = learner.url().replace(/\/1$/, "");
  for (let position = 1; position <= 5; position++) {
    if ((await learner.locator("#stem").textContent()).includes("SSH")) await learner.locator("label.option", { hasText: "Port 22" }).click();
    if (position < 5) await go(learner, "Next");
  }
  await Promise.all([learner.waitForEvent("load"), learner.getByRole("button", { name: /review/i }).first().click()]);
  await go(learner, "Finish the exam");
  await sees(learner, "0 of 5 right");
  await learner.goto("/exams/net-101/questions");
  await go(learner, FAULTY);
  await sees(learner, /Written by ada.*Reviewed by ben/s);
  await go(learner, "Report a problem");
  await learner.locator("[value=wrong-key]").check();
  await go(learner, "Send the report");

  await ada.goto(addresses[0]);
  await ada.getByLabel("Option A is correct").check();
  await ada.getByLabel("Option B is correct").uncheck();
  await go(ada, "Send for review");
  await sees(ada, "1 answer and 1 practice exam result would change, and 1 learner would be told");
  assert.ok(await ada.getByRole("radio", { name: /^Corrected answer/ }).isChecked());
  await field(ada, "Note to learners").fill("Port 23 is Telnet.");
  await audit(ada, "editor-review");
  await go(ada, "Approve and publish");
  for (const [name, path] of [["move", `${addresses[0]}/concept`], ["history", `${addresses[0]}/history`], ["list", "/author/questions"], ["coverage", "/author/exams/net-101/coverage"]]) {
    await ada.goto(path);
    await audit(ada, `editor-${name}`);
  }

  const told = learner.getByText(`The answer to “${FAULTY}” has been corrected. Your answer now counts as right.`);
  for (let tries = 0; tries < 120 && (await told.count()) === 0; tries++) {
    await learner.waitForTimeout(250);
    await learner.goto("/notifications");
  }
  assert.equal(await told.count(), 1);
  await learner.goto(mock);
  await sees(learner, "1 of 5 right");
});

import { test } from "node:test";
import { audit, go, sees, signIn, useSite } from "./support.js";

const site = useSite();
const SHEET = `Spalte 1,Spalte 2,Spalte 3,Spalte 4,Spalte 5
22,21,23,Wich port does SSH use by default?,Ports and protocols
DNS,ARP,NAT,What turns a host's name into an address?,Services
NTP,FTP,SMTP,What keeps the clocks of a network in step?,Services
,Hub,Cable,What joins two networks?,Routing
`;
const REVISED = `Question,A,B,C,Answer,Explanation,Category
Which port does SSH use by default?,22,21,23,B,It is a well-known port.,Ports and protocols
What turns a hosts name into an address?,DNS,ARP,NAT,A,,Services
What joins two networks?,Hub,Router,Cable,B,A router forwards between networks.,Routing
`;

async function upload(page, text) {
  await page.goto("/author");
  await page.getByLabel("File", { exact: true }).setInputFiles({ name: "networks.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await page.getByLabel("Exam code").fill("NET-101");
  await go(page, "Upload and preview");
}

test("an author maps a sheet, imports it, revises it, sets the exam up and takes it out", async () => {
  site.run("user", "create", "ada", "--role", "author", "--password-stdin");
  const page = await site.open();
  await signIn(page, "ada");
  await upload(page, SHEET);
  await sees(page, "cannot be imported");
  await audit(page, "upload-stopped");
  await go(page, "Map columns");
  for (const [column, field] of Object.entries({ A: "right", B: "wrong", C: "wrong", D: "stem", E: "category" })) {
    await page.getByLabel(`Column ${column}`).selectOption(field);
  }
  await audit(page, "upload-columns");
  await go(page, "Use these columns");
  await page.getByLabel("Take the good questions").check();
  await audit(page, "upload-review");
  await page.getByLabel("Everyone").check();
  await go(page, "Import");
  await sees(page, "learners can practice them now");
  await audit(page, "upload-done");

  await go(page, "Open NET-101");
  await audit(page, "made-exam");
  await go(page, "Start at question 1");
  await audit(page, "bare-question");
  await page.getByLabel("21").check();
  await go(page, "Check answer");
  await audit(page, "bare-breakdown");

  await upload(page, REVISED);
  await page.getByLabel("change their correct answers").check();
  await audit(page, "upload-revised");
  await page.goto("/author");
  await audit(page, "author-home");
  await go(page, "Settings of NET-101");
  await page.getByLabel("Minutes for a practice exam").fill("20");
  await go(page, "Save");
  await sees(page, "It is saved");
  await audit(page, "exam-settings");
  await page.goto("/author/exams/web-101/export/gift");
  await audit(page, "exam-export");
  await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download the file" }).click()]);
});

test("an author pastes questions, and corrects a guessed encoding", async () => {
  site.run("user", "create", "cleo", "--role", "author", "--password-stdin");
  const page = await site.open();
  await signIn(page, "cleo");
  await page.goto("/author");
  await page.getByText("Or paste questions").click();
  await page.getByLabel("Questions", { exact: true }).fill("1. Is ice cold?\nA. **Yes**\nB. No\n\n2. Is fire?\nA. Yes\nB. **No**");
  await page.getByLabel("Exam to add them to").fill("SCI-1");
  await audit(page, "paste");
  await go(page, "Preview the pasted questions");
  await page.getByLabel("The preview shows the right answers").check();
  await audit(page, "paste-review");
  await page.getByLabel("Everyone").check();
  await go(page, "Import");
  await sees(page, "learners can practice them now");

  await upload(page, Buffer.from("Question,A,B,Answer\nIs \xa35 more than 4?,Yes,No,A\n", "latin1"));
  await page.getByText("That looks wrong", { exact: true }).click();
  await audit(page, "upload-encoding");
  await page.getByLabel("Is £5 more than 4?").first().check();
  await go(page, "Read it that way");
  await sees(page, "Is £5 more than 4?");
});

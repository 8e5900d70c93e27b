import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, PASSWORD, PHONE, audit, go, sees, signIn, useSite } from "./support.js";

const site = useSite();

async function openTab(page, name) {
  await Promise.all([page.waitForEvent("load"), page.locator(".tabs").getByText(name, { exact: true }).click()]);
}

for (const [width, options] of [["phone", PHONE], ["desktop", DESKTOP]]) {
  test(`a class runs from its join link to its gradebook, at ${width} width`, async () => {
    // An audit looks at both widths, so one run of them is enough.
    const look = (page, name) => (width === "phone" ? audit(page, `class-${name}`) : undefined);
    site.run("user", "create", `teacher-${width}`, "--role", "instructor", "--password-stdin");
    const teacher = await site.open(options);
    await signIn(teacher, `teacher-${width}`);
    await go(teacher, "Classes");
    await teacher.getByLabel("Class name").fill("Web basics, spring");
    await look(teacher, "list");
    await go(teacher, "Create the class");
    const link = await teacher.locator("[data-join-url]").textContent();
    const roster = `Name,Username\nFirst Student,first-${width}\nSecond Student,second-${width}\nThird Student,\n`;
    await teacher.getByLabel("Spreadsheet of students").setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(roster) });
    await go(teacher, "Upload the roster");

    const students = [];
    for (const name of ["first", "second"]) {
      const page = await site.open({ ...options, timezoneId: "Asia/Tokyo" });
      await page.goto(link);
      await page.getByLabel("Username").fill(`${name}-${width}`);
      await page.getByLabel("Password").fill(PASSWORD);
      if (name === "first") await look(page, "join");
      await go(page, "Create an account and join");
      students.push(page);
    }
    await teacher.reload();
    await look(teacher, "students");

    await openTab(teacher, "Assignments");
    await go(teacher, "New assignment");
    await go(teacher, "WEB-101 Web Fundamentals");
    await teacher.getByLabel("Title").fill("Week 1: retries");
    await look(teacher, "new");
    await teacher.getByLabel("Questions that I choose").check();
    await teacher.getByLabel("Duplicate files from a flaky link").check();
    await teacher.getByLabel("Due", { exact: true }).fill("2100-01-08T17:00");
    await teacher.getByLabel("Time limit in minutes").fill("20");
    await teacher.getByLabel("When the instructor releases them").check();
    await sees(teacher, "by signing out");
    await go(teacher, "Assign");

    for (const [page, option] of [[students[0], "Use PUT on a URL"], [students[1], "Wait twice as long"]]) {
      const lookOnce = (name) => (page === students[0] ? look(page, name) : undefined);
      await page.goto("/");
      await lookOnce("home");
      await go(page, "Week 1: retries");
      await sees(page, "02:00");
      await lookOnce("assignment");
      await go(page, "Start");
      await page.getByLabel(option).check();
      await page.locator("[data-save-state]", { hasText: /^Saved$/ }).waitFor();
      await lookOnce("question");
      await page.goto(page.url().replace(/1$/, "review"));
      await go(page, "Finish the assignment");
      await sees(page, "held for now");
      await lookOnce("held");
    }

    await teacher.reload();
    await look(teacher, "progress");
    await go(teacher, "Release the answers");
    await go(teacher, "Release them");
    await students[1].reload();
    await sees(students[1], "0 of 1");
    await look(students[1], "result");
    await openTab(teacher, "Most missed");
    await sees(teacher, "Each resent request still creates a photo");
    await look(teacher, "missed");
    await go(teacher, "Assign a follow-up");
    await students[1].goto("/");
    await sees(students[1], "Follow-up: Week 1: retries");

    await go(teacher, "Web basics, spring");
    await look(teacher, "page");
    await openTab(teacher, "Settings");
    await look(teacher, "settings");
    await openTab(teacher, "Gradebook");
    assert.deepEqual(await teacher.locator("tbody td:nth-of-type(1)").allInnerTexts(), ["100%", "0%"]);
    assert.match(await teacher.locator("#at-risk").innerText(), /Second Student\s+Averages 0%/);
    await look(teacher, "gradebook");
    const [download] = await Promise.all([teacher.waitForEvent("download"), teacher.getByText("Download CSV").click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /"First Student",.*,100,/);
    await go(teacher, "Second Student");
    await look(teacher, "student");
    await Promise.all([teacher.waitForEvent("load"), teacher.getByText("Week 1: retries", { exact: true }).click()]);
    await look(teacher, "work");
    await go(teacher, "Attempt 1");
    await sees(teacher, "Their wrong answer");
    await look(teacher, "attempt");
  });
}

test("an author chooses who can see an exam", async () => {
  site.run("user", "create", "writer", "--role", "author", "--password-stdin");
  const page = await site.open();
  await signIn(page, "writer");
  await page.goto("/author/exams/web-101/access");
  await page.getByLabel("Chosen classes").check();
  await page.getByLabel("Questions in the free sample").fill("2");
  await go(page, "Save");
  await audit(page, "exam-access");

  const visitor = await site.open();
  await visitor.goto("/exams/web-101");
  await sees(visitor, "sample");
  await audit(visitor, "exam-sample");
});

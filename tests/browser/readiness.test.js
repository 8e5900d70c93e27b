import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, audit, chooseAny, go, sees, signIn, useSite } from "./support.js";

const site = useSite({ bundled: "aws-ml" });
const PROGRESS = "/exams/mla-c02/progress";

/** Six weeks of study on five days in seven, by a learner who improves. */
const HISTORY = `
  with asked as (
    select q.id, q.revision, r.content->'options' as options, row_number() over (order by md5(q.file_id)) as n
    from questions q join revisions r on r.question_id = q.id and r.number = q.revision
    join addresses a on a.question_id = q.id join exams e on e.id = a.exam_id
    where e.code_key = 'mla-c02' and q.kind = 'single' order by n limit 190
  ), dated as (
    select *, now() - make_interval(days => (41 - n * 42 / 191)::integer, mins => (200 - n)::integer) as at,
           abs(hashtext('right' || n)) % 100 < 55 + n / 5 as correct, abs(hashtext('felt' || n)) % 10 as felt
    from asked where (n * 42 / 191) % 7 not in (2, 3)
  ), added as (
    insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, confidence, millis, local_date, answered_at)
    select l.id, d.id, 1, revision, array(select generate_series(0, jsonb_array_length(options) - 1)),
           array(select place - 1 from jsonb_array_elements(options) with ordinality as o (option, place) where option ? 'correct' = correct limit 1),
           correct, case when felt < 1 + 4 * correct::integer then 'sure' when felt < 9 then 'unsure' else 'guessing' end,
           50000 + abs(hashtext('time' || n)) % 90000, at, at
    from dated d, learners l where l.username = 'grace' returning *
  )
  insert into standings (learner_id, question_id, tries, correct) select learner_id, question_id, 1, correct from added`;

test("a new learner goes from no data to a first forecast by the diagnostic", async () => {
  const page = await site.open(PHONE);
  await page.goto(PROGRESS);
  await audit(page, "progress-new");
  assert.ok(await page.locator(".tabs").evaluate((tabs) => tabs.firstElementChild.offsetTop === tabs.lastElementChild.offsetTop), "the tabs fit one row");
  await go(page, "Take the diagnostic");
  for (let number = 1; number <= 20; number++) {
    await chooseAny(page);
    await go(page, "Check answer");
    await go(page, number < 20 ? "Next question" : "See my readiness");
  }
  await page.getByText("The range, and how").click();
  await sees(page, "Provisional");
  await audit(page, "progress-first");
});

test("six weeks of history fill every page, and the sheet of mistakes prints every answer whole", async () => {
  site.run("user", "create", "grace", "--role", "admin", "--password-stdin");
  site.sql(HISTORY);
  const page = await site.open();
  await signIn(page, "grace");
  await page.goto(`${PROGRESS}/plan`);
  await page.getByLabel("Exam date").fill(new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10));
  await go(page, "Save the plan");
  await audit(page, "plan");
  await go(page, "Record your result");
  await page.getByLabel("Passed").check();
  await go(page, "Record the result");
  await audit(page, "exam-result");
  const pages = { "home-ready": "/", "exam-ready": "/exams/mla-c02", forecasts: "/admin/forecasts", progress: PROGRESS };
  for (const name of ["analytics", "errors", "errors/sheet"]) pages[name.replace("/", "-")] = `${PROGRESS}/${name}`;
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(path);
    await audit(page, name);
  }

  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 718, height: 1000 });
  const clipped = await page.locator(".sheet dd, .sheet .scroll").evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).length);
  assert.ok((await page.locator(".sheet .mistake").count()) > 10 && clipped === 0);
  assert.doesNotMatch((await page.locator(".sheet dt:text-is('Answer') + dd").allTextContents()).join(), /…/);
});

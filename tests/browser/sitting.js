// What the tests of mocks share.
import { go, useSite } from "./support.js";

export const site = useSite({ bundled: "aws-ml" });

export async function startMock(options, code = "mla-c02") {
  const page = await site.open(options);
  await page.goto(`/exams/${code}/mock`);
  await go(page, "Start the exam");
  return page;
}

export const saved = (page) => page.locator("[data-save-state]", { hasText: /^Saved$/ }).waitFor();
export const ticks = (page) => page.locator("[name=choice]:checked").evaluateAll((boxes) => boxes.map((box) => box.value));
export const idOf = (page) => page.url().split("/").at(-2);
export const setDeadline = (page, when) => site.sql(`update sittings set deadline = now() + '${when}' where id = '${idOf(page)}'`);

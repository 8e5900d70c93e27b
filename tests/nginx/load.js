// Learners answer and save choices through nginx, which alternates between two servers, while things fail.
// Usage: node load.js SITE LEARNERS ROUNDS FAULT... Each fault is a shell command, and they are spread evenly over the run.
import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { promisify } from "node:util";
import { setTimeout as sleep } from "node:timers/promises";

const [site, learners, rounds, ...faults] = process.argv.slice(2);
const [LEARNERS, ROUNDS] = [Number(learners), Number(rounds)];
const WRITES_BETWEEN_FAULTS = Math.floor((LEARNERS * (2 + 2 * ROUNDS)) / (faults.length + 1));
const injected = [];
let [acknowledged, resent] = [0, 0];

const field = (html, name) => html.match(new RegExp(`name="${name}" value="([^"]*)"`))[1];

class Learner {
  cookie = "";

  /** Like a person or the mock's script, it sends the same thing again if the proxy reports a failure. */
  async send(path, fields) {
    for (let attempt = 0; attempt < 300; attempt++) {
      const body = fields && new URLSearchParams(fields);
      const request = { method: body ? "POST" : "GET", body, headers: { cookie: this.cookie }, redirect: "manual" };
      const reply = await fetch(site + path, request);
      const text = await reply.text().catch(() => null);
      if ([502, 503].includes(reply.status) || text === null) {
        resent++;
        await sleep(100);
        continue;
      }
      assert.ok(reply.status < 400, `${path}: ${reply.status}`);
      this.cookie = reply.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
      if (body && ++acknowledged % WRITES_BETWEEN_FAULTS === 0 && injected.length < faults.length) {
        injected.push(promisify(exec)(faults[injected.length]));
      }
      return { text, location: reply.headers.get("location") };
    }
    assert.fail(`${path} never got through`);
  }

  async study(name) {
    await this.send("/signup", { username: name, password: "lantern otter meadow" });
    const item = `${(await this.send("/exams/mocked/mock", { request: "one" })).location}/1`;
    // From another exam, so that the mock does not hold it.
    const [question] = (await this.send("/exams/other/questions")).text.match(/\/exams\/other\/questions\/[^"?]+/);
    for (let round = 1; round <= ROUNDS; round++) {
      const { text } = await this.send(item);
      assert.equal(Number(field(text, "base")), round - 1, "each acknowledged save is stored, once");
      const stamp = { item, writer: field(text, "writer"), base: round - 1, sequence: 1, millis: 1000 };
      await this.send(`${item}/save`, { ...stamp, choice: round % 2 });
      await this.send(question, { ticket: field((await this.send(`${question}?try=${round}`)).text, "ticket"), choice: 0 });
    }
    assert.equal(JSON.parse((await this.send("/account/export")).text).answers.length, ROUNDS);
  }
}

await Promise.all(Array.from({ length: LEARNERS }, (_, number) => new Learner().study(`learner-${number}`)));
assert.equal((await Promise.all(injected)).length, faults.length);
console.log(`ok: after every fault, all ${acknowledged} acknowledged writes are there once (${resent} requests sent again)`);

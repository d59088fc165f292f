// Students who share a browser: each has their own true score in the page, the site and the gradebook.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { Moodle } from "./moodle.js";
import { Site } from "./site.js";

/** Question N asks for the value of a heap of N. */
const QUESTIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SEEDS = (process.env.SEEDS ?? "1 2").split(" ").map(Number);
const STEPS = 40;

const site = new Site();
const moodle = await new Moodle(site).start();
const steps = QUESTIONS.map(
  (heap) => `  - {say: Task ${heap}., position: nim ${heap}, ask: value}\n`,
);
site.write("heaps.yaml", `title: Heaps\nsteps:\n${steps.join("")}`);
site.publish("heaps.yaml --scorm", "heaps.zip");
moodle.upload("heaps.zip");
after(() => moodle.close());

/** A student, with the plain model of their score: a first result is worth half after any help. */
class Student {
  tabs = [];
  helped = new Set();
  credits = new Map();

  constructor(id) {
    this.id = id;
    this.attempt = moodle.attempt(id, `Student ${id}`);
  }

  mark() {
    const sum = [...this.credits.values()].reduce((total, credit) => total + credit, 0);
    const status = this.credits.size === QUESTIONS.length ? "completed" : "incomplete";
    return [this.credits.size > 0 ? (100 * sum) / QUESTIONS.length : null, status];
  }

  async open(context) {
    const tab = await this.attempt.open(context);
    await tab.go("learn?lesson=heaps");
    this.tabs.push(tab);
    return tab;
  }

  /** `deed` is "hint", "miss" or "answer", to whichever question the tab shows. */
  async act(tab, deed) {
    if (!(await tab.page.isVisible("#asking"))) return;
    const heap = Number([...(await tab.text()).matchAll(/Task (\d+)\./g)].at(-1)[1]);
    // More help might give the answer away.
    if (deed !== "answer" && !this.helped.has(heap)) {
      this.helped.add(heap);
      return tab.answer(deed === "hint" ? "hint" : "0");
    }
    if (!this.credits.has(heap)) this.credits.set(heap, this.helped.has(heap) ? 0.5 : 1);
    await tab.answer(String(heap));
  }

  /** Ends the lesson in a new tab, and compares the three scores with the model's. */
  async check(context, folder) {
    const tab = await this.open(context);
    await this.attempt.reaches(...this.mark());
    while (this.credits.size < QUESTIONS.length) await this.act(tab, "answer");
    const [score] = this.mark();
    await tab.go("lessons");
    assert.equal(await tab.text("#parts .standing"), `Done, ${score}%`);
    await tab.handIn(join(site.folder, folder, `${this.id}.json`));
    const row = new RegExp(`^"?${this.id}"?,Student ${this.id},${score}\\b`, "m");
    assert.match(site.nimr(`report ${folder} --gradebook`), row);
    for (const open of this.tabs.reverse()) await open.leave();
    await this.attempt.reaches(score, "completed");
  }
}

test("two students share a browser, one of them with two tabs", async () => {
  const context = await site.browse();
  const [one, two] = [new Student("s1"), new Student("s2")];
  const [left, right] = [await one.open(context), await one.open(context)];
  const other = await two.open(context);
  await one.act(left, "hint");
  await two.act(other, "answer");
  await one.act(right, "answer");
  await one.act(right, "miss");
  await one.act(left, "answer");
  await one.act(left, "answer");
  for (const student of [one, two]) await student.check(context, "pair");
  assert.deepEqual([one.mark()[0], two.mark()[0]], [90, 100]);
  await context.close();
});

for (const seed of SEEDS) {
  test(`random tabs, reloads and failures of the site change no score (seed ${seed})`, async () => {
    let state = seed * 7919;
    const pick = (options) => {
      state = (state * 48271) % 2147483647;
      return options[state % options.length];
    };
    const context = await site.browse();
    const students = [new Student("s1"), new Student("s2")];
    for (let step = 0; step < STEPS; step++) {
      const student = pick(students);
      const tab = pick(student.tabs) ?? (await student.open(context));
      const deed = pick(["answer", "answer", "answer", "hint", "miss", "network", "tab", "page"]);
      if (deed === "network") {
        moodle.network = pick(["up", "refusing", "down"]);
      } else if (deed === "tab" && student.tabs.length < 2) {
        await student.open(context);
      } else if (deed === "tab") {
        student.tabs = student.tabs.filter((open) => open !== tab);
        await pick([() => tab.leave(), () => tab.tab.close()])();
      } else if (deed === "page") {
        await pick([() => tab.reload(), () => tab.reloadFrame()])();
        await tab.go("learn?lesson=heaps");
      } else {
        await student.act(tab, deed);
      }
      assert.ok(student.attempt.mark()[0] <= student.mark()[0] + 0.001, `step ${step}`);
    }
    moodle.network = "up";
    for (const student of students) await student.check(context, `seed${seed}`);
    await context.close();
  });
}

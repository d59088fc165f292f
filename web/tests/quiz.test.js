// The quiz: its form, its row of results, an instructor's skills, and the hand-in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Moodle } from "./moodle.js";
import { PHONE, ROOT, Site } from "./site.js";

const AXE = readFileSync(join(ROOT, "web/node_modules/axe-core/axe.min.js"), "utf8");
const LESSON = readFileSync(join(ROOT, "tests/formats/quiz-1/week1.yaml"), "utf8");

const site = new Site();
const moodle = await new Moodle(site).start();
site.write("course/week1.yaml", LESSON);
site.write("course/sheet.yaml", `homework: true\n${LESSON}`);
const address = site.publish("course");
site.publish("course/week1.yaml --scorm", "week1.zip");
moodle.upload("week1.zip");
after(() => moodle.close());

const results = (visitor) => visitor.page.locator("#results span").allTextContents();

async function assertAccessible({ page }) {
  await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const { scrollWidth, clientWidth } = document.documentElement;
    const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
    const found = serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
    return scrollWidth > clientWidth ? [...found, "too wide"] : found;
  });
  assert.deepEqual(faults, []);
}

async function finishWith(visitor, line) {
  await visitor.type(line);
  await visitor.goOn();
}

test("by touch: tick skills, see the results so far, reload, and start anew", async () => {
  const student = await site.open(`${address}#/quiz`, PHONE);
  assert.doesNotMatch(await student.text("#skills"), /sheet/);
  await student.pressTwice("label:has([value='week1/race'])");
  await student.press("summary:has-text('Nim and its variants')");
  await student.press("label:has([value=nim])");
  await student.page.fill("#quiz-count", "2");
  assert.equal(await student.text("#quiz-choice"), "2 skills");
  await assertAccessible(student);
  await student.button("Start the quiz");
  assert.deepEqual(await results(student), ["?", ""]);

  await finishWith(student, "skip");
  const board = await student.text("#board");
  await student.reload();
  assert.equal(await student.text("#place"), "question 2 of 2");
  assert.deepEqual(await results(student), ["✕", "?"]);
  assert.equal(await student.text("#board"), board);
  await assertAccessible(student);

  await student.go("quiz");
  await student.button("Go on with your quiz: question 2 of 2");
  await finishWith(student, "reveal");
  await student.reload();
  const summary = await student.text(".summary");
  assert.match(summary, /2 questions: 1 revealed, 1 skipped[^]*nim[^]*week1\/race/);
  await student.button("Another quiz");
  assert.deepEqual(await results(student), ["?", ""]);
});

test("by keyboard: a seeded quiz is the terminal's, keeps a hint, and is handed in", async () => {
  const student = await site.open(`${address}#/quiz`);
  await student.page.focus("#quiz-count");
  await student.page.keyboard.press("Control+A");
  for (const key of ["1", "Tab", "7", "Tab", "Tab", "Tab", "Space"]) await student.key(key);
  await student.key("Enter");
  assert.match(student.page.url(), /skills=week1%2Frace&count=1&seed=7/);
  const asked = site.nimr("quiz --lesson course --skill week1/race --count 1 --seed 7 --json");
  const heap = Number(/\d+/.exec(JSON.parse(asked).position));
  await student.type("hint");
  await student.reload();
  await finishWith(student, heap % 4 === 0 ? "second" : "first");
  assert.deepEqual(await results(student), ["½"]);
  assert.match(await student.text(".summary"), /is 50%[^]*Give your instructor/);
  await assertAccessible(student);

  await student.key("Enter");
  await student.download(join(site.folder, "a.json"), () => student.nameWork("A", "1"));
  assert.match(await student.text(".summary"), /nimr-1-A\.json/);
  assert.match(site.nimr("report a.json --gradebook"), /quiz 7\r?\n1,A,50/);
  await student.button("Take it again");
  assert.match(await student.text(), /first results stay/);
});

test("a link names a whole lesson, but no homework", async () => {
  const student = await site.open(`${address}#/questions?skills=week1,nim`);
  assert.equal(await student.text("#place"), "question 1 of 10");
  await student.go("questions?skills=sheet");
  assert.match(await student.text("#notices"), /is a homework/);
});

test("a course site gets no mark from a quiz, and the student is told to upload it", async () => {
  const attempt = moodle.attempt("0429", "Student, First");
  const student = await attempt.open(await site.browse());
  await student.go("questions?skills=week1&count=1&seed=7");
  await finishWith(student, "reveal");
  assert.match(await student.text(".summary"), /gets no mark from a quiz/);
  await student.button("Copy hand-in");
  assert.match(await student.page.inputValue("#copy-text"), /"0429"[^]*"seed": 7/);
});

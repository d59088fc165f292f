// A homework, on the page and in a course site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Moodle } from "./moodle.js";
import { PHONE, Site } from "./site.js";

const SHEET = `title: Sheet 3
homework: true
tries: 2
steps:
  - {position: nim 3 4 5, ask: move, points: 2}
  - {say: Prove it., position: none, ask: text, points: 4}
`;
const PROOF = "First.\n\nSecond.";

const site = new Site();
const moodle = await new Moodle(site).start();
site.write("sheet.yaml", SHEET);
const address = site.publish("sheet.yaml");
site.publish("sheet.yaml --scorm", "sheet.zip");
moodle.upload("sheet.zip");
after(() => moodle.close());

const buttons = (visitor) => visitor.page.locator("#controls button").allTextContents();

async function enrolled(device) {
  const student = await site.open(address, device);
  assert.match(await student.text("#students-title"), /student number/);
  await student.giveName("A", "0429");
  return student;
}

/** `tab` is the page that gets the download. */
async function handIn(visitor, tab) {
  const waiting = tab.waitForEvent("download");
  await visitor.button("Hand in");
  const path = join(site.folder, "hand-in.json");
  await (await waiting).saveAs(path);
  return readFileSync(path, "utf8");
}

test("it asks for the number, offers no help or play, and keeps count of the tries", async () => {
  const student = await enrolled();
  assert.match(await student.text(), /homework of A \(0429\)[^]*Worth 2 points\. 2 tries left/);
  assert.deepEqual(await buttons(student), ["Back", "Next", "All questions", "Rules"]);
  assert.equal(await student.page.isVisible("#to-play"), false);
  await student.type("A-1");
  assert.match(await student.text(), /is wrong\.\s+You have 1 try left/);
  await student.go("game?position=nim+3+4+5");
  assert.match(await student.text("#notices"), /not for free play/);
  await student.go("learn?lesson=sheet&seed=5");
  await student.reload();
  await student.press(".overview .entry");
  assert.match(await student.text(), /1 try left/);
});

test("writing outlasts a reload, goes in as it stands, and is handed in again", async () => {
  const student = await enrolled(PHONE);
  await student.button("Next");
  await student.page.fill("#sentence", PROOF);
  await student.reload();
  assert.equal(await student.page.inputValue("#sentence"), PROOF);
  await student.page.fill("#sentence", `${PROOF} Third.`);
  await student.button("All questions");
  assert.match(await student.text(), /half-written, 3 words/);
  const file = await handIn(student, student.page);
  assert.match(file, /"id": "0429"[^]*First\.\\n\\nSecond\. Third\./);

  await student.button("Back to the questions");
  assert.match(await student.text(), /Your last hand-in has all of this/);
  await student.press(".overview li:last-child .entry");
  assert.equal(await student.page.inputValue("#sentence"), `${PROOF} Third.`);
  await student.type("Better.");
  assert.match(await student.text(), /hand in again/);
});

test("a course site names the student, and takes tries and writing to another browser", async () => {
  const attempt = moodle.attempt("0429", "Student, First");
  const first = await attempt.open(await site.browse());
  assert.match(await first.text(), /homework of Student, First \(0429\)/);
  await first.answer("A-1", "next", PROOF);
  await first.leave();

  const second = await attempt.open(await site.browse());
  await second.press("#continue");
  assert.match(await second.text(), /open, 1 try used[^]*written, 2 words/);
  await second.answer("1", "A-2");
  assert.deepEqual(attempt.mark(), [50, "completed"]);
  assert.match(await handIn(second, second.tab), /"A-1"[^]*First\.\\n\\nSecond\./);
  assert.match(await second.text(), /Upload that file/);
});

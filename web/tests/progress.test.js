// Progress in the browser, and its way into the gradebook.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { MOVE, WINNER, publishCourse } from "./course.js";
import { DESKTOP, PHONE, ROOT, Site } from "./site.js";

const site = new Site();
const address = publishCourse(site);
after(() => site.close());

async function standings(visitor) {
  await visitor.go("lessons");
  return visitor.page.locator("#parts .standing").allTextContents();
}

test("a course is finished on a phone, and its marks arrive in the gradebook", async () => {
  const visitor = await site.open(address, PHONE);
  await visitor.play("[data-spot='1.2']");
  await visitor.button("Go on");
  await visitor.button("Hint");
  await visitor.button("second");
  await visitor.button("Go on");
  await visitor.button("Next: Sweets");
  await visitor.play("[aria-label='eat 2']");
  await visitor.play("[data-spot='0.1']");
  await visitor.goOn();
  await visitor.press(".choice:has-text('It is even')");
  assert.match(await visitor.text(), /Not quite\. So is 2\./);
  await visitor.press(".choice:has-text('Every move')");
  await visitor.button("Go on");
  await visitor.type("multiples of 4");
  await visitor.button("Go on");
  await visitor.type("Whatever they eat,\nI eat the rest.");
  await visitor.button("Go on");
  await visitor.button("Lessons and hand-in");
  // The last choice that is left earns nothing.
  assert.deepEqual(await standings(visitor), ["Done, 75%", "Done, 67%"]);

  await visitor.press("#download");
  await visitor.download(join(site.folder, "class", "a.json"), () =>
    visitor.nameWork("Student Ü", "0429"),
  );
  assert.match(
    site.nimr("report class --gradebook"),
    /id,name,week1,week2\s+"?0429"?,Student Ü,75,66.67/,
  );
  assert.match(site.nimr("report class --json"), /Whatever they eat,(\\n| )I eat the rest\./);
});

test("a lesson's own game can be played", async () => {
  const visitor = await site.open(`${address}#/play`);
  await visitor.press(".game");
  assert.match(await visitor.page.getAttribute("#position", "placeholder"), /^sweets \d/);
  await visitor.button("Start the game");
  await visitor.type("eat 2");
  assert.match(await visitor.text(), /You play the move eat 2.*Your opponent plays/s);
});

test("the hand-in has the fields of the terminal's", async () => {
  const visitor = await site.open(address);
  await visitor.type("take 2 from B");
  await visitor.press("#who");
  await visitor.nameWork("A", "1");
  await visitor.go("lessons");
  await visitor.download(join(site.folder, "web.json"));
  site.nimr("learn course", "take 2 from B\n");
  site.nimr("progress --export terminal.json --name A --id 1");
  const varies = (key, value) => /^\d{4}-.*Z$|^[0-9a-f]{16}$/.test(value) || value;
  const read = (name) => JSON.parse(readFileSync(join(site.folder, name), "utf8"), varies);
  assert.deepEqual(read("web.json"), read("terminal.json"));
});

test("progress survives a reload, and a lesson that is published again", async () => {
  site.write("own.yaml", `title: Own\nsteps:\n${MOVE}${WINNER}`);
  const visitor = await site.open(site.publish("own.yaml", "own.html"));
  await visitor.type("take 2 from B");
  await visitor.reload();
  assert.match(await visitor.text(), /Welcome back.*Who wins/s);
  site.write("own.yaml", `title: New\nsteps:\n${WINNER}  - {position: nim 5, ask: move}\n${MOVE}`);
  site.publish("own.yaml", "own.html");
  await visitor.reload();
  assert.deepEqual(await standings(visitor), ["1 of 3 questions"]);
});

test("two tabs add to one journal, and other courses and students have their own", async () => {
  const context = await site.browse();
  const first = await site.open(address, DESKTOP, context);
  const second = await site.open(`${address}#/learn?lesson=week2`, DESKTOP, context);
  await first.type("take 2 from B");
  await second.play("[aria-label='eat 2']");
  await second.play("[data-spot='0.1']");
  await first.goOn();
  await first.type("second");
  await second.page.waitForFunction(() => Object.values(localStorage).join().includes('"second"'));
  assert.deepEqual(await standings(second), ["Done, 100%", "1 of 4 questions"]);

  const other = publishCourse(site, "--course other", "other.html");
  assert.deepEqual(await standings(await site.open(`${other}#/lessons`, DESKTOP, context)), [
    "",
    "",
  ]);

  await second.press("#who");
  await second.nameWork("A", "0429");
  await second.press("#who");
  await second.button("Start as someone else");
  await second.giveName("A", "429");
  assert.deepEqual(await standings(second), ["", ""]);
  await second.press("#who");
  await second.button("Go on as A (0429)");
  assert.deepEqual(await standings(second), ["Done, 100%", "1 of 4 questions"]);
});

test("a corrected number keeps the work, and cannot take another student's", async () => {
  const visitor = await site.open(address);
  await visitor.type("take 2 from B");
  await visitor.press("#who");
  await visitor.nameWork("A", "1");
  await visitor.press("#who");
  await visitor.button("Correct my name or number");
  await visitor.giveName("A", "s01");
  assert.deepEqual(await standings(visitor), ["1 of 2 questions", ""]);
  await visitor.press("#who");
  await visitor.button("Start as someone else");
  await visitor.giveName("B", "2");
  for (const way of ["Correct my name or number", "Start as someone else"]) {
    await visitor.press("#who");
    await visitor.button(way);
    await visitor.typeName("C", "S01");
    await visitor.page.waitForSelector("#student-fault:has-text('A (s01) has work here')");
    await visitor.button("Cancel");
  }
  assert.equal(await visitor.text("#who"), "B");
});

test("work without a name goes only to a student who says that it is theirs", async () => {
  const visitor = await site.open(address);
  await visitor.type("take 2 from B");
  await visitor.press("#who");
  await visitor.nameWork("B", "2", "No, start from nothing");
  assert.deepEqual(await standings(visitor), ["", ""]);
  await visitor.press("#who");
  await visitor.button("Go on with the unnamed work");
  await visitor.press("#who");
  await visitor.nameWork("A", "1");
  assert.deepEqual(await standings(visitor), ["1 of 2 questions", ""]);
});

test("a tab asks whose work it is once another has changed student, even after a reload", async () => {
  const context = await site.browse();
  const first = await site.open(address, DESKTOP, context);
  const second = await site.open(address, DESKTOP, context);
  const isAsked = () => first.page.waitForSelector("#students-title:has-text('Another tab')");
  await second.press("#who");
  await second.giveName("A", "1");
  await isAsked();
  await first.button("Go on as A (1)");
  await second.press("#who");
  await second.button("Start as someone else");
  await second.giveName("B", "2");
  await isAsked();
  await first.key("Escape");
  await isAsked();
  await first.reload();
  await isAsked();
  await first.button("Go on as A (1)");
  await first.type("take 2 from B");
  assert.deepEqual(await standings(first), ["1 of 2 questions", ""]);
  await second.button("Go on as B (2)");
  assert.deepEqual(await standings(second), ["", ""]);
});

test("what release 2 stored opens whole", async () => {
  const stored = JSON.parse(readFileSync(join(ROOT, "tests/formats/v2/browser.json")));
  const context = await site.browse();
  const blank = await site.open(`${address}#/lessons`, DESKTOP, context);
  await blank.page.evaluate((storage) => Object.assign(localStorage, storage), stored);
  const visitor = await site.open(address, DESKTOP, context);
  assert.equal(await visitor.text("#who"), "B");
  assert.deepEqual(await standings(visitor), ["1 of 2 questions", ""]);
  await visitor.press("#who");
  await visitor.button("Go on as A (0429)");
  assert.deepEqual(await standings(visitor), ["Done, 75%", "Done, 67%"]);
  await visitor.download(join(site.folder, "old.json"));
  assert.match(site.nimr("report old.json --json"), /Because\./);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, spoil] of Object.entries(BROKEN_STORAGE)) {
  test(`${state} storage gives one warning, and the lesson goes on`, async () => {
    const context = await site.browse();
    await context.addInitScript(spoil);
    const visitor = await site.open(address, DESKTOP, context);
    await visitor.type("take 2 from B");
    await visitor.goOn();
    await visitor.type("second");
    assert.deepEqual(await standings(visitor), ["Done, 100%", ""]);
    assert.equal((await visitor.text("#notices")).match(/cannot save/g).length, 1);
  });
}

test("a journal from a newer version stays untouched", async () => {
  const visitor = await site.open(`${address}#/lessons`);
  const stored = { "nimr/course/journal/first/1": '{"format":99}\n' };
  await visitor.page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await visitor.go("learn?lesson=week1");
  await visitor.type("take 2 from B");
  assert.match(await visitor.text("main"), /newer version.*Correct/s);
  assert.deepEqual(await visitor.page.evaluate(() => ({ ...localStorage })), stored);
});

test("a reset asks first, and the hand-in tells of it", async () => {
  const visitor = await site.open(address);
  await visitor.type("take 2 from B");
  await visitor.go("lessons");
  await visitor.press("#reset");
  await visitor.button("Keep it");
  assert.deepEqual(await standings(visitor), ["1 of 2 questions", ""]);
  await visitor.press("#reset");
  await visitor.button("Forget it");
  assert.deepEqual(await standings(visitor), ["", ""]);
  await visitor.press("#download");
  await visitor.download(join(site.folder, "reset.json"), () => visitor.nameWork("B", ""));
  assert.match(site.nimr("report reset.json"), /reset/);
});

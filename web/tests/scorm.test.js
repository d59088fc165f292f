// The SCORM package, in a stand-in for Moodle.

import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { publishCourse } from "./course.js";
import { Moodle } from "./moodle.js";
import { ROOT, Site } from "./site.js";

const [MOVE, WINNER] = ["take 2 from B", "second"];

const site = new Site();
const moodle = await new Moodle(site).start();
publishCourse(site, "--scorm", "course.zip");
moodle.upload("course.zip");
after(() => moodle.close());
afterEach(async () => {
  moodle.network = "up";
  for (const context of site.browser.contexts()) await context.close();
});

const attemptOf = (options) => moodle.attempt("0429", "Student, First", options);

async function finish(learner) {
  await learner.answer(MOVE, WINNER);
  await learner.go("learn?lesson=week2");
  await learner.answer("eat 2");
  const [, bite] = (await learner.text()).match(/opponent plays the move eat (\d)/);
  await learner.answer(`eat ${4 - bite}`);
  await learner.press(".choice:has-text('Every move')");
  await learner.goOn();
  await learner.answer("4k", "Because.");
}

async function standings(learner) {
  await learner.go("lessons");
  return learner.page.locator("#parts .standing").allTextContents();
}

test("the site names the student, and gets the score and a bookmark for another browser", async () => {
  const attempt = attemptOf();
  const first = await attempt.open(await site.browse());
  assert.equal(await first.text("#who"), "Student, First");
  await first.answer(MOVE, "hint");
  await first.leave();
  assert.deepEqual(attempt.mark(), [25, "incomplete"]);
  assert.match(attempt.held["cmi.suspend_data"], /^[ -~]{1,4096}$/);
  assert.match(attempt.held["cmi.core.session_time"], /^\d\d:\d\d:\d\d$/);

  const second = await attempt.open(await site.browse());
  await second.press("#continue");
  await second.answer(WINNER);
  assert.deepEqual(attempt.mark(), [37.5, "incomplete"]);
});

test("a look, a hint and a miss leave no score, and an attempt that is suspended", async () => {
  const attempt = attemptOf();
  const context = await site.browse();
  await (await attempt.open(context)).leave();
  assert.deepEqual(attempt.mark(), [null, "incomplete"]);
  assert.equal(attempt.held["cmi.core.exit"], "suspend");
  const learner = await attempt.open(context);
  await learner.go("learn?lesson=week1");
  await learner.answer("hint", "take 1 from A");
  assert.deepEqual(attempt.mark(), [null, "incomplete"]);
});

for (const sendsAll of [false, true]) {
  test(`an older tab lowers no mark, where the site saves ${sendsAll ? "all" : "changes"}`, async () => {
    const attempt = attemptOf({ sendsAll });
    const context = await site.browse();
    const idle = await attempt.open(context);
    const older = await attempt.open(context);
    await older.press("#continue");
    await finish(await attempt.open(context));
    await attempt.reaches(100, "completed");
    await older.answer(MOVE);
    await idle.leave();
    await older.leave();
    assert.deepEqual(attempt.mark(), [100, "completed"]);
    const elsewhere = await attempt.open(await site.browse());
    assert.deepEqual(await standings(elsewhere), ["Done, 100%", "Done, 100%"]);
  });
}

test("tabs that both find the site blank work on one attempt", async () => {
  const attempt = attemptOf();
  const context = await site.browse();
  const blank = { ...attempt.held };
  const first = await attempt.open(context);
  attempt.held = blank;
  const second = await attempt.open(context);
  await first.answer(MOVE, WINNER);
  await second.answer(MOVE);
  assert.deepEqual(attempt.mark(), [50, "incomplete"]);
});

for (const network of ["refusing", "down"]) {
  test(`a mark is sent again, with a notice meanwhile, if the site is ${network}`, async () => {
    const attempt = attemptOf();
    const learner = await attempt.open(await site.browse());
    moodle.network = network;
    await finish(learner);
    assert.deepEqual(attempt.mark(), [null, "incomplete"]);
    await learner.reloadFrame();
    assert.equal((await learner.text("#notices")).match(/has not taken/g).length, 1);
    moodle.network = "up";
    await attempt.reaches(100, "completed");
    await learner.page.waitForSelector(".notice:has-text('has not taken')", { state: "detached" });
    assert.match(attempt.held["cmi.suspend_data"], /^\S+$/);
  });
}

test("work that never reached the site gets there on a later visit", async () => {
  const attempt = attemptOf();
  const [home, library] = [await site.browse(), await site.browse()];
  moodle.network = "down";
  for (const line of [MOVE, "hint"]) {
    const learner = await attempt.open(home);
    await learner.go("learn?lesson=week1");
    await learner.answer(line);
    await learner.leave();
  }
  moodle.network = "up";
  await (await attempt.open(library)).leave();
  const learner = await attempt.open(home);
  await attempt.reaches(25, "incomplete");
  await learner.go("learn?lesson=week1");
  await learner.answer(WINNER);
  assert.deepEqual(attempt.mark(), [37.5, "incomplete"]);
});

test("a new attempt starts clean, and so does another activity", async () => {
  const context = await site.browse();
  moodle.upload("course.zip", "two");
  const other = attemptOf({ activity: "two" });
  await (await other.open(context)).leave();
  const first = attemptOf();
  await (await first.open(context)).answer("hint");
  const second = attemptOf();
  await (await second.open(context)).answer(MOVE);
  assert.deepEqual(await standings(await other.open(context)), ["0 of 2 questions", ""]);
  const scores = [first, second, other].map((attempt) => attempt.mark()[0]);
  assert.deepEqual(scores, [null, 25, null]);
});

test("a review and a preview record nothing", async () => {
  const attempt = attemptOf();
  const context = await site.browse();
  const preview = await attempt.open(context, "browse");
  await preview.answer("hint", MOVE);
  await preview.leave();
  assert.deepEqual(attempt.mark(), [null, "browsed"]);
  const learner = await attempt.open(context);
  await learner.answer(MOVE);
  await learner.leave();
  const review = await attempt.open(context, "review");
  assert.match(await review.text("#notices"), /nothing that you do here is recorded/);
  await review.press("#continue");
  await review.answer(WINNER);
  await review.leave();
  assert.deepEqual(await standings(await attempt.open(context)), ["1 of 2 questions", ""]);
  assert.deepEqual(attempt.mark(), [25, "incomplete"]);
});

for (const name of ["", "Guest"]) {
  test(`students with no number and the name "${name}" each have their own work`, async () => {
    const [first, second] = [moodle.attempt("", name), moodle.attempt("", name)];
    const context = await site.browse();
    await (await first.open(context)).answer(MOVE);
    assert.deepEqual(await standings(await second.open(context)), ["0 of 2 questions", ""]);
    const learner = await first.open(context);
    assert.deepEqual(await standings(learner), ["1 of 2 questions", ""]);
    assert.deepEqual([first.mark()[0], second.mark()[0]], [25, null]);
    assert.equal(await learner.page.isEnabled("#who"), name === "");
  });
}

for (const status of ["completed", "passed"]) {
  test(`a score and "${status}" stay when the site has lost the bookmark`, async () => {
    const held = { "cmi.core.score.raw": "100", "cmi.core.lesson_status": status };
    const attempt = attemptOf({ held });
    const learner = await attempt.open(await site.browse());
    await learner.answer(MOVE);
    await learner.leave();
    assert.deepEqual(attempt.mark(), [100, status]);
  });
}

test("storage that is cleared during a visit costs nothing", async () => {
  const attempt = attemptOf();
  const learner = await attempt.open(await site.browse());
  await learner.answer(MOVE, "hint");
  await learner.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await learner.go("lessons");
  await learner.press("#continue");
  await learner.answer(WINNER);
  assert.deepEqual(attempt.mark(), [37.5, "incomplete"]);
  await learner.reload();
  assert.deepEqual(await standings(learner), ["Done, 75%", ""]);
});

test("marks arrive after Back, and in a session that is open already or was closed", async () => {
  const attempt = attemptOf();
  const learner = await attempt.open(await site.browse());
  await learner.page.evaluate(() => {
    for (const name of ["pagehide", "pageshow"]) {
      dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
    }
  });
  await learner.answer("hint", MOVE);
  assert.deepEqual(attempt.mark(), [12.5, "incomplete"]);
  await learner.tab.evaluate(() => window.API.LMSFinish(""));
  await learner.answer(WINNER);
  await attempt.reaches(37.5, "incomplete");
  await learner.tab.evaluate(() => (window.API.LMSFinish = () => "true"));
  await learner.reloadFrame();
  await learner.go("learn?lesson=week2");
  await learner.answer("skip");
  await learner.press(".choice:has-text('Every move')");
  assert.deepEqual(attempt.mark(), [54.17, "incomplete"]);
});

test("the longest name that SCORM allows gets into the gradebook", async () => {
  const name = "é".repeat(255);
  const learner = await moodle.attempt("7", name).open(await site.browse());
  await learner.answer(MOVE);
  await learner.go("lessons");
  await learner.handIn(join(site.folder, "long", "a.json"));
  assert.match(site.nimr("report long --gradebook"), new RegExp(`7"?,${name},50`));
});

test("a bookmark from a newer version stays untouched", async () => {
  const attempt = attemptOf({ held: { "cmi.suspend_data": "nimr9.later" } });
  const learner = await attempt.open(await site.browse());
  await learner.answer(MOVE);
  assert.match(await learner.text("#notices"), /newer version/);
  await learner.leave();
  assert.deepEqual([attempt.held["cmi.suspend_data"], attempt.mark()[0]], ["nimr9.later", null]);
});

test("what release 2 left in the site and in the browser opens whole, from a renamed folder", async () => {
  const { held, storage } = JSON.parse(readFileSync(join(ROOT, "tests/formats/v2/scorm.json")));
  renameSync(join(site.folder, "course"), join(site.folder, "spring"));
  site.publish("spring --scorm", "spring.zip");
  moodle.upload("spring.zip", "spring");
  const attempt = attemptOf({ held, activity: "spring" });
  const fresh = await attempt.open(await site.browse());
  assert.deepEqual(await standings(fresh), ["Done, 75%", "Done, 67%"]);

  const context = await site.browse();
  const page = await context.newPage();
  await page.goto(moodle.origin);
  await page.evaluate((stored) => Object.assign(localStorage, stored), storage);
  const learner = await attempt.open(context);
  await learner.handIn(join(site.folder, "old", "a.json"));
  assert.match(site.nimr("report old --gradebook"), /,75,66.67/);
  assert.match(site.nimr("report old --json"), /Because\./);
  assert.deepEqual(attempt.mark(), [Number(held["cmi.core.score.raw"]), "completed"]);
});

test("outside a site, the page says that it reports nothing", async () => {
  const visitor = await site.open(`${moodle.origin}/one/page`);
  assert.match(await visitor.text("main"), /no mark is reported.*Take some/s);
});

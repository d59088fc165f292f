// The SCORM package in a real course site: Open edX's SCORM block. `./run` installs and starts it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { publishCourse } from "../course.js";
import { Site, Visitor } from "../site.js";

const site = new Site();
const host = spawn(process.env.PYTHON, [join(import.meta.dirname, "host.py")], {
  cwd: site.folder,
});
let log = "";
host.stderr.on("data", (text) => (log += text));
const origin = await new Promise((resolve, reject) => {
  host.stdout.once("data", (line) => resolve(String(line).trim()));
  host.once("close", () => reject(new Error(log)));
});
site.origin = origin;
after(() => site.close().finally(() => host.kill()));

/** As an instructor does it, in the block's own editor. */
async function upload() {
  publishCourse(site, "--scorm", "course.zip");
  const page = await (await site.browse()).newPage();
  await page.goto(`${origin}/scenario/course/studio_view/`);
  // The workbench has no bar in which to say "Saving".
  await page.evaluate("RuntimeProvider.getRuntime(1).notify = () => {}");
  await page.setInputFiles("#scorm_file", join(site.folder, "course.zip"));
  await page.fill("#weight", "100");
  const saved = page.waitForResponse(/studio_submit/);
  await page.click(".save-button");
  assert.deepEqual(await (await saved).json(), { result: "success", errors: [] });
  await page.close();
}

async function launch(student, browser) {
  const page = await browser.newPage();
  await page.goto(`${origin}/scenario/course/?student=${student}`);
  return enter(page);
}

async function enter(page) {
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  const visitor = await new Visitor(frame).ready();
  assert.equal(await visitor.text("#notices"), "");
  return visitor;
}

/** The block takes each value at once, and passes it on to its server later. */
async function letSiteSave(visitor) {
  await visitor.page.page().waitForFunction(() => window.jQuery.active === 0);
}

async function answer(visitor, ...lines) {
  for (const line of lines) {
    await visitor.type(line);
    await visitor.goOn();
  }
  await letSiteSave(visitor);
}

/** What the server holds: the block's points and status, and the grade that it has published. */
async function held(student) {
  const html = await (await fetch(`${origin}/scenario/course/?student=${student}`)).text();
  const points = html.match(/class="grade">(.*?)</)[1];
  const status = html.match(/class="completion-status">(.*?)</)[1];
  const file = join(site.folder, `grade-${student}.json`);
  const grade = existsSync(file) ? Math.round(JSON.parse(readFileSync(file)).value) : null;
  return { points: Math.round(points), status, grade };
}

/** The second lesson, with no slip. */
async function finishSweets(visitor) {
  await visitor.go("learn?lesson=week2");
  await answer(visitor, "eat 2");
  const [, bite] = (await visitor.text()).match(/opponent plays the move eat (\d)/);
  await answer(visitor, `eat ${4 - bite}`);
  await visitor.press(".choice:has-text('Every move')");
  await visitor.goOn();
  await answer(visitor, "4k", "Because.");
}

async function standings(visitor) {
  await visitor.go("lessons");
  return visitor.page.locator("#parts .standing").allTextContents();
}

await upload();

test("two students share a browser, reload, resume elsewhere, and get their own grades", async () => {
  const shared = await site.browse();
  let first = await launch("first", shared);
  assert.equal(await first.text("#who"), "first");
  await answer(first, "take 2 from B", "hint");
  assert.deepEqual(await held("first"), { points: 25, status: "incomplete", grade: null });

  const second = await launch("second", shared);
  assert.equal(await second.text("#who"), "second");
  assert.deepEqual(await standings(second), ["0 of 2 questions", ""]);
  await second.go("learn?lesson=week1");
  await answer(second, "take 2 from B", "second");

  await first.page.page().reload();
  first = await enter(first.page.page());
  assert.deepEqual(await standings(first), ["1 of 2 questions", ""]);

  // On another computer, only the site knows of the answer and of the hint.
  first = await launch("first", await site.browse());
  await first.go("learn?lesson=week1");
  assert.match(await first.text(), /Welcome back.*Who wins/s);
  await answer(first, "second");
  await finishSweets(first);
  assert.deepEqual(await standings(first), ["Done, 75%", "Done, 100%"]);
  assert.deepEqual(await held("first"), { points: 88, status: "completed", grade: 88 });
  assert.deepEqual(await held("second"), { points: 50, status: "incomplete", grade: null });
});

test("a finished grade stays after an answer in an older tab, and after a new upload", async () => {
  const browser = await site.browse();
  const older = await launch("third", browser);
  const newer = await launch("third", browser);
  await newer.go("learn?lesson=week1");
  await answer(newer, "take 2 from B", "second");
  await finishSweets(newer);
  const finished = { points: 100, status: "completed", grade: 100 };
  assert.deepEqual(await held("third"), finished);
  await answer(older, "take 2 from B");
  assert.deepEqual(await held("third"), finished);

  await upload();
  const later = await launch("third", await site.browse());
  assert.deepEqual(await standings(later), ["Done, 100%", "Done, 100%"]);
  await letSiteSave(later);
  assert.deepEqual(await held("third"), finished);
});

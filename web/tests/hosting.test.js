// Links into the page, and frames around it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { publishCourse } from "./course.js";
import { Site, Visitor } from "./site.js";

const site = new Site();
const address = publishCourse(site);
after(() => site.close());

test("a link that the page cannot follow in full is named, and starts nothing", async () => {
  const visitor = await site.open(`${address}#/questions?skill=nim`);
  assert.match(await visitor.text("#notices"), /key skill\..* takes skills, count, seed/);
  for (const [route, fault] of [
    ["game?position=nim+3&as=second", /key as\./],
    ["game?size=8x8", /key size\./],
    ["learn?lesson=week1&step=2", /key step\./],
    ["quiz?skills=nim", /key skills\./],
    ["questions?count=3&count=4", /count twice/],
    ["learn?seed=1", /names no lesson/],
    ["lesson?lesson=week2", /no #\/lesson\./],
  ]) {
    await visitor.go(route);
    assert.match(await visitor.text("#notices"), fault);
    assert.equal(await visitor.page.isVisible("#run"), false);
    assert.equal(await visitor.page.locator(".view:visible").count(), 1);
  }
  await visitor.go("game?position=sweets+5&lesson=week2&side=first&opponent=random&seed=1");
  assert.equal(await visitor.text("#title"), "The sweet jar");
});

test("a frame that allows neither forms nor downloads takes answers, and gives a hand-in", async () => {
  site.write(
    "frame.html",
    `<iframe src="page.html" sandbox="allow-scripts allow-same-origin" width=900 height=650>`,
  );
  const page = await (await site.browse()).newPage();
  await page.goto(pathToFileURL(`${site.folder}/frame.html`).href);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  const visitor = await new Visitor(frame).ready();
  await visitor.press("#who");
  await visitor.giveName("A", "1");
  await visitor.write("take 2 from B");
  await frame.press("#line", "Enter");
  await visitor.ready();
  await visitor.button("Go on");
  await visitor.write("second");
  await visitor.button("Send");
  assert.match(await visitor.text(), /Correct/);
  for (const [menu, start] of [
    ["quiz", "Start the quiz"],
    ["play", "Start the game"],
  ]) {
    await visitor.go(menu);
    if (menu === "play") await visitor.press(".game");
    await visitor.button(start);
    assert.ok(await frame.isVisible("#run"));
  }

  await visitor.go("lessons");
  await visitor.button("Copy hand-in");
  await visitor.button("Copy");
  const name = await visitor.text("#copy-name");
  await page.setContent("<textarea></textarea>");
  await page.press("textarea", "ControlOrMeta+V");
  site.write(`class/${name}`, await page.inputValue("textarea"));
  assert.match(site.nimr("report class --gradebook"), /1,A,100/);
});

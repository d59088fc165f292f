// The marking page, and how its marks meet those that are given in a terminal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, PHONE, Site } from "./site.js";

const AXE = readFileSync(join(import.meta.dirname, "../node_modules/axe-core/axe.min.js"), "utf8");
const SHEET = `title: Sheet
steps:
  - say: Prove that $n^2$ is lost.
    position: nim 3 4
    ask: text
    rubric: {Leaves one: 0.1, Reaches one: 0.2, Ends: 3.7}
  - {say: Why so?, ask: text, points: 1}
`;
const ANSWER = "</template><img src=x onerror=alert(1)> and $k+1$";
const site = new Site();

const mark = (marks, input) => site.nimr(`mark in --lesson sheet.yaml --marks ${marks}`, input);

function scores(marks) {
  const [line] = site.nimr(`report in --lesson sheet.yaml --json --marks ${marks}`).split("\n");
  const { students, warnings } = JSON.parse(line);
  const questions = students.flatMap((student) => student.lessons[0].questions);
  return { earned: questions.map((question) => question.earned).sort(), questions, warnings };
}

async function open(marks, context) {
  mark(`${marks} -o marking.html`);
  const page = await (context ?? (await site.browse())).newPage();
  await page.goto(pathToFileURL(join(site.folder, "marking.html")).href);
  return page;
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function download(page, name) {
  const waiting = page.waitForEvent("download");
  await page.click("#download");
  await (await waiting).saveAs(join(site.folder, name));
}

before(() => {
  site.write("sheet.yaml", SHEET);
  site.write("in/.keep", "");
  for (const id of ["1", "2"]) {
    site.nimr(`learn sheet.yaml --student Name${id}`, `${ANSWER}\nBecause.\n`);
    site.nimr(`progress --student Name${id} --id ${id} --export in/${id}.json`);
  }
});
after(() => site.close());

test("keys mark, a reload resumes, and the download holds the file's marks too", async () => {
  mark("a.json", "all\n");
  const page = await open("a.json");
  assert.doesNotMatch(await page.content(), /Name[12]/);
  assert.match(await page.innerText("#text"), /<\/template><img src=x/);
  assert.equal(await page.locator("#text math").count(), 1);
  await press(page, "1 2 c");
  await page.keyboard.type("See 3 again");
  await page.reload();
  assert.match(await page.innerText("#tally"), /2 of 4/);
  await press(page, "1 5 Enter");
  assert.match(await page.innerText("#state"), /Not marked: give a number from 0 to 1/);
  await press(page, "Backspace Backspace 0 . 5 Enter 1 Enter");
  assert.match(await page.innerText("#tally"), /4 of 4/);
  await download(page, "a2.json");
  const { earned, questions, warnings } = scores("a2.json");
  assert.deepEqual([earned, warnings], [[0.3, 0.5, 1, 4], []]);
  assert.ok(questions.some((question) => question.mark.comment === "See 3 again"));

  await page.selectOption("#place", { index: 1 });
  await page.check("#rubric input >> nth=2");
  await download(page, "a3.json");
  const merged = scores("a3.json --marks a2.json --marks a.json");
  assert.deepEqual([merged.earned, merged.warnings], [[0.5, 1, 4, 4], []]);
});

test("marks of two tabs and a terminal all meet", async () => {
  const context = await site.browse();
  const one = await open("b.json", context);
  const other = await open("b.json", context);
  await press(one, "a");
  await press(other, "s 0");
  await one.waitForSelector("#tally:has-text('2 of 4')");
  mark("b.json", "3\ngo 3\n1\n\n1\n");
  await download(one, "b2.json");
  assert.match(mark("b.json --marks b2.json"), /marked twice/);
  const page = await open("b.json", context);
  assert.match(await page.innerText("#reopening"), /4 of 4[^]*3\.7 of 4/);
  await press(page, "k");
  await download(page, "b3.json");
  const { earned, warnings } = scores("b3.json");
  assert.deepEqual([earned, warnings], [[0, 1, 1, 3.7], []]);
});

test("without storage the page says so, and still downloads", async () => {
  const context = await site.browse();
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  const page = await open("c.json", context);
  await press(page, "a");
  assert.ok(await page.isVisible("#unstored"));
  await download(page, "c2.json");
  assert.equal(scores("c2.json").earned[0], 4);
});

test("it fits a phone and a desktop, light and dark, and axe-core finds nothing", async () => {
  for (const device of [PHONE, { ...DESKTOP, colorScheme: "dark" }]) {
    const page = await open("d.json", await site.browse(device));
    await page.evaluate(AXE);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations, []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

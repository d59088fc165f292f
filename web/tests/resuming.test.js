// After a reload, a half-given answer goes on where it was.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site } from "./site.js";

const STEPS = {
  table: "{positions: 'nim n take=1,3,4 for n in 0..2', ask: table, of: value}",
  powers: "{position: nim 5 4 2, ask: table}",
  form: "{positions: 'nim a b for a in 0..4, b in 0..4', ask: strategy, claim: {strategy: keep a = b}}",
  moves: "{position: nim 1 1 1, ask: all-moves}",
  which: "{positions: [nim 1 1, nim 1 2, nim 2 2], ask: which}",
  proof:
    "{say: Read on.}, {say: Prove it., ask: proof, lines: [{text: One.}, {text: Two., wrong: true}, {text: Three.}]}",
  game: "{position: nim 3 4 5, ask: play, as: first}",
};

const site = new Site();
for (const [name, step] of Object.entries(STEPS)) {
  site.write(`course/${name}.yaml`, `title: ${name}\nsteps: [${step}]`);
}
const address = site.publish("course");
after(() => site.close());

const open = (lesson, device) => site.open(`${address}#/learn?lesson=${lesson}`, device);

test("a table keeps its entries, its miss and its half-typed line", async () => {
  const student = await open("table", DESKTOP);
  for (const line of ["0", "2", "1"]) await student.type(line);
  await student.write("0");
  await student.reload();
  assert.equal(await student.page.inputValue("#line:visible"), "0");
  await student.send();
  await student.goOn();
  assert.match(await student.text(".summary"), /1 retried/);
});

test("by touch, a table of powers and a form go on", async () => {
  const student = await open("powers", PHONE);
  await student.type("4+1");
  await student.press("[data-item]:visible");
  const asked = await student.text(".task");
  const picked = await student.text("#example");
  await student.reload();
  assert.equal(await student.text(".task"), asked);
  assert.equal(await student.text("#example"), picked);
  assert.notEqual(await student.page.locator(".picked").count(), 0);

  await student.go("learn?lesson=form");
  await student.button("keep");
  await student.button("equal");
  const form = await student.text(".task");
  await student.reload();
  assert.equal(await student.text(".task"), form);
});

test("by touch, picked lines and positions stay, and only at their own question", async () => {
  const student = await open("proof", PHONE);
  await student.goOn();
  await student.press(".choice:has-text('Three')");
  await student.press(".choice:has-text('One')");
  await student.reload();
  assert.match(await student.text(".choice[data-place='1']"), /Three/);
  assert.match(await student.text(".choice[data-place='2']"), /One/);

  await student.go("learn?lesson=which");
  assert.equal(await student.page.locator("[aria-pressed=true].member").count(), 0);
  await student.press(".member");
  await student.reload();
  assert.equal(await student.page.locator("[aria-pressed=true].member").count(), 1);
});

test("by keyboard, a list of moves and a lesson's game go on", async () => {
  const student = await open("moves", DESKTOP);
  const pick = async (part) => {
    await student.page.focus(`[data-spot='${part}.1']`);
    await student.key("Enter");
  };
  await pick(0);
  await pick(1);
  await student.reload();
  await pick(2);
  await student.send();
  assert.match(await student.text(), /Correct/);

  await student.go("learn?lesson=game");
  await student.type("A-2");
  const board = await student.page.getAttribute("#picture svg", "aria-label");
  await student.reload();
  assert.equal(await student.page.getAttribute("#picture svg", "aria-label"), board);
  await student.type("undo");
  assert.match(await student.text(), /taken back/);
});

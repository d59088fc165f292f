// What a question's screen holds.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Site } from "./site.js";

const site = new Site();
after(() => site.close());

test("a half-written sentence is kept, for its student and its question", async () => {
  const steps = ["Why?", "How?"].map((say) => `{say: ${say}, position: nim 1 2, ask: text}`);
  site.write("essay.yaml", `title: Essay\nsteps: [${steps.join(", ")}]`);
  const visitor = await site.open(site.publish("essay.yaml", "essay.html"));
  const written = () => visitor.page.inputValue("#sentence:visible");
  await visitor.press("#who");
  await visitor.giveName("A", "1");
  await visitor.page.fill("#sentence", "Because\nthe heaps");
  await visitor.reload();
  assert.equal(await written(), "Because\nthe heaps");
  for (const name of ["More", "Explore", "Done exploring"]) await visitor.button(name);
  assert.equal(await written(), "Because\nthe heaps");

  await visitor.press("#who");
  await visitor.button("Start as someone else");
  await visitor.giveName("B", "2");
  await visitor.go("learn?lesson=essay");
  assert.equal(await written(), "");
  await visitor.press("#who");
  await visitor.button("Go on as A (1)");
  await visitor.go("learn?lesson=essay");
  assert.equal(await written(), "Because\nthe heaps");

  await visitor.send();
  await visitor.goOn();
  assert.equal(await written(), "");
  await visitor.page.fill("#sentence", "By");
  await visitor.reload();
  assert.match(await visitor.text(), /How\?/);
  assert.equal(await written(), "By");
  await visitor.go("lessons");
  await visitor.press("#reset");
  await visitor.button("Forget it");
  await visitor.go("learn?lesson=essay");
  await visitor.type("skip");
  await visitor.goOn();
  assert.equal(await written(), "");
});

test("the rules of an instructor's game are on the screen, once", async () => {
  const long = `Eat one sweet. ${"Nobody may put one back. ".repeat(7)}`;
  const many = [1, 2, 3, 4, 5, 6, 7].map((k) => `eat ${k}: n -> n-${k} if n >= ${k}`);
  site.write(
    "rules.yaml",
    `title: Rules
games:
  bare: {shape: n, moves: {halve: n -> n/2 if n > 0 and n mod 2 = 0}}
  wordy: {rules: ${long}, shape: n, moves: {eat: n -> n-1 if n > 0}}
  brief: {rules: Eat **two** sweets., shape: n, moves: {eat: n -> n-2 if n > 1}}
  many: {shape: n, moves: {${many.join(", ")}}}
steps:
  - {position: bare 4, ask: winner}
  - {positions: bare n for n in 1..8, ask: which, where: lost}
  - {position: wordy 4, ask: winner}
  - {position: brief 4, ask: winner}
  - {position: many 9, ask: winner}
  - {position: bare 4 + brief 3, ask: winner}`,
  );
  const visitor = await site.open(site.publish("rules.yaml"), PHONE);
  for (const rule of ["n/2", "n/2", "at one sweet", "at two sweets", "n-7", "n/2"]) {
    assert.equal((await visitor.text()).split(rule).length, 2, await visitor.text());
    await visitor.type("skip");
    await visitor.goOn();
  }
  await visitor.go("game?lesson=rules&position=bare+16");
  await visitor.type("halve");
  assert.equal((await visitor.text()).split("n/2").length, 2);
});

// What a question's screen holds.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Site } from "./site.js";

const site = new Site();
after(() => site.close());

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

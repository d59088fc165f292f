// Strategies and proofs, built by pressing buttons.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Site } from "./site.js";

const site = new Site();
after(() => site.close());

const LESSON = `
title: Reasons
steps:
  - positions: nim a b for a in 0..6, b in 0..6
    ask: strategy
    claim: {strategy: "keep a = b"}
  - positions: nim a b for a in 0..6, b in 0..6
    ask: proof
    lines:
      - {id: breaks, text: Every move breaks a pair., from: a = b, every_move: a != b}
      - {text: Every move mends it., from: a != b, every_move: a = b, wrong: true}
      - {text: So the second player has an answer., needs: [breaks]}
`;

site.write("reasons.yaml", LESSON);
const address = site.publish("reasons.yaml");

async function pressAll(visitor, labels) {
  for (const label of labels) await visitor.button(label);
}

test("a strategy is built from a form, beaten on the board, and mended", async () => {
  const visitor = await site.open(address, PHONE);
  await pressAll(visitor, ["keep", "greater", "a", "b", "that is all", "hand in"]);
  assert.match(await visitor.text(), /Not quite/);
  await visitor.goOn();
  await pressAll(visitor, ["delete last", "keep", "equal", "a", "b", "that is all", "hand in"]);
  assert.match(await visitor.text(), /Correct/);
});

test("a proof is picked line by line, and a false line is shown on the board", async () => {
  const visitor = await site.open(address, PHONE);
  await visitor.type("keep a = b");
  await visitor.goOn();
  const pick = async (...lines) => {
    for (const line of lines) await visitor.press(`.choice:enabled:has-text("${line}")`);
    await visitor.send();
  };
  await pick("mends it");
  assert.match(await visitor.text(), /Not quite.*nim 0 2/s);
  await visitor.goOn();
  await pick("breaks a pair", "has an answer");
  assert.match(await visitor.text(), /Correct/);
});

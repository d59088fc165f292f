// A game's result, its review, and the stepper of a refutation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site } from "./site.js";

const AXE = readFileSync(join(import.meta.dirname, "../node_modules/axe-core/axe.min.js"), "utf8");

const site = new Site();
site.write("a.yaml", "title: T\nsteps: [{position: nim 1 2 4, ask: move}]");
const address = site.publish("a.yaml");
after(() => site.close());

const game = (position, opponent = "perfect") =>
  `${address}#/game?${new URLSearchParams({ position, opponent })}`;
const picked = (visitor) => visitor.text(".moves [aria-current] .number");
const marks = (visitor) => visitor.page.locator("#picture .marked").count();

async function assertAccessible({ page }) {
  await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const { violations } = await window.axe.run();
    const serious = violations.filter((violation) => /serious|critical/.test(violation.impact));
    return serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
  });
  assert.deepEqual(faults, []);
}

async function playAll(visitor, moves) {
  for (const move of moves) {
    await visitor.page.keyboard.type(move);
    await visitor.key("Enter");
  }
}

test("a lost game is reviewed by touch, and played on", async () => {
  const visitor = await site.open(game("nim 1 2"), PHONE);
  await visitor.play("[data-spot='1.1']");
  assert.equal(await visitor.text(".result"), "You lose");
  await visitor.button("See the review");
  assert.match(await visitor.text("#words"), /slipped away here, at move 1.*You win by B-1/s);
  const merits = await visitor.page.locator(".merit").allInnerTexts();
  assert.deepEqual(merits, ["loses the win", "keeps the win"]);
  assert.ok((await marks(visitor)) > 0);
  await assertAccessible(visitor);

  await visitor.pressTwice("[aria-label='Next move']");
  assert.equal(await picked(visitor), "End");
  await visitor.press(".moves li:nth-child(2) button");
  assert.match(await visitor.text("#words"), /Move 2 of 2/);
  await visitor.press("[aria-label='First position']");
  await visitor.button("Play on from here");
  assert.equal(await visitor.page.isVisible("#stepper"), false);
  await visitor.button("Review");
  assert.equal(await picked(visitor), "1.");
  await visitor.button("Finish");
  assert.equal(await visitor.page.locator(".moves, #stepper:visible").count(), 0);
});

test("keys step through a long game, whose picked move stays in view", async () => {
  const small = { viewport: PHONE.viewport, colorScheme: "dark" };
  const visitor = await site.open(game("nim 14 max=2", "human"), small);
  await playAll(visitor, Array(14).fill("A-1"));
  await visitor.key("Enter");
  const places = [];
  for (const key of ["Home", "ArrowRight", "End", "ArrowLeft"]) {
    await visitor.key(key);
    places.push(await picked(visitor));
    const list = await visitor.page.locator(".moves").boundingBox();
    const row = await visitor.page.locator(".moves [aria-current]").boundingBox();
    assert.ok(row.y >= list.y - 1 && row.y + row.height <= list.y + list.height + 1);
  }
  assert.deepEqual(places, ["1.", "2.", "End", "14."]);
  await visitor.page.focus(".moves [aria-current]");
  await visitor.key("ArrowUp");
  assert.equal(await visitor.text(":focus .number"), "13.");
  const bar = await visitor.page.locator("#stepper").boundingBox();
  assert.ok(bar.y + bar.height <= PHONE.viewport.height);
  await assertAccessible(visitor);
});

test("a win is celebrated, but without motion where that is asked for", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const visitor = await site.open(game("nim 1"), { ...DESKTOP, reducedMotion });
    await visitor.page.evaluate(() => {
      const look = () => (window.hasConfetti ||= document.querySelector(".confetti") !== null);
      new window.MutationObserver(look).observe(document.body, { childList: true });
    });
    await playAll(visitor, ["A-1"]);
    assert.equal(await visitor.text(".result.good"), "You win!");
    const hasConfetti = await visitor.page.evaluate(() => window.hasConfetti ?? false);
    assert.equal(hasConfetti, reducedMotion !== "reduce");
    await assertAccessible(visitor);
  }
});

test("a refutation draws the reply, and steps to the position before and after", async () => {
  const visitor = await site.open(`${address}#/learn?lesson=a`);
  await playAll(visitor, ["C-4"]);
  assert.equal(await picked(visitor), "2.");
  assert.ok((await marks(visitor)) > 0);
  for (const key of ["Home", "End"]) {
    await visitor.key(key);
    assert.equal(await marks(visitor), 0);
  }
  await visitor.button("Try again");
  await playAll(visitor, ["C-1"]);
  assert.match(await visitor.text("#words"), /Correct/);
});

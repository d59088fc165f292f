// Starting a game from the gallery, giving it up, and going on with it after a reload or Stop.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site } from "./site.js";

const LESSON = `
title: Sweets
games:
  sweets:
    title: Sweets
    rules: Eat one sweet or two.
    shape: n
    moves:
      eat {k}: n -> n-k for k in 1..min(2, n)
steps: [{position: sweets 9, ask: winner}]
`;
/** Its table takes long enough to be stopped. */
const SLOW = "octal 1000000 code=0.007";

const site = new Site();
site.write("a.yaml", LESSON);
const address = site.publish("a.yaml");
after(() => site.close());

const card = (title) => `.game:has(b:text-is("${title}"))`;
const game = (fields) => `game?${new URLSearchParams(fields)}`;
const link = ({ page }) => new URLSearchParams(page.url().split("?")[1]);
const board = ({ page }) => page.getAttribute("#picture > svg", "aria-label");

test("by touch: an author's game comes first, starts won, and is given up only on a yes", async () => {
  const visitor = await site.open(`${address}#/lessons`, PHONE);
  assert.equal(await visitor.page.locator(".game").count(), 0);
  await visitor.button("Play");
  assert.match(await visitor.text(".game >> nth=0"), /Sweets\s+Eat one sweet or two/);
  assert.equal(await visitor.page.locator(".game:not(:has(svg))").count(), 0);
  await visitor.assertAccessible();
  await visitor.press(card("Sweets"));
  assert.match(await visitor.text("#prospect"), /You can win/);
  await visitor.assertAccessible();
  await visitor.button("Start the game");
  assert.match(link(visitor).get("position"), /^sweets [78]$/);
  for (const [answer, outcome] of [
    ["no", /The game goes on/],
    ["yes", /You resign/],
  ]) {
    await visitor.button("More");
    await visitor.button("Resign");
    await visitor.button(answer);
    assert.match(await visitor.text(), outcome);
  }
  await visitor.reload();
  assert.match(await visitor.text(), /You resign/);
});

test("by keyboard: a size, a side and an opponent, or a typed position", async () => {
  const visitor = await site.open(`${address}#/play`, { ...DESKTOP, colorScheme: "dark" });
  await visitor.page.focus(card("Chomp"));
  for (const key of "Enter Tab ArrowLeft Tab ArrowRight Tab ArrowRight Tab".split(" ")) {
    await visitor.key(key);
  }
  await visitor.page.keyboard.type("3x");
  await visitor.key("Enter");
  assert.match(await visitor.text("#prospect"), /cannot be played/);
  await visitor.assertAccessible();
  for (const key of ["Backspace", "Backspace", "Enter"]) await visitor.key(key);
  await visitor.page.waitForSelector("#run:visible");
  assert.equal(`${link(visitor)}`, "position=chomp+3+1+1&side=second&opponent=fallible");
  await visitor.button("Play");
  await visitor.press(card("Tic-tac-toe"));
  assert.match(await visitor.text("#prospect"), /is a draw, so it begins/);
  await visitor.key("Escape");
  await visitor.button("Type a position");
  await visitor.page.keyboard.type("sweets 4 + nim 2");
  await visitor.key("Enter");
  await visitor.page.waitForSelector("#title:text-is('A sum of games')");
});

test("a game goes on after a reload and Back, but not for the next student", async () => {
  const visitor = await site.open(`${address}#/game?opponent=human`);
  const start = await board(visitor);
  await visitor.press("[data-spot][role=button]");
  await visitor.press("[data-spot][role=button]");
  const moved = await board(visitor);
  assert.notEqual(moved, start);
  await visitor.reload();
  await visitor.button("Lessons");
  await visitor.page.goBack();
  await visitor.ready();
  assert.equal(await board(visitor), moved);
  await visitor.page.evaluate(() => history.replaceState({ ...history.state, slot: "other" }, ""));
  await visitor.reload();
  assert.equal(await visitor.page.locator(".played").count(), 0);
});

test("Stop leaves the student in their game", async () => {
  const visitor = await site.open(`${address}#/${game({ position: SLOW, opponent: "random" })}`);
  await visitor.type("A-3");
  const moved = await board(visitor);
  await visitor.page.click("#controls button:text-is('Hint')");
  await visitor.button("Stop");
  assert.match(await visitor.text("#notices"), /You stopped the search/);
  assert.equal(await board(visitor), moved);

  const route = game({ position: SLOW, side: "second" });
  await visitor.page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  await visitor.button("Stop");
  assert.match(await board(visitor), /has 1000000/);
  assert.equal(await visitor.text("#send"), "See the move");
});

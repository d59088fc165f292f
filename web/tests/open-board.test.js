// The open board: setting up, moving for both sides, its switches and its link.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site } from "./site.js";

const site = new Site();
site.write("course/a.yaml", "title: A\nsteps: [{say: Hello.}]");
site.write("course/b.yaml", "title: B\nhomework: true\nsteps: [{position: kayles 4, ask: move}]");
const address = site.publish("course");
after(() => site.close());

const board = (fields) => `${address}#/board?${new URLSearchParams(fields)}`;
const position = ({ page }) => new URLSearchParams(page.url().split("?")[1]).get("position");
const spot = (name) => `#picture [data-spot='${name}']`;

test("by touch: a sum is set up, played for both sides, and kept over a reload", async () => {
  const visitor = await site.open(`${address}#/lessons`, PHONE);
  await visitor.button("Board");
  await visitor.button("Set up");
  await visitor.page.selectOption("#board-game", "Nim");
  await visitor.button("Use it");
  await visitor.press(spot("0.7"));
  await visitor.press(spot("1.0"));
  assert.equal(position(visitor), "nim 7 5");
  await visitor.page.selectOption("#board-game", "Chomp");
  await visitor.button("Add it");
  await visitor.press(spot("1.2"));
  await visitor.button("Misère");
  assert.equal(position(visitor), "nim 7 5 + chomp 5 1 1 misere");
  await visitor.assertAccessible();
  await visitor.button("Move");
  await visitor.play(spot("0.3"));
  await visitor.reload();
  assert.equal(position(visitor), "nim 2 5 + chomp 5 1 1 misere");
  assert.match(await visitor.text("#caption"), /Second player to move/);
  await visitor.pressTwice("#toolbar button:text-is('Undo')");
  assert.equal(position(visitor), "nim 7 5 + chomp 5 1 1");
});

test("by keyboard: the switches keep the focus, and the link has them", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const device = { ...DESKTOP, colorScheme: "dark", permissions };
  const visitor = await site.open(board({ position: "towers BW" }), device);
  const press = async (label) => {
    await visitor.page.focus(`#run button:text-is('${label}')`);
    await visitor.key("Enter");
    assert.match(await visitor.text(":focus"), new RegExp(`${label}|Copied`));
  };
  await press("Set up");
  await visitor.page.focus("#picture [tabindex='0']");
  await visitor.key("Enter");
  assert.equal(position(visitor), "towers BB turn=black");
  for (const label of ["Move", "Values", "Winning moves", "Copy link"]) await press(label);
  await visitor.assertAccessible();
  const other = await site.open(await visitor.page.evaluate(() => navigator.clipboard.readText()));
  assert.match(await other.text("#words"), /Value 2.*Winning moves: A1 and A2/s);
  assert.equal(await other.page.locator("#picture .marked").count(), 2);
});

test("the board stays through a homework's game, a limit and Stop", async () => {
  const visitor = await site.open(board({ position: "chomp 10x10" }));
  const set = async (text) => {
    await visitor.page.fill("#board-position", text);
    await visitor.key("Enter");
  };
  await visitor.button("Set up");
  await visitor.button("Add a row");
  assert.match(await visitor.text("#board-fault"), /past the limit of 100/);
  assert.doesNotMatch(await visitor.text("#board-game"), /Kayles/);
  await set("nim 1 + kayles 3");
  assert.match(await visitor.text("#board-fault"), /homework/);
  assert.equal(await visitor.page.inputValue("#board-position"), "nim 1 + kayles 3");
  assert.match(position(visitor), /^chomp 10/);
  await set("octal 1000000 code=0.007");
  await visitor.page.click("#toolbar button:text-is('Values')");
  await visitor.button("Stop");
  assert.equal(position(visitor), "octal 1000000 code=0.007");
  await visitor.go("board?position=kayles+3");
  assert.match(await visitor.text("#notices"), /homework/);
});

// Moves by mouse, finger and keyboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site, squashed } from "./site.js";

const PICKABLE = "[data-spot][role=button]";

const site = new Site();
const address = site.publish();
after(() => site.close());

const games = site.nimr("games --json").trim().split("\n").map(JSON.parse);
const route = (position) => `game?position=${encodeURIComponent(position)}&opponent=human`;

/** Picks spots until a move is made. The last one is named after that move. */
async function makeMove(visitor, pick) {
  for (let picks = 0; picks < 8; picks++) {
    const name = (await pick()).split(" — ").at(-1);
    const played = (await visitor.text()).match(/^.* (plays|takes) .*\.$/m)?.[0];
    if (played) return { name, played };
  }
  assert.fail(`no move was made in ${visitor.page.url()}: ${await visitor.text()}`);
}

for (const [way, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`a move by ${way} in each game`, async () => {
    const visitor = await site.open(address, device);
    for (const { example } of games) {
      await visitor.go(route(example));
      const { name, played } = await makeMove(visitor, async () => {
        const name = await visitor.page.locator(PICKABLE).first().getAttribute("aria-label");
        await visitor.press(PICKABLE);
        return name;
      });
      const typed = site.nimr(`play ${example} --opponent human`, `${name}\n`);
      assert.ok(squashed(typed).includes(squashed(played)), `${example}: ${played}`);
    }
  });
}

test("a move by keyboard in each game", async () => {
  const visitor = await site.open(address);
  for (const { example } of games) {
    await visitor.go(route(example));
    await visitor.key("ArrowDown");
    await visitor.key("ArrowRight");
    const { name, played } = await makeMove(visitor, async () => {
      const name = await visitor.page.getAttribute(":focus", "aria-label");
      await visitor.key("Enter");
      return name;
    });
    const typed = site.nimr(`play ${example} --opponent human`, `${name}\n`);
    assert.ok(squashed(typed).includes(squashed(played)), `${example}: ${played}`);
  }
});

test("a piece lights its fields, and Escape lets it go", async () => {
  const visitor = await site.open(`${address}#/${route("nimr rows=5 2/5 1/2")}`);
  const names = () =>
    visitor.page.$$eval(PICKABLE, (all) => all.map((spot) => spot.ariaLabel).sort());
  await visitor.press("[data-spot='1.5']");
  assert.deepEqual(await names(), ["Choose column A, row 2"]);
  await visitor.press("[data-spot='0.2']");
  assert.deepEqual(await names(), ["A2-A1", "A2-A3", "A2-A4"]);
  await visitor.key("Escape");
  assert.deepEqual(await names(), ["Choose column A, row 2"]);
});

test("a double click makes one move", async () => {
  const visitor = await site.open(`${address}#/${route("nim 5 5")}`);
  await visitor.pressTwice("[data-spot='0.3']");
  assert.match(await visitor.text(), /first player plays A-3/);
  await visitor.pressTwice("[data-send=hint]");
  assert.equal((await visitor.text()).match(/Hint:/g).length, 1);
});

test("a tap goes to the field under the finger, and not to a lit one nearby", async () => {
  const position = "nimr rows=8 4/8 1/5 3/7 4/7 6/8 1/6 2/5 3/8";
  const visitor = await site.open(`${address}#/${route(position)}`, PHONE);
  const tapBeside = async (spot, right, down) => {
    const { x, y, width, height } = await visitor.page.locator(spot).boundingBox();
    await visitor.page.touchscreen.tap(x + width / 2 + right, y + height / 2 + down);
    await visitor.ready();
  };
  const piece = "[data-spot='0.4']";
  for (const [right, down] of [
    [0, 4],
    [0, -4],
    [4, 0],
    [-4, 4],
    [0, 9],
    [0, -9],
  ]) {
    await tapBeside(piece, 0, 0);
    assert.equal(await visitor.page.getAttribute(piece, "data-light"), "picked");
    await tapBeside(piece, right, down);
    assert.equal(await visitor.page.locator("[data-light=picked]").count(), 0);
    assert.doesNotMatch(await visitor.text(), /plays/);
  }
  await tapBeside(piece, 0, 0);
  await tapBeside("[data-spot='1.6']", -9, 0);
  assert.match(await visitor.text("#example"), /cannot go there/);
  await tapBeside("[data-spot='0.5']", 0, -9);
  assert.match(await visitor.text(), /plays A4-A5/);
});

for (const [way, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`a double press by ${way} is one action`, async () => {
    site.write(
      "double.yaml",
      `title: Double
steps:
  - {position: nim 2 2, ask: winner}
  - {say: One.}
  - {say: Two.}
  - {positions: [nim 1 1, nim 1 2, nim 3 3], ask: which, where: lost}`,
    );
    const visitor = await site.open(site.publish("double.yaml", "double.html"), device);
    await visitor.write("second");
    await visitor.pressTwice("#send");
    assert.match(await visitor.text(), /Correct/);
    await visitor.pressTwice("#send");
    assert.match(await visitor.text(), /One\./);
    await visitor.page.focus("#send");
    for (let repeats = 0; repeats < 3; repeats++) {
      await visitor.page.keyboard.down("Enter");
      await visitor.ready();
    }
    await visitor.page.keyboard.up("Enter");
    assert.match(await visitor.text(), /Two\./);
    await visitor.goOn();
    await visitor.pressTwice("[data-number='3']");
    assert.equal(await visitor.page.inputValue("#line"), "3");
    await visitor.pressTwice("summary");
    assert.ok(await visitor.page.isVisible("[data-send=skip]"));
  });
}

test("an answer by pointing empties the text box, and so does the next question", async () => {
  site.write(
    "box.yaml",
    `title: Box
steps:
  - {positions: [nim 1 1, nim 1 2, nim 3 3], ask: which, where: lost}
  - {position: nim 1 3, ask: move}`,
  );
  const visitor = await site.open(site.publish("box.yaml", "box.html"));
  const typed = () => visitor.page.inputValue("#line");
  await visitor.press("[data-number='2']");
  await visitor.button("none");
  assert.match(await visitor.text(), /Not quite|Almost/);
  assert.equal(await typed(), "");
  await visitor.goOn();
  assert.equal(await visitor.page.locator(".member[aria-pressed=true]").count(), 0);

  await visitor.press("[data-number='1']");
  await visitor.button("Hint");
  assert.equal(await typed(), "1");
  await visitor.button("More");
  await visitor.button("Skip");
  await visitor.goOn();
  assert.equal(await typed(), "");
  await visitor.write("take 1 from");
  await visitor.press("[data-spot='1.2']");
  assert.equal(await typed(), "");
});

test("a finger sees a move before it is made, and a mouse can drag", async () => {
  const finger = await site.open(`${address}#/${route("nim 5 5")}`, PHONE);
  await finger.press("[data-spot='0.3']");
  assert.equal(await finger.page.locator("[data-light=going]").count(), 2);
  await finger.button("Send");
  assert.match(await finger.text(), /plays A-3/);

  const mouse = await site.open(`${address}#/${route("nimr rows=5 1/5")}`);
  await mouse.page.dragAndDrop("[data-spot='0.1']", "[data-spot='0.3']");
  assert.match(await (await mouse.ready()).text(), /plays A1-A3/);
});

test("lists of moves and of positions, and pairs of powers, are answered by touch", async () => {
  site.write(
    "lists.yaml",
    `title: Lists
steps:
  - {position: nim 3 3 1, ask: all-moves}
  - {positions: [nim 1 1, nim 1 2, nim 3 3], ask: which, where: lost}
  - {position: nim 1 3, ask: table}`,
  );
  const visitor = await site.open(site.publish("lists.yaml", "lists.html"), PHONE);
  for (const spot of ["0.3", "1.3", "0.1", "2.1", "0.1"])
    await visitor.press(`[data-spot='${spot}']`);
  await visitor.button("Send");
  assert.match(await visitor.text(), /Correct/);
  await visitor.goOn();
  for (const number of [3, 2, 1, 2]) await visitor.press(`[data-number='${number}']`);
  await visitor.button("Send");
  assert.match(await visitor.text(), /Correct/);
  await visitor.goOn();
  await visitor.type("1");
  await visitor.type("2+1");
  await visitor.button("1s");
  assert.match(await visitor.text(), /Which powers are left/);
});

test("a game has undo, explore and a review", async () => {
  const visitor = await site.open(`${address}#/game?position=nim+1+2`);
  await visitor.button("More");
  await visitor.button("Explore");
  assert.equal(await visitor.text("#title"), "Exploring");
  await visitor.button("Done exploring");
  await visitor.press("[data-spot='1.1']");
  await visitor.button("Undo");
  assert.match(await visitor.text(), /taken back/);
  await visitor.press("[data-spot='0.1']");
  await visitor.button("See the review");
  assert.match(await visitor.text(), /slipped.*move 1|move 1.*slip/s);
});

test("a table of powers is filled in by touch", async () => {
  site.write("table.yaml", "title: T\nsteps: [{position: nim 5 4, ask: table}]");
  const visitor = await site.open(site.publish("table.yaml", "table.html"), PHONE);
  await visitor.go("learn?lesson=table");
  const [fours, ones] = [".aid [data-item='0']", ".aid [data-item='2']"];
  for (const picks of [[fours, ones, "#send"], [fours, "#send"], [fours], [ones, "#send"]]) {
    for (const pick of picks) await visitor.press(pick);
    assert.match(await visitor.text(), /Correct/);
  }
  assert.match(await visitor.text(), /Only a 1 is unpaired/);
});

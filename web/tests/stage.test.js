// The board has the page: its size and place, its moves in motion, dragging, and the text box.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Site } from "./site.js";

const LAPTOP = { viewport: { width: 1440, height: 900 } };
const WAYS = Object.entries({ mouse: LAPTOP, finger: PHONE });

const site = new Site();
const address = site.publish();
after(() => site.close());

const games = site.nimr("games --json").trim().split("\n").map(JSON.parse);
const spot = (name) => `#picture [data-spot='${name}']`;
const game = (position, opponent = "human") =>
  `game?position=${encodeURIComponent(position)}&opponent=${opponent}&seed=1`;

function open(route, device) {
  return site.open(`${address}#/${route}`, { reducedMotion: "reduce", ...device });
}

async function boxOf(visitor, name) {
  const box = await visitor.page.locator(`${spot(name)} > .ground`).boundingBox();
  return Object.values(box).map(Math.round);
}

async function centreOf(visitor, name) {
  const [x, y, width, height] = await boxOf(visitor, name);
  return { x: x + width / 2, y: y + height / 2 };
}

/** `to` is a spot, or a point. `midway` looks at the page before the piece is let go. */
async function drag(visitor, from, to, { midway = async () => {}, seconds = 0.5 } = {}) {
  const start = await centreOf(visitor, from);
  const end = typeof to === "string" ? await centreOf(visitor, to) : to;
  const devTools = await visitor.page.context().newCDPSession(visitor.page);
  const now = Date.now() / 1000;
  const steps = [
    ["touchStart", "mousePressed", start, 0],
    ["touchMove", "mouseMoved", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, 0.3],
    ["touchMove", "mouseMoved", end, 0.6],
    ["touchEnd", "mouseReleased", end, 1],
  ];
  for (const [touch, mouse, point, share] of steps) {
    const timestamp = now + share * seconds;
    if (share === 1) await midway();
    if (visitor.hasTouch) {
      const touchPoints = share === 1 ? [] : [point];
      await devTools.send("Input.dispatchTouchEvent", { type: touch, touchPoints, timestamp });
    } else {
      const press = { ...point, button: "left", buttons: 1, clickCount: 1, timestamp };
      await devTools.send("Input.dispatchMouseEvent", { type: mouse, ...press });
    }
    await visitor.page.evaluate(() => new Promise(requestAnimationFrame));
    await visitor.ready();
  }
}

for (const [way, device] of WAYS) {
  test(`every game's picture fills its room, and is all in view, for a ${way}`, async () => {
    const visitor = await open("lessons", device);
    const large = ["nimr rows=11 1/11 1/5 3/7 4/7 6/8 1/6 2/9 3/4 1/2 5/9 2/7", "wythoff 22 13"];
    const long = ["kayles 30 4", "nim 30 29 28", "chomp 4x9 + kayles 9 + towers BWBWBW"];
    for (const position of [...games.map(({ example }) => example), ...large, ...long]) {
      await visitor.go(game(position));
      const { hidden, share } = await visitor.page.$eval("#picture > svg", (svg) => {
        const area = svg.getBoundingClientRect();
        const { width, height } = svg.getBBox();
        const isHidden = (ground) => {
          const { x, y, width, height } = ground.getBoundingClientRect();
          return !svg.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        };
        return {
          hidden: [...svg.querySelectorAll(".ground")].filter(isHidden).length,
          share: svg.getScreenCTM().a * Math.max(width / area.width, height / area.height),
        };
      });
      assert.equal(hidden, 0, position);
      assert.ok(share > 0.55, `${position} takes ${share} of its room`);
    }
  });

  test(`the board stays put through a question, its verdicts and the next, for a ${way}`, async () => {
    site.write(
      "two.yaml",
      `title: Two
steps:
  - {say: ${"Many words. ".repeat(60)}, position: nimr rows=6 1/3 1/6, ask: move}
  - {position: nimr rows=6 2/4 1/5, ask: winner}
  - {say: ${"Many words. ".repeat(60)}, position: nim 7 4}
  - {position: nim 7 2}`,
    );
    const visitor = await site.open(site.publish("two.yaml", "two.html"), device);
    const first = await boxOf(visitor, "0.1");
    for (const line of ["hint", "b2", "", "why", "b4", "", "blue"]) {
      await (line ? visitor.type(line) : visitor.goOn());
      assert.deepEqual(await boxOf(visitor, "0.1"), first, line);
    }
    assert.match(await visitor.text("#place"), /2 of 4/);
    await visitor.type("skip");
    while (!(await visitor.text("#place")).includes("3 of")) await visitor.send();
    const flat = await boxOf(visitor, "0.1");
    await visitor.send();
    assert.deepEqual(await boxOf(visitor, "0.1"), flat);

    for (const [position, name, ...moves] of [
      ["chomp 3x4", "0.1", "a3", "c1", "a2", "undo"],
      ["wythoff 9 6", "0.1", "left 5", "down 4"],
      ["nim 12 3", "1.1", "a-11", "b-1"],
      ["kayles 9", "0.1", "pins 4-5", "b pin 1"],
      ["towers BWBW B", "1.1", "a3", "a2"],
    ]) {
      await visitor.page.goto(`${address}#/${game(position)}`);
      const start = await boxOf(await visitor.ready(), name);
      for (const move of moves) {
        await visitor.type(move);
        assert.match(await visitor.text(), /plays/, move);
        assert.deepEqual(await boxOf(visitor, name), start, `${position}: ${move}`);
      }
    }
  });

  test(`pieces are dragged by ${way}`, async () => {
    const visitor = await open(game("nimr rows=5 1/5"), device);
    await drag(visitor, "0.1", "0.5");
    assert.match(await visitor.text("#example"), /cannot go there/);
    assert.equal(await visitor.page.locator(".held").count(), 0);
    const midway = async () => {
      const { y, height } = await visitor.page.locator(".held .face").boundingBox();
      assert.ok(Math.abs(y + height / 2 - (await centreOf(visitor, "0.3")).y) < 3);
    };
    await drag(visitor, "0.1", "0.3", { midway });
    assert.match(await visitor.text(), /plays A1-A3/);

    await visitor.go(game("nimr rows=5 1/5 1/5"));
    await visitor.press(spot("0.1"));
    await drag(visitor, "1.5", "0.3");
    assert.doesNotMatch(await visitor.text(), /plays/);
    await drag(visitor, "1.1", "1.2");
    assert.match(await visitor.text(), /plays B1-B2/);

    for (const [position, from, to, played] of [
      ["wythoff 5 4", "5.5", "2.2", /diagonal 3/],
      ["kayles 7", "0.5", "0.4", /leaving 3 and 2/],
      ["domineering 3x3", "1.1", "1.2", /covers b1 and b2/],
      ["nimble 0 0 1", "2.1", "0.0", /from 3 to 1/],
      ["nim 5 5", "0.3", "1.5", /A-3/],
    ]) {
      await visitor.go(game(position));
      await drag(visitor, from, to);
      assert.match(await visitor.text(), played, position);
    }
  });
}

test("a quick swipe across the matches plays nothing", async () => {
  const visitor = await open(game("nim 5 5"), PHONE);
  await drag(visitor, "1.3", "0.1", { seconds: 0.1 });
  assert.doesNotMatch(await visitor.text(), /plays/);
});

test("small fields grow under a finger before its move is played", async () => {
  const visitor = await open(game("wythoff 16 8"), PHONE);
  await visitor.press(spot("13.9"));
  assert.ok((await boxOf(visitor, "13.9"))[2] >= 40);
  await visitor.press(spot("13.9"));
  assert.match(await visitor.text(), /left 3/);
  assert.ok((await boxOf(visitor, "0.1"))[0] >= 0);
});

test("both players' moves are animated in turn, unless motion is to be reduced", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const context = await site.browse({ ...LAPTOP, reducedMotion });
    await context.addInitScript(() => {
      const animate = Element.prototype.animate;
      window.moved = [];
      Element.prototype.animate = function (frames, timing) {
        if (frames.translate)
          window.moved.push(`${this.textContent || "gone"} ${timing.delay > 0}`);
        return animate.call(this, frames, timing);
      };
    });
    const visitor = await site.open(`${address}#/lessons`, LAPTOP, context);
    for (const [position, move, expected] of [
      ["nimr rows=6 1/6 1/6", "a3", ["R false", "B true"]],
      ["nim 4 4", "a-2", ["gone false", "gone true"]],
    ]) {
      await visitor.go(game(position, "perfect"));
      await visitor.type(move);
      const moved = await visitor.page.evaluate(() => window.moved.splice(0));
      assert.deepEqual(moved, reducedMotion === "reduce" ? [] : expected, position);
    }
    await visitor.page.waitForSelector(".passing", { state: "detached" });
    await visitor.type("why");
    assert.equal(await visitor.page.locator("#picture .vacated").count(), 2);
  }
});

test("the text box is there for typed answers, and else one tap or one key away", async () => {
  site.write(
    "box.yaml",
    `title: Box
steps:
  - {position: nim 1 3, ask: move}
  - {position: nim 1 3, ask: value}
  - {position: nim 50 90, ask: move}
  - {positions: nim n max=3 for n in 0..20, ask: pattern}`,
  );
  const page = site.publish("box.yaml", "box.html");
  const finger = await site.open(page, PHONE);
  const hasBox = (visitor) => visitor.page.isVisible("#line");
  assert.equal(await hasBox(finger), false);
  await finger.press("#type");
  assert.ok(await finger.page.isVisible("#line:focus"));
  await finger.play(spot("1.2"));
  assert.equal(await hasBox(finger), false);
  for (const line of ["2", "b-40", "multiples of 4"]) {
    await finger.goOn();
    assert.ok(await hasBox(finger), line);
    await finger.type(line);
    assert.match(await finger.text(), /Correct/);
  }

  const keys = await site.open(page, LAPTOP);
  assert.equal(await hasBox(keys), false);
  await keys.page.keyboard.type("b-2");
  await keys.key("Enter");
  assert.match(await keys.text(), /Correct/);
  await keys.key("Enter");
  assert.ok(await keys.page.isVisible("#line:focus"));
});

test("a move's name is never broken, and the sides' buttons keep their places", async () => {
  const steps = ["", "turn=blue"].map((turn) => `{position: nimr rows=3 ${turn} 1/3, ask: winner}`);
  site.write("sides.yaml", `title: S\nsteps: [${steps}, {say: ${"See A10-A11. ".repeat(30)}}]`);
  const visitor = await site.open(site.publish("sides.yaml", "sides.html"), PHONE);
  for (const winner of ["RED", "BLUE"]) {
    assert.deepEqual(await visitor.page.locator(".answer").allInnerTexts(), ["RED", "BLUE"]);
    await visitor.button(winner);
    await visitor.button("Go on");
  }
  const lines = await visitor.page.$$eval(".whole", (all) =>
    all.map((element) => element.getClientRects().length),
  );
  assert.deepEqual(lines, Array(30).fill(1));
});

test("a winning slide is an arrow, and any other move a band with crosses", async () => {
  const visitor = await open("lessons", LAPTOP);
  for (const [position, shapes] of [
    ["nimr rows=5 1/5", { arrow: 1, band: 0, cross: 0 }],
    ["wythoff 3 0", { arrow: 1, band: 0, cross: 0 }],
    ["nim 1 4", { arrow: 0, band: 1, cross: 3 }],
    ["domineering 2x1", { arrow: 0, band: 1, cross: 0 }],
  ]) {
    await visitor.go(`board?position=${encodeURIComponent(position)}&wins=on`);
    for (const [shape, count] of Object.entries(shapes)) {
      const drawn = await visitor.page.locator(`#picture .${shape}`).count();
      assert.equal(drawn, count, `${shape} in ${position}`);
    }
  }
});

test("a panel that has lost a column keeps its room, and takes no spot of the next", async () => {
  const visitor = await open(game("chomp 2x3 + towers BW"), LAPTOP);
  const before = await boxOf(visitor, "3.1");
  await visitor.type("A C1");
  assert.match(await visitor.text(), /plays/);
  assert.deepEqual(await boxOf(visitor, "2.1"), before);
});

test("a table stands beside a tall picture, and under a flat one", async () => {
  for (const [device, position, way] of [
    [LAPTOP, "nimr rows=8 1/8 1/5 3/7 4/6", "beside"],
    [PHONE, "nim 3 5 7", "under"],
  ]) {
    site.write("aid.yaml", `title: T\nsteps: [{position: ${position}, diagram: binary}]`);
    const { page } = await site.open(site.publish("aid.yaml", `${way}.html`), device);
    const picture = await page.locator("#picture").boundingBox();
    const table = await page.locator("#aside").boundingBox();
    const isBeside = table.x >= picture.x + picture.width - 1;
    const isUnder = table.y >= picture.y + picture.height - 1;
    assert.deepEqual(
      { isBeside, isUnder },
      { isBeside: way === "beside", isUnder: way === "under" },
    );
  }
});

test("a lesson's heap that splits gets the height for its second row", async () => {
  site.write("split.yaml", "title: T\nsteps: [{position: lasker 9 9 9, ask: legal}]");
  const visitor = await site.open(site.publish("split.yaml", "split.html"), PHONE);
  const height = async () => (await visitor.page.locator("#picture").boundingBox()).height;
  const before = await height();
  await visitor.type("A=4+5");
  assert.ok((await height()) > before);
});

test("the page opens in a browser without Uint8Array.fromBase64", async () => {
  const context = await site.browse(LAPTOP);
  await context.addInitScript(() => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(["delete Uint8Array.fromBase64;", ...parts], options);
      }
    };
  });
  const visitor = await site.open(`${address}#/${game("nim 3")}`, LAPTOP, context);
  assert.equal(await visitor.page.locator("#picture .match").count(), 3);
});

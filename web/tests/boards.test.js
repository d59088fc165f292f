// Pointing on a grid, on Hackenbush, and on the pictures of a sum.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site } from "./site.js";

const site = new Site();
const address = site.publish();
after(() => site.close());

const spot = (name) => `[data-spot='${name}']`;

function play(position, device = DESKTOP) {
  const route = `game?position=${encodeURIComponent(position)}&opponent=human`;
  return site.open(`${address}#/${route}`, device);
}

function offered(visitor) {
  const names = (spots) => spots.map((shape) => shape.ariaLabel).sort();
  return visitor.page.$$eval("[data-spot][role=button]", names);
}

for (const [way, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`a domino is laid by ${way} from either end, and is one piece`, async () => {
    const visitor = await play("domineering 3x3", device);
    await visitor.press(spot("1.2"));
    assert.deepEqual(await offered(visitor), ["upright at b2", "upright at b3"]);
    await visitor.press(spot("1.1"));
    assert.match(await visitor.text(), /covers b1 and b2/);
    await visitor.press(spot("0.3"));
    await visitor.press(spot("1.3"));
    assert.match(await visitor.text(), /covers a3 and b3/);
    assert.equal(await visitor.page.locator(".tile").count(), 2);
    assert.equal(await visitor.page.locator(".tile.red.landed").count(), 1);
  });

  test(`an edge is cut by ${way}, and what it held falls`, async () => {
    const visitor = await play("hackenbush 0-1:B 1-2:G 2-3:R 1-4:R", device);
    assert.deepEqual(await offered(visitor), ["0-1", "1-2"]);
    await visitor.play(spot("1.1"));
    assert.match(await visitor.text(), /plays 1-2, which cuts a green edge, and 2-3 falls/);
    assert.equal(await visitor.page.locator(".edge.fallen").count(), 2);
    assert.deepEqual(await offered(visitor), ["1-4"]);
  });
}

test("each part of a sum has a picture to point at", async () => {
  const visitor = await play("domineering 2x2 + hackenbush 0-1:R + nim 2");
  assert.equal(await visitor.page.locator(".panel").count(), 3);
  await visitor.press(spot("3.2"));
  assert.match(await visitor.text(), /plays C-1/);
  await visitor.press(spot("2.1"));
  assert.match(await visitor.text(), /plays B 0-1/);
  await visitor.press(spot("0.1"));
  await visitor.press(spot("0.2"));
  assert.match(await visitor.text(), /covers a1 and a2 in A/);
});

// Each kind of screen, at three sizes, light and dark: nothing overflows, and axe-core finds nothing
// serious. With SCREENSHOTS=FOLDER, each is also saved as a picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Site } from "./site.js";

const AXE = readFileSync(join(import.meta.dirname, "../node_modules/axe-core/axe.min.js"), "utf8");

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

const site = new Site();
const address = site.publish();
after(() => site.close());

const skipTo = (selector) => async (visitor) => {
  while (!(await visitor.page.isVisible(selector))) await visitor.type("skip");
};
const game = (position) => `game?position=${encodeURIComponent(position)}&seed=1`;

/** A route, and what to do there. */
const SCREENS = {
  start: ["learn?lesson=first-moves"],
  form: [
    "learn?lesson=kissing",
    skipTo(".answer:text-is('keep')"),
    (visitor) => visitor.button("keep"),
  ],
  choice: ["learn?lesson=powers", skipTo(".choice:enabled"), (visitor) => visitor.press(".choice")],
  table: ["learn?lesson=binary", skipTo(".aid"), (visitor) => visitor.type("hint")],
  proof: ["learn?lesson=binary", skipTo(".choice:enabled"), (visitor) => visitor.press(".choice")],
  pattern: ["learn?lesson=patterns", skipTo(".answer:text-is('build')")],
  first: ["learn?lesson=first-moves", skipTo("[data-spot][role=button]")],
  which: ["learn?lesson=chomp", skipTo(".member:enabled"), (visitor) => visitor.press(".member")],
  pins: [game("kayles 13 8"), (visitor) => visitor.type("A pins 4-5")],
  refuted: [
    "learn?lesson=one-gap",
    skipTo("[data-spot][role=button]"),
    (visitor) => visitor.type("a1"),
  ],
  picked: [game("nimr rows=8 1/8 1/5 3/7 4/7"), (visitor) => visitor.press("[data-spot='1.1']")],
  why: [game("nim 3 14 21"), (visitor) => visitor.type("a 1"), (visitor) => visitor.type("why")],
  illegal: [
    game("kayles 7 12"),
    (visitor) => visitor.type("take 3 from A"),
    (visitor) => visitor.button("More"),
  ],
  towers: [game("towers BWB WWB BW")],
  nimbi: [game("nimbi")],
  chomp: [game("chomp 4x7"), (visitor) => visitor.type("e3")],
  wythoff: [game("wythoff 9 6")],
  turtles: [game("turtles HTTHHTH")],
  coins: [game("nimble 0 2 0 3 1"), (visitor) => visitor.press("[data-spot][role=button]")],
  buttons: [game("fibonacci 40 12")],
  ended: [
    "questions?count=1&seed=1",
    (visitor) => visitor.type("reveal"),
    (visitor) => visitor.goOn(),
  ],
  lessons: ["lessons"],
  quiz: ["quiz"],
  play: ["play"],
  name: ["lessons", (visitor) => visitor.press("#who")],
};

for (const [size, device] of Object.entries({
  phone: PHONE,
  sideways: SIDEWAYS,
  desktop: DESKTOP,
})) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${size}, ${colorScheme}`, async () => {
      const visitor = await site.open(address, { ...device, colorScheme, reducedMotion: "reduce" });
      await visitor.page.evaluate(AXE);
      const faults = [];
      for (const [name, [route, ...steps]] of Object.entries(SCREENS)) {
        await visitor.go(route);
        for (const step of steps) await step(visitor);
        if (process.env.SCREENSHOTS) {
          const path = join(process.env.SCREENSHOTS, `${size}-${colorScheme}-${name}.png`);
          await visitor.page.screenshot({ path });
        }
        const found = await visitor.page.evaluate(async () => {
          const { violations } = await window.axe.run();
          const serious = violations.filter((violation) =>
            /serious|critical/.test(violation.impact),
          );
          const { scrollWidth, clientWidth } = document.documentElement;
          return [
            ...serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
            ...(scrollWidth > clientWidth ? ["too wide"] : []),
            ...[...document.querySelectorAll("#notices > *")].map((notice) => notice.textContent),
          ];
        });
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
}

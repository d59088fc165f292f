// The page is the same tutor as the terminal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { ROOT, Site, squashed } from "./site.js";

const VERDICT = /^(Correct\.|Not quite\.|Almost\.|Illegal move\.|Cannot read\.|Hint:)/gm;

const site = new Site();
const address = site.publish();
after(() => site.close());

/** What a student who makes every kind of mistake types, with the seed 1. */
function linesOfStruggler(lesson) {
  const name = `nimr__tests__course__${lesson}-wrong.snap`;
  const transcript = readFileSync(join(ROOT, "src", "tests", "snapshots", name), "utf8");
  return [...transcript.matchAll(/^\S.*? › (.*)$/gm)].map(([, line]) => line);
}

/** The replies that are on the page for the first time. */
function newReplies(visitor) {
  return visitor.page.$$eval("#page .label:not([data-read])", (labels) =>
    labels.map((label) => {
      label.dataset.read = "";
      return label.parentElement.textContent;
    }),
  );
}

async function compare(route, command, lines) {
  const terminal = site.nimr(command, lines.join("\n") + "\n");
  const [visitor, replies] = [await site.open(`${address}#/${route}`), []];
  const look = async () => replies.push(...(await newReplies(visitor)));
  for (const line of lines) {
    await visitor.goOn(look);
    await visitor.type(line);
    // Only a pipe is not asked back.
    if (line === "resign") await visitor.type("yes");
  }
  await visitor.goOn(look);
  assert.deepEqual(
    replies.map((reply) => reply.match(VERDICT)?.[0]).filter(Boolean),
    terminal.match(VERDICT),
  );
  let rest = squashed(terminal);
  for (const reply of replies) {
    const at = rest.indexOf(squashed(reply));
    assert.notEqual(at, -1, `the terminal does not say: ${reply}`);
    rest = rest.slice(at + 1);
  }
  const ending = await visitor.text();
  await visitor.page.close();
  return ending;
}

for (const { id } of site.nimr("list --json").trim().split("\n").map(JSON.parse)) {
  test(`${id} runs to its end with the terminal's verdicts`, async () => {
    const route = `learn?lesson=${id}&seed=1`;
    const ending = await compare(route, `learn ${id} --seed 1 --preview`, linesOfStruggler(id));
    assert.match(ending, /Lesson done/);
  });
}

test("a seeded quiz asks what the terminal asks", async () => {
  const lines = Array(4).fill(["hint", "hint", "reveal"]).flat();
  const route = "questions?skills=nim,kayles&count=4&seed=7";
  const ending = await compare(route, "quiz --skill nim,kayles --count 4 --seed 7", lines);
  assert.match(ending, /Quiz done\. 4 questions: 4 revealed/);
});

test("numbers past 32 bits mean what they mean in the terminal", async () => {
  const big = 2 ** 32 + 1;
  for (const [position, line] of [
    ["nim 3 4", `take 1 from heap ${big}`],
    ["chomp 3x3", `B${big}`],
    [`nim max=${big} 5 ${big}`, "take 1 from A"],
  ]) {
    const route = `game?position=${encodeURIComponent(position)}&seed=1`;
    await compare(route, `play ${position} --seed 1`, [line, "hint", "hint", "hint"]);
  }
});

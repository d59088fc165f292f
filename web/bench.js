// The size of the published course, and the time from opening its file to its first question.

import { statSync } from "node:fs";
import { join } from "node:path";

import { Site } from "./tests/site.js";

const RUNS = 9;

const site = new Site();

/** The median of several visits by a browser that has stored nothing, in milliseconds. */
async function timeUntil(address, selector) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await (await site.browse()).newPage();
    await page.addInitScript((wanted) => {
      const look = () => document.querySelector(wanted) && (window.shownAt ??= performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    }, selector);
    await page.goto(address);
    times.push(await (await page.waitForFunction(() => window.shownAt)).jsonValue());
    await page.context().close();
  }
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

const address = site.publish();
const megabytes = statSync(join(site.folder, "page.html")).size / 1e6;
console.log(`the whole course: ${megabytes.toFixed(2)} MB`);
site.write("blank.html", "<!doctype html><p>blank");
const blank = await timeUntil(address.replace("page.html", "blank.html"), "p");
for (const route of ["", "#/learn?lesson=kissing", "#/learn?lesson=wythoff"]) {
  const time = await timeUntil(address + route, "#page :is(svg, p)");
  const ratio = (time / blank).toFixed(0);
  console.log(`first screen of page.html${route}: ${ratio}x a blank page (${time.toFixed(0)} ms)`);
}
await site.close();

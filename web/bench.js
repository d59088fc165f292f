// The size of the published course, and the time from opening its file to its first screen.
// With EARLIER=PATH, each time is also held against the page of that other nimr.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

import { Site } from "./tests/site.js";

const RUNS = 9;
const FIRST_SCREEN = "#page :is(svg, p)";

const site = new Site();

/** One visit by a browser that has stored nothing, in milliseconds. */
async function timeUntil(address, selector) {
  const page = await (await site.browse()).newPage();
  await page.addInitScript((wanted) => {
    const look = () => document.querySelector(wanted) && (window.shownAt ??= performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(address);
  const time = await (await page.waitForFunction(() => window.shownAt)).jsonValue();
  await page.context().close();
  return time;
}

/** The median time of each address. They take turns, so that a busy moment hits them all. */
async function medians(addresses, selector) {
  const times = addresses.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, address] of addresses.entries()) {
      times[index].push(await timeUntil(address, selector));
    }
  }
  return times.map((own) => own.sort((a, b) => a - b)[RUNS >> 1]);
}

const address = site.publish();
const megabytes = statSync(join(site.folder, "page.html")).size / 1e6;
console.log(`the whole course: ${megabytes.toFixed(2)} MB`);
const pages = [address];
if (process.env.EARLIER) {
  execFileSync(process.env.EARLIER, ["publish", "-o", join(site.folder, "earlier.html")]);
  pages.push(address.replace("page.html", "earlier.html"));
}
site.write("blank.html", "<!doctype html><p>blank");
const [blank] = await medians([address.replace("page.html", "blank.html")], "p");
for (const route of ["", "#/learn?lesson=kissing", "#/learn?lesson=wythoff"]) {
  const [time, earlier] = await medians(
    pages.map((page) => page + route),
    FIRST_SCREEN,
  );
  const ratios = [`${(time / blank).toFixed(0)}x a blank page`];
  if (earlier) ratios.push(`${(time / earlier).toFixed(2)}x the earlier page`);
  console.log(`first screen of page.html${route}: ${ratios.join(", ")} (${time.toFixed(0)} ms)`);
}
await site.close();

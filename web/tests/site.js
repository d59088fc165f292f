// A folder to publish in, a real browser, and a student's ways with a page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "..", "..");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const NIMR = resolve(process.env.NIMR ?? join(ROOT, "target", "debug", "nimr"));
const AXE = join(ROOT, "web", "node_modules", "axe-core", "axe.min.js");
const DOUBLE_MS = 410;
const NO_NETWORK = ["--disable-background-networking", "--disable-component-update"];

/** Without the marks and line breaks that differ between a page and the terminal. */
export const squashed = (text) => text.replace(/[\s`*]/g, "");

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export class Site {
  folder = mkdtempSync(join(tmpdir(), "nimr-"));
  /** Errors, and requests for anything but the page itself. */
  faults = [];
  /** A course site's own pages may ask it for what they like. */
  origin = null;

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  nimr(line, input = "") {
    const env = { ...process.env, NIMR_HOME: join(this.folder, "home") };
    return execFileSync(NIMR, line.split(" "), { cwd: this.folder, env, input, encoding: "utf8" });
  }

  /** Returns the page's address. */
  publish(what = "", name = "page.html") {
    this.nimr(`publish ${what} -o ${name}`.replace("  ", " "));
    return pathToFileURL(join(this.folder, name)).href;
  }

  /** A browser that has stored nothing yet. */
  async browse(device = DESKTOP) {
    this.browser ??= await chromium.launch({ executablePath: findChromium(), args: NO_NETWORK });
    const context = await this.browser.newContext(device);
    context.on("weberror", (failure) => this.faults.push(failure.error().stack));
    context.on(
      "console",
      (message) => message.type() === "error" && this.faults.push(message.text()),
    );
    context.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn && new URL(request.url()).origin !== this.origin) this.faults.push(request.url());
    });
    return context;
  }

  async open(address, device = DESKTOP, context = undefined) {
    const page = await (context ?? (await this.browse(device))).newPage();
    await page.goto(address);
    return new Visitor(page, device).ready();
  }

  async close() {
    await this.browser?.close();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }
}

export class Visitor {
  /** `page` may also be a frame. */
  constructor(page, device = DESKTOP) {
    this.page = page;
    this.pressedAt = 0;
    this.hasTouch = device.hasTouch;
  }

  async ready() {
    // A new address is followed in a later task than the click that set it.
    await this.page.evaluate(() => new Promise((done) => window.setTimeout(done)));
    await this.page.waitForSelector("main[aria-busy=false]");
    return this;
  }

  async press(selector) {
    const target = this.page.locator(selector).first();
    // Any sooner, it could be taken for half of a double click.
    await setTimeout(Math.max(0, this.pressedAt + DOUBLE_MS - Date.now()));
    await (this.hasTouch ? target.tap() : target.click());
    this.pressedAt = Date.now();
    await this.ready();
  }

  /** The second half comes once the first has had its effect, but is stamped 150 ms after it. */
  async pressTwice(selector) {
    await setTimeout(Math.max(0, this.pressedAt + DOUBLE_MS - Date.now()));
    await this.page.locator(selector).scrollIntoViewIfNeeded();
    const box = await this.page.locator(selector).boundingBox();
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const devTools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const timestamp = start + 0.15 * (clickCount - 1);
      if (this.hasTouch) {
        const touch = (type, touchPoints) =>
          devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
        await touch("touchStart", [point]);
        await touch("touchEnd", []);
      } else {
        const press = { ...point, button: "left", clickCount, timestamp };
        await devTools.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
        await devTools.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
      }
      await this.ready();
    }
    this.pressedAt = Date.now() + 150;
  }

  /** A finger first sees the move that one spot makes, and then confirms it. */
  async play(spot) {
    await this.press(spot);
    if (this.hasTouch) await this.press(spot);
  }

  async button(name) {
    await this.press(`:is(button, a, summary):text-is("${name}"):visible`);
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.ready();
  }

  /** Puts words into the text box, which it opens if need be. */
  async write(line) {
    const box = this.page.locator("#line:visible, #sentence:visible");
    if (!(await box.isVisible())) await this.page.locator("#type").dispatchEvent("click");
    await box.fill(line);
  }

  async type(line) {
    await this.write(line);
    await this.send();
  }

  async send() {
    if (this.hasTouch) return this.press("#send");
    await this.page.locator("#send").press("Enter");
    await this.ready();
  }

  /** Goes past each pause, as the terminal does through a pipe. */
  async goOn(look = async () => {}) {
    await look();
    while (await this.page.isVisible("#answer.paused")) {
      await this.send();
      await look();
    }
  }

  async go(route) {
    await this.page.evaluate((hash) => (location.hash = hash), `#/${route}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** axe-core finds nothing serious on the screen, and nothing is wider than it. */
  async assertAccessible() {
    await this.page.evaluate(readFileSync(AXE, "utf8"));
    const faults = await this.page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
      const { violations } = await window.axe.run();
      const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
      const { scrollWidth, clientWidth } = document.documentElement;
      const overflow = scrollWidth > clientWidth ? ["too wide"] : [];
      return [...serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`), ...overflow];
    });
    assert.deepEqual(faults, []);
  }

  text(selector = "#page") {
    return this.page.locator(selector).innerText();
  }

  async typeName(name, id) {
    await this.page.fill("#student-name", name);
    await this.page.fill("#student-id", id);
    await this.button("Save");
  }

  async giveName(name, id) {
    await this.typeName(name, id);
    await this.page.waitForSelector("#students", { state: "hidden" });
    await this.ready();
  }

  /** Where there is work without a name, the page asks whose it is. */
  async nameWork(name, id, whose = "Yes, it is mine") {
    await this.typeName(name, id);
    await this.button(whose);
  }

  /** `start` presses whatever starts the download. */
  async download(path, start = () => this.press("#download")) {
    const waiting = this.page.waitForEvent("download");
    await start();
    await (await waiting).saveAs(path);
  }
}

// Writing a lesson in the page of `publish --editor`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, PHONE, ROOT, Site, Visitor } from "./site.js";

const AXE = readFileSync(join(import.meta.dirname, "../node_modules/axe-core/axe.min.js"), "utf8");
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>`;
const LESSON = `title: Two heaps
steps:
  - say: Welcome.
  - say: Find the move.
    position: nim 3 5
    ask: move
`;

const site = new Site();
const address = site.publish("--editor", "editor.html");
const read = (name) => readFileSync(join(site.folder, name), "utf8");
after(() => site.close());

class Author extends Visitor {
  static async open(url = address, device = DESKTOP, context = undefined) {
    const page = await (context ?? (await site.browse(device))).newPage();
    await page.goto(url);
    return new Author(page, device).ready();
  }

  async ready() {
    await this.page.waitForSelector("#report[aria-busy=false]", { state: "attached" });
    return this;
  }

  /** The editor has no guard against double clicks to wait for. */
  async press(selector) {
    const target = this.page.locator(selector).first();
    await (this.hasTouch ? target.tap() : target.click());
    await this.ready();
  }

  /** Over a selection, Chromium would make a styled span, and log that the policy refuses it. */
  async replaceText(text) {
    await this.page.focus(".cm-content");
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.insertText(text);
  }

  async compose(text) {
    await this.replaceText(text);
    await this.ready();
  }

  async lesson() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async choose(selector, name, content) {
    const waiting = this.page.waitForEvent("filechooser");
    await this.press(selector);
    await (await waiting).setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  }

  async openFile(name, content) {
    await this.press("#open");
    await this.choose("#open-file", name, content);
    await this.page.waitForSelector("#opening", { state: "hidden" });
    await this.ready();
  }

  /** Returns the name that the browser would give it. */
  async save(selector, name) {
    await this.press("#download");
    const waiting = this.page.waitForEvent("download");
    await this.press(selector);
    await (await waiting).saveAs(join(site.folder, name));
    await this.key("Escape");
    return (await waiting).suggestedFilename();
  }

  /** The student in the preview, once it shows these words. */
  async student(words) {
    const frame = this.page.frame("nimr-preview");
    await frame.getByText(words).first().waitFor({ state: "attached" });
    return new Visitor(frame, this).ready();
  }

  async violations() {
    await this.page.evaluate(AXE);
    return this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ iframes: false });
      const { scrollWidth, clientWidth } = document.documentElement;
      const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
      return scrollWidth > clientWidth ? [...found, "too wide"] : found;
    });
  }
}

/** What `nimr check` finds in a file. */
function faultsOf(name) {
  try {
    site.nimr(`check ${name} --json`);
    return [];
  } catch ({ stdout }) {
    return stdout.trim().split("\n").map(JSON.parse);
  }
}

test("by keyboard: a fault is found and mended, and the step at the cursor is answered", async () => {
  const author = await Author.open();
  const { page } = author;
  await author.replaceText("");
  await page.keyboard.type("title: Two heaps\nsteps:\n- say: Welcome.\n");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("- say: Find the move.\nposition: nim 3 5\nask: move\n");
  await author.student("Find the move.");
  await page.keyboard.type("hnts: Go on.");
  assert.equal(await author.text("#verdict"), "Checking…");
  await author.ready();
  assert.match(await author.text("#faults"), /^Error in line 7: .*hnts.*hints/s);
  assert.match(await author.text("#outdated"), /last version without/);
  assert.deepEqual(await author.violations(), []);

  await author.key("ControlOrMeta+Home");
  await author.student("Welcome.");
  await author.key("Tab");
  await author.key("Enter");
  await page.keyboard.press("Shift+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("hi");
  await page.waitForSelector(".cm-tooltip-autocomplete [aria-selected]:has-text('hints')");
  await author.ready();
  await author.key("Enter");
  await page.keyboard.type("Make them equal.");
  await author.ready();
  assert.equal(await author.lesson(), `${LESSON}    hints: Make them equal.`);
  assert.equal(await author.text("#verdict"), "No errors.");
  assert.equal(await page.isVisible("#outdated"), false);

  const student = await author.student("Find the move.");
  assert.equal(await page.evaluate(() => document.activeElement.id), "text");
  await student.type("hint");
  await author.student("Make them equal.");
  await student.type("take 2 from B");
  await author.student("Correct");
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.match(keys.join(), /^nimr\/editor\/lesson\/\w+$/);
});

test("by touch: a built-in lesson is opened and tried, and every dialog passes axe", async () => {
  const author = await Author.open(address, { ...PHONE, colorScheme: "dark" });
  for (const dialog of ["#help", "#pictures", "#download", "#open"]) {
    await author.press(dialog);
    assert.deepEqual(await author.violations(), []);
    await author.button("Close");
  }
  await author.press("#open");
  await author.press("#starting-points button:has-text('kissing.yaml')");
  assert.equal(await author.text("#name"), "kissing.yaml");
  await author.compose(
    `${LESSON}  - {say: Pick., ask: choice, choices: [{text: A, right: true}, text: B]}`,
  );
  await author.button("Preview");
  await author.press("#earlier");
  await author.student("Find the move.");
  await author.press("#later");
  const student = await author.student("Pick.");
  await student.press(".choice:has-text('A')");
  await author.student("Correct");
  assert.deepEqual(await author.violations(), []);
  await student.goOn();
  await student.press("#onward a");
  await author.student("the preview does not follow");
  await author.press("#again");
  await student.page.waitForSelector(".choice:enabled");
});

test("faults are those of check, at their places, in files of any encoding", async () => {
  const author = await Author.open();
  const czech = "title: Příliš žluťoučký kůň\nsteps:\n  - {say: Úpěl ďábelské ódy, ask: <b>}\n";
  const windows1250 = new TextDecoder("windows-1250").decode(Uint8Array.from(Array(256).keys()));
  const varied = "title: T\nsteps:\n  - vary: a in 1..9\n    position: nim a 7\n";
  for (const [content, marked] of [
    [`\ufeff${czech.replace("ódy", "🎲").replaceAll("\n", "\r\n")}`, "<b>"],
    [Buffer.from(`\ufeff${czech}`, "utf16le"), "<b>"],
    [[...czech].map((letter) => windows1250.indexOf(letter)), "<b>"],
    [`${varied}    claim: {winner: first}\n    ask: move\n`, "first"],
  ]) {
    site.write("faulty.yaml", Buffer.from(content));
    const [fault] = faultsOf("faulty.yaml").filter(({ severity }) => severity === "error");
    await author.openFile("faulty.yaml", content);
    const expected = `Error in line ${fault.line}: ${fault.cause} ${fault.fix}`;
    assert.equal(await author.page.textContent("#faults"), expected.replaceAll("`", ""));
    assert.equal(await author.text(".cm-lintRange-error"), marked);
    assert.equal(/windows-1250/.test(await author.text("#notices")), Array.isArray(content));
  }
  await author.press("#download");
  await author.press("#download-page");
  await author.page.waitForSelector("#downloaded:has-text('cannot be published')");
  await author.key("Escape");
  await author.press("#open");
  await author.choose("#open-file", "lesson.docx", "PK\x03\x04");
  await author.page.waitForSelector("#opening-fault:has-text('not a plain text file')");
});

test("the downloads are the lesson, and the very page that publish writes", async () => {
  const template = readFileSync(join(ROOT, "src/cli/commands/new.yaml"), "utf8");
  const lesson = `${template.replace("Take one", "</title> $& é")}  - say: See ![A](art/a.svg)`;
  site.write("own/02-week.yaml", lesson);
  site.write("own/art/a.svg", SVG);
  const author = await Author.open(site.publish("own/02-week.yaml --editor", "own.html"));
  site.publish("own/02-week.yaml", "expected.html");
  assert.equal(await author.save("#download-lesson", "lesson.yaml"), "02-week.yaml");
  assert.equal(await author.save("#download-page", "got.html"), "02-week.html");
  assert.equal(read("lesson.yaml"), lesson);
  assert.ok(read("got.html") === read("expected.html"));
  assert.doesNotMatch(read("got.html"), /cm-content/);
});

test("pictures are added from the disk, and survive a reload", async () => {
  const author = await Author.open();
  await author.compose("title: T\nsteps:\n  - say: Look at ![A](art/a.svg) and");
  assert.match(await author.text("#faults"), /art\/a.svg.*press Pictures/s);
  await author.press("#pictures");
  await author.choose("#named-pictures button", "any.svg", SVG);
  await author.page.waitForSelector("#verdict:text-is('No errors.')");
  await author.choose("#add-picture", "b (1).svg", SVG);
  await author.page.waitForSelector("#picturing", { state: "hidden" });
  await author.ready();
  await author.reload();
  const { page } = await author.student("Look at");
  assert.equal(await page.locator("img[src^='data:image/svg']").count(), 2);
});

test("a draft survives a reload, another lesson, another tab and a newer version", async () => {
  const context = await site.browse();
  const first = await Author.open(address, DESKTOP, context);
  const stored = readFileSync(join(ROOT, "tests/formats/editor-1/draft.json"), "utf8");
  const newer = JSON.stringify({ format: 2, time: 9e12 });
  await first.page.evaluate(
    (drafts) =>
      drafts.forEach((draft, id) => localStorage.setItem(`nimr/editor/lesson/${id}`, draft)),
    [stored, newer],
  );
  await first.compose(LESSON);
  assert.equal(await first.save("#download-lesson", "named.yaml"), "two-heaps.yaml");
  const second = await Author.open(address, DESKTOP, context);
  assert.equal(await second.lesson(), LESSON);
  await second.compose("title: Second");
  await first.compose("title: First");
  assert.match(await first.text("#notices"), /Another tab/);
  await first.reload();
  await second.reload();
  assert.deepEqual(
    [await first.lesson(), await second.lesson()],
    ["title: First", "title: Second"],
  );

  await first.press("#open");
  await first.press("#starting-points button");
  await first.press("#open");
  assert.match(await first.text("#drafts"), /^First.*Second.*Kept.*newer version/s);
  await first.press("[aria-label='Delete First']");
  await first.button("Delete it");
  assert.match(await first.text("#drafts"), /^Second/);
  await first.press("#drafts button:has-text('Kept')");
  assert.equal(await first.lesson(), JSON.parse(stored).text);
  assert.equal(await first.page.evaluate(() => localStorage["nimr/editor/lesson/1"]), newer);
});

test("a homework is previewed without a name, with each student's numbers", async () => {
  const author = await Author.open();
  const step = "{vary: n in 100..999, say: 'Add 1 to {{n}}.', ask: number, equals: n + 1}";
  await author.compose(`title: Sheet\nhomework: true\nsteps:\n  - ${step}`);
  const student = await author.student("Add 1 to");
  const asked = student.page.getByText(/Add 1 to \d+/);
  const first = await asked.innerText();
  await author.button("New numbers");
  await asked.filter({ hasNotText: first }).waitFor();
  await student.type(String(Number(/\d{3}/.exec(await asked.innerText())) + 1));
  await author.student(/Correct|Right/);
});

test("where storage is blocked, the editor says so and goes on", async () => {
  const context = await site.browse();
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const author = await Author.open(address, DESKTOP, context);
  await author.compose(LESSON);
  assert.match(await author.text("#notices"), /cannot keep your draft/);
  await author.student("Find the move.");
});

test("a long search gives way to the next edit", async () => {
  const author = await Author.open();
  const [worker] = author.page.workers();
  const isEnded = new Promise((resolve) => worker.on("close", resolve));
  const slow = Array.from(Array(40).keys(), (n) => `  - position: kayles ${60 + n} misere\n`);
  await author.replaceText(`title: Slow\nsteps:\n${slow.join("")}`);
  await author.page.waitForTimeout(1000);
  assert.equal(await author.text("#verdict"), "Checking…");
  await author.compose(LESSON);
  assert.equal(await author.text("#verdict"), "No errors.");
  await isEnded;
});

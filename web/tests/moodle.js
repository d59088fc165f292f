// A stand-in for a course site, which behaves as Moodle's SCORM 1.2 run-time does:
//
// - A tab reads its own copy of the attempt, made when the tab was loaded.
// - A commit sends what has changed since the last one, even if that one failed.
// - LMSInitialize drops what is not committed. It fails in an open session, and reopens a closed one.
// - LMSFinish turns `not attempted` into `completed`.
//
// The run-time `scorm-again` checks that SCORM allows each value.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { strFromU8, unzipSync } from "fflate";

import { Visitor } from "./site.js";

const CHECKER = readFileSync(
  join(import.meta.dirname, "../node_modules/scorm-again/dist/scorm12.js"),
);

/** Runs in the site's page. Other sites, with `sendsAll`, save a tab's whole copy each time. */
function runTime(given, address, sendsAll) {
  const checker = new window.Scorm12API({ logLevel: 5 });
  checker.LMSInitialize("");
  let committed = { "cmi.core.lesson_status": "not attempted", ...given };
  let values = { ...committed };
  let isOpen = false;
  let error = "0";
  const answer = (code) => {
    error = code;
    return String(code === "0");
  };
  const store = () => {
    const changes = Object.entries(values).filter(
      ([name, value]) => sendsAll || value !== committed[name],
    );
    committed = { ...values };
    const body = JSON.stringify(Object.fromEntries(changes));
    const request = new XMLHttpRequest();
    try {
      request.open("POST", address, false);
      request.send(body);
    } catch {
      // A page that is closing may not wait for an answer.
      navigator.sendBeacon(address, body);
      return answer("0");
    }
    if (request.responseText === "down") throw new DOMException("down", "NetworkError");
    return answer(request.responseText === "up" ? "0" : "101");
  };
  window.API = {
    LMSInitialize() {
      values = { ...committed };
      const wasOpen = isOpen;
      isOpen = true;
      return answer(wasOpen ? "101" : "0");
    },
    LMSGetValue: (name) => (answer(isOpen ? "0" : "301") === "true" ? (values[name] ?? "") : ""),
    LMSSetValue(name, value) {
      if (!isOpen) return answer("301");
      if (checker.LMSSetValue(name, value) !== "true") console.error(`refused: ${name}=${value}`);
      values[name] = name.includes(".score.") ? Number(value) : value;
      return answer("0");
    },
    LMSCommit: () => (isOpen ? store() : answer("301")),
    LMSFinish() {
      if (!isOpen) return answer("301");
      isOpen = false;
      if (values["cmi.core.lesson_status"] === "not attempted") {
        values["cmi.core.lesson_status"] = "completed";
      }
      return store();
    },
    LMSGetLastError: () => error,
  };
}

export class Moodle {
  /** "up", "refusing" or "down". */
  network = "up";
  attempts = [];
  pages = {};

  constructor(site) {
    this.site = site;
  }

  async start() {
    this.server = createServer(async (request, response) => {
      const body = this.serve(new URL(request.url, this.origin), await text(request));
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(body);
    });
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
    this.site.origin = this.origin;
    return this;
  }

  async close() {
    await this.site.close().finally(() => this.server.close());
  }

  /** Adds the package as an activity, or replaces that activity's. */
  upload(name, activity = "one") {
    const files = unzipSync(readFileSync(join(this.site.folder, name)));
    const [, launched] = strFromU8(files["imsmanifest.xml"]).match(/<resource [^>]*href="(.+?)"/s);
    this.pages[`/${activity}/page`] = strFromU8(files[launched]);
  }

  serve({ pathname, searchParams }, posted) {
    const attempt = this.attempts[searchParams.get("attempt")];
    if (pathname === "/save") {
      if (this.network === "up") Object.assign(attempt.held, JSON.parse(posted));
      return this.network;
    }
    if (pathname !== "/player") return this.pages[pathname] ?? "";
    const given = { ...attempt.held, "cmi.core.lesson_mode": searchParams.get("mode") };
    const settings = JSON.stringify([given, `/save?${searchParams}`, attempt.sendsAll]);
    return `<!doctype html><link rel="icon" href="data:,"><script>${CHECKER}</script>
      <script>(${runTime})(...${settings})</script>
      <iframe src="/${attempt.activity}/page" width="900" height="650"></iframe>`;
  }

  attempt(id, name, { held = {}, activity = "one", sendsAll = false } = {}) {
    const student = { "cmi.core.student_id": id, "cmi.core.student_name": name };
    const address = `${this.origin}/player?attempt=${this.attempts.length}`;
    const attempt = new Attempt(address, { ...student, ...held });
    this.attempts.push(Object.assign(attempt, { activity, sendsAll }));
    return attempt;
  }
}

class Attempt {
  constructor(address, held) {
    this.address = address;
    this.held = held;
  }

  /** The score, if there is one, and the status. */
  mark() {
    const score = this.held["cmi.core.score.raw"];
    return [score === undefined ? null : Number(score), this.held["cmi.core.lesson_status"]];
  }

  /** Waits for a mark that is sent in the background. */
  async reaches(...mark) {
    for (let tries = 0; tries < 600 && !isDeepStrictEqual(this.mark(), mark); tries++) {
      await setTimeout(50);
    }
    assert.deepEqual(this.mark(), mark);
  }

  /** In a new tab of this browser. */
  async open(context, mode = "normal") {
    const tab = await context.newPage();
    await tab.goto(`${this.address}&mode=${mode}`);
    return new Learner(tab).ready();
  }
}

class Learner extends Visitor {
  constructor(tab) {
    super(tab.mainFrame().childFrames()[0]);
    this.tab = tab;
  }

  /** A later visit opens at the list of lessons, and goes on from there. */
  async answer(...lines) {
    if (await this.page.isVisible("#continue")) await this.press("#continue");
    for (const line of lines) {
      await this.type(line);
      await this.goOn();
    }
  }

  async handIn(path) {
    const waiting = this.tab.waitForEvent("download");
    await this.press("#download");
    await (await waiting).saveAs(path);
  }

  async reload() {
    await this.tab.reload();
    this.page = this.tab.mainFrame().childFrames()[0];
    await this.ready();
  }

  async reloadFrame() {
    const address = this.page.url();
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.ready();
  }

  async leave() {
    await this.page.goto("about:blank");
    // The site's server has the last request before it has this one.
    await this.tab.evaluate(() => fetch("/").then(() => {}));
    await this.tab.close();
  }
}

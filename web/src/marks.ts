// Keeping the course site up to date: a mark only rises, and is sent until the site has taken it.

import type { Attempt } from "./attempt";
import { byId, make } from "./dom";
import { ATTEMPT_LEAD, BOOKMARK, EXIT, LOCATION, LONGEST_TEXT, SCORE, STATUS } from "./lms";
import type { Lms, Values } from "./lms";
import type { SiteReport } from "./protocol";
import type { Store } from "./storage";

/** A site may turn `completed` into `passed` or `failed`. */
const DONE = ["completed", "passed"];
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const NOT_TAKEN =
  "The course site has not taken your latest mark. You can go on: the page keeps sending it, " +
  "and this notice goes once the site has it.";

export class Marks {
  /** If set, the site is told nothing more. */
  isReadOnly: boolean;
  /** The site's bookmark, as it was last taken in or sent. */
  knownBookmark = "";
  private score: string;
  private status: string;
  private report: SiteReport | undefined;
  private sent: Values;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly reportKey: string;
  private readonly notice = make("div", { class: "notice" }, NOT_TAKEN);

  /** `store` is shared with the attempt's other tabs. `resend` ends in a call of `send`. */
  constructor(
    private readonly lms: Lms,
    private readonly attempt: Attempt,
    private readonly store: Store,
    private readonly tab: Store,
    private readonly resend: () => void,
  ) {
    const { launch } = lms;
    this.isReadOnly = launch.isReview;
    this.score = launch.score;
    this.status = DONE.includes(launch.status) ? launch.status : "incomplete";
    this.sent = { [SCORE]: this.score, [STATUS]: launch.status, [BOOKMARK]: lms.get(BOOKMARK) };
    this.reportKey = `report/${attempt.key}`;
    // Moodle takes a visit that leaves no status for a completed one, even a preview.
    if (launch.isReview && launch.status === "not attempted") lms.commit({ [STATUS]: "browsed" });
    this.send();
    addEventListener("pagehide", ({ persisted }): void => {
      this.send(true);
      // The browser keeps the page, and Back goes on with the session.
      if (!persisted) lms.finish();
    });
  }

  /** What the site knows from another browser, if that has yet to be taken in. */
  newBookmark(): string {
    const bookmark = this.lms.get(BOOKMARK);
    return bookmark === this.knownBookmark ? "" : bookmark;
  }

  update(report: SiteReport): void {
    if (this.isReadOnly) return;
    this.raise(this.store.getJson(this.reportKey));
    this.raise(report);
    this.report = report;
    const score = this.score === "" ? null : Number(this.score);
    const shared: SiteReport = { ...report, score, is_complete: DONE.includes(this.status) };
    this.store.put(this.reportKey, JSON.stringify(shared));
    this.send();
  }

  /** On leaving, Moodle cannot wait for its server, and calls any commit a success. */
  send(isLeaving = false): void {
    if (this.isReadOnly) return;
    const values = this.values();
    // The site's API outlasts a reload of the frame, and so must the list of what it refused.
    const refused = this.tab.getJson<string[]>(this.reportKey) ?? [];
    const changed = Object.keys(values).filter((name): boolean => values[name] !== this.sent[name]);
    if (refused.length === 0 && changed.length === 0) return;
    if (refused.length > 0) {
      this.lms.open();
      this.lms.commit(nearly(values, refused));
    }
    const isTaken = this.lms.commit(values) && !isLeaving;
    this.sent = { ...this.sent, ...values };
    if (BOOKMARK in values) this.knownBookmark = this.lms.get(BOOKMARK);
    const owed = isTaken ? [] : [...new Set([...refused, ...changed])];
    this.tab.put(this.reportKey, JSON.stringify(owed));
    clearTimeout(this.timer);
    if (isTaken) {
      this.attempt.noteTaken(this.report?.has_work ?? false);
      this.failures = 0;
      this.notice.remove();
    } else {
      this.timer = setTimeout(this.resend, Math.min(++this.failures * RETRY_MS, LONGEST_RETRY_MS));
      if (!this.notice.isConnected) byId("notices").append(this.notice);
    }
  }

  private raise(report: SiteReport | undefined): void {
    if (typeof report?.score === "number") {
      this.score = String(Math.max(report.score, Number(this.score)));
    }
    if (report?.is_complete && !DONE.includes(this.status)) this.status = "completed";
  }

  /** The score comes before the status, on which Open edX passes it to its gradebook. */
  private values(): Values {
    // The latest report of any tab, since one that is closing has no time to work out its own.
    const latest = this.store.getJson<SiteReport>(this.reportKey) ?? this.report;
    this.raise(latest);
    const range = { "cmi.core.score.min": "0", "cmi.core.score.max": "100" };
    const knowsAll = this.report && !this.newBookmark();
    return {
      ...(this.score !== "" && { ...range, [SCORE]: this.score }),
      ...(latest && knowsAll && { [BOOKMARK]: latest.bookmark }),
      [LOCATION]: (ATTEMPT_LEAD + this.attempt.name).slice(0, LONGEST_TEXT),
      [STATUS]: this.status,
      // Otherwise a site may start the next visit from nothing.
      [EXIT]: "suspend",
    };
  }
}

/**
 * Moodle sends only what has changed since its last commit, even if that one failed. So what it has
 * refused is first set to something else, which does no harm if it is the last to arrive.
 */
function nearly(values: Values, refused: string[]): Values {
  const near: Values = {};
  for (const [name, value] of Object.entries(values)) {
    if (!refused.includes(name)) continue;
    if (name === STATUS) near[name] = value === "incomplete" ? "browsed" : "incomplete";
    else if (name === EXIT) near[name] = "";
    else if (name === BOOKMARK || name === LOCATION) near[name] = `${value} `;
    else near[name] = Math.abs(Number(value) - 0.001).toFixed(3);
  }
  return near;
}

// Talking to a learning management system, by SCORM 1.2. No fault of the site's gets past here.

import type { Student } from "./protocol";

/** Sites differ in whether they answer with text, a number or a boolean. */
type Call = (...args: string[]) => string | number | boolean | null | undefined;
type Api = Record<
  `LMS${"Initialize" | "Finish" | "Commit" | "GetValue" | "SetValue" | "GetLastError"}`,
  Call
>;

/** By the names of their elements, in the order in which they are to be set. */
export type Values = Record<string, string>;

export const SCORE = "cmi.core.score.raw";
export const STATUS = "cmi.core.lesson_status";
export const BOOKMARK = "cmi.suspend_data";
export const LOCATION = "cmi.core.lesson_location";
export const EXIT = "cmi.core.exit";
/** In the location, before the name of the attempt. */
export const ATTEMPT_LEAD = "nimr/";
/** The most characters in a name or a location. */
export const LONGEST_TEXT = 255;

/** Open edX sets up its API only after the page has started. */
const API_WAIT_MS = 3000;
const API_POLL_MS = 50;

/** What the site holds when it opens the page. */
export interface Launch {
  student: Student | undefined;
  attempt: string | undefined;
  score: string;
  status: string;
  /** Whether it has no trace of an earlier visit. */
  isBlank: boolean;
  /** Whether the visit is a review or a preview, which does not count. */
  isReview: boolean;
}

export class Lms {
  private readonly started = Date.now();
  readonly launch: Launch;
  private readonly isOpen: boolean;

  private constructor(private readonly api: Api) {
    this.isOpen = this.open();
    this.launch = this.readLaunch();
  }

  static async connect(): Promise<Lms | undefined> {
    const isAlone = window.parent === window && !window.opener;
    for (let waited = 0; waited <= (isAlone ? 0 : API_WAIT_MS); waited += API_POLL_MS) {
      const api = findApi(window) ?? findApi(window.top?.opener as Window | null);
      if (api) {
        const lms = new Lms(api);
        return lms.isOpen ? lms : undefined;
      }
      await new Promise((resolve): unknown => setTimeout(resolve, API_POLL_MS));
    }
    return undefined;
  }

  /** A session that is open already refuses to be opened, but can be read. */
  open(): boolean {
    if (this.call("LMSInitialize", "") === "true") return true;
    this.get(BOOKMARK);
    return this.call("LMSGetLastError") === "0";
  }

  private readLaunch(): Launch {
    const id = this.get("cmi.core.student_id").trim();
    const name = [...(this.get("cmi.core.student_name").trim() || id)].slice(0, LONGEST_TEXT);
    const location = this.get(LOCATION).trim();
    const attempt = location.startsWith(ATTEMPT_LEAD) ? location.slice(ATTEMPT_LEAD.length) : "";
    // Some sites give 0 for no score.
    const score = Number(this.get(SCORE));
    return {
      student: name.length > 0 ? { name: name.join(""), id: id || null } : undefined,
      attempt: attempt || undefined,
      score: score > 0 ? String(score) : "",
      status: this.get(STATUS),
      isBlank: !attempt && !score && !this.get(BOOKMARK),
      isReview: ["review", "browse"].includes(this.get("cmi.core.lesson_mode")),
    };
  }

  get(element: string): string {
    return this.call("LMSGetValue", element);
  }

  /** Whether the site has taken them all. */
  commit(values: Values): boolean {
    const answers = Object.entries(values).map(([element, value]): string =>
      this.call("LMSSetValue", element, value),
    );
    answers.push(this.call("LMSCommit", ""));
    return answers.every((answer): boolean => answer === "true");
  }

  finish(): void {
    const seconds = Math.max(0, Math.round((Date.now() - this.started) / 1000));
    const clock = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    const time = clock.map((part): string => String(Math.floor(part)).padStart(2, "0"));
    this.call("LMSSetValue", "cmi.core.session_time", time.join(":"));
    this.call("LMSFinish", "");
  }

  private call(name: keyof Api, ...args: string[]): string {
    try {
      return String(this.api[name](...args) ?? "");
    } catch {
      return "";
    }
  }
}

/** The API is in a frame around the page. One from another site cannot be looked into. */
function findApi(frame: (Window & { API?: Api }) | null | undefined): Api | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // The search goes on further out.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}

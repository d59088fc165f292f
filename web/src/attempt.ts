// Which of the browser's journals belongs to the attempt that a course site has launched.
//
// Each attempt is stored under a name of its own, which the site keeps. So one that the site knows
// nothing of starts clean, whoever has used the browser before.

import type { Enrolment } from "./desk";
import type { Launch } from "./lms";
import { Store, randomWord } from "./storage";

/** Tabs that are opened together all find the site blank, and must not start an attempt each. */
const OPENED_TOGETHER_MS = 60_000;

/** A student's latest attempt in this browser. */
interface Latest {
  name: string;
  /** Until then, a blank site means this attempt. `null` while the site has not taken its name. */
  joinsUntil: number | null;
}

export class Attempt {
  /** In place of the course's name, in the browser's keys. */
  readonly name: string;
  readonly enrolment: Enrolment;
  /** The student in this activity. One site may have several activities of one course. */
  readonly key: string;
  private readonly course: Store;

  constructor(courseName: string, launch: Launch) {
    const { student, attempt, isBlank, isReview } = launch;
    const slot = `lms-${encodeURIComponent(student?.id ?? student?.name ?? "")}`;
    this.enrolment = { slot, student };
    this.key = `${slot}/${encodeURIComponent(location.pathname)}`;
    this.course = new Store("localStorage", courseName);
    // Without a number, the next student could not be told from this one.
    this.course.isReadOnly = isReview || !student?.id;
    const latest = this.latest();
    if (attempt) {
      this.name = attempt;
    } else if (!isBlank && student) {
      // Release 2 named no attempts, and kept them under the course's name.
      this.name = latest?.name ?? courseName;
    } else if (latest && Date.now() < (latest.joinsUntil ?? Infinity)) {
      this.name = latest.name;
    } else {
      this.name = `attempt-${randomWord()}${randomWord()}`;
    }
    if (latest?.name === this.name) return;
    if (latest?.joinsUntil === null && !isReview) this.takeOver(latest.name);
    this.remember(isBlank ? null : 0);
  }

  /** The site has the attempt's name now, so if it is ever blank again it has started another. */
  noteTaken(hasWork: boolean): void {
    const latest = this.latest();
    if (latest?.name !== this.name) return;
    this.remember(hasWork ? 0 : (latest.joinsUntil ?? Date.now() + OPENED_TOGETHER_MS));
  }

  /** This browser could not reach the site, and meanwhile another has named the attempt. */
  private takeOver(name: string): void {
    const store = new Store("localStorage", this.name);
    const folder = `journal/${this.enrolment.slot}/`;
    for (const [key, lines] of new Store("localStorage", name).under(folder)) {
      store.put(folder + key, lines);
    }
  }

  private latest(): Latest | undefined {
    return this.course.getJson(`attempt/${this.key}`);
  }

  private remember(joinsUntil: number | null): void {
    const latest: Latest = { name: this.name, joinsUntil };
    this.course.put(`attempt/${this.key}`, JSON.stringify(latest));
  }
}

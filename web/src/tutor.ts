// The player's tutor, with its progress bar and its Stop button.

import { byId } from "./dom";
import type { Reply } from "./protocol";
import { type Gives, type Takes, TutorWorker } from "./tutor-worker";
import type { Sources } from "./worker";

/** Work that ends sooner than this shows no bar. */
const BAR_DELAY_MS = 400;

/** The tutor has lost its run, and has to be given the journal again. */
export class Stopped extends Error {}

/** The student has pressed Stop. */
export class Interrupted extends Stopped {}

export class Tutor {
  private readonly worker: TutorWorker;

  /** `keep` sees every reply first, so that an answer is stored before it is shown. */
  constructor(keep: (reply: Reply) => void) {
    this.worker = new TutorWorker({
      sources: (): Sources => ({
        module: byId("tutor").textContent,
        course: byId("course").textContent,
      }),
      failure: (cause): Error =>
        new Stopped(`The tutor has stopped (${cause}). Reload the page, or try another browser.`),
      onReply: keep,
      onWork: (share): void => byId("work").setAttribute("value", String(share)),
    });
    byId("stop").addEventListener("click", (): void =>
      this.worker.stop(new Interrupted("You stopped the search.")),
    );
  }

  async ask<Name extends keyof Takes>(name: Name, details: Takes[Name]): Promise<Gives[Name]> {
    const bar = setTimeout((): void => void (byId("working").hidden = false), BAR_DELAY_MS);
    try {
      return await this.worker.ask(name, details);
    } finally {
      clearTimeout(bar);
      byId("working").hidden = true;
      byId("work").removeAttribute("value");
    }
  }
}

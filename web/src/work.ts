// The one way in which work is recorded: take in the news, ask the tutor, store, and then report.

import type { Desk } from "./desk";
import type { Marks } from "./marks";
import type { Journal } from "./storage";
import { Stopped, Tutor } from "./tutor";
import { type Gives, Refusal, type Takes } from "./tutor-worker";

/** These neither read progress nor add to it. */
const PLAIN_REQUESTS: (keyof Takes)[] = ["hover", "cancel", "relist", "student"];

export class RecordingTutor extends Tutor {
  /** The journal of which the worker has every piece that has been taken in. */
  private loaded: Journal | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly marks: Marks | undefined,
    private readonly warn: (message: string) => void,
  ) {
    super(({ journal, report }): void => {
      if (journal) desk.record(journal);
      if (report) marks?.update(report);
    });
  }

  override async ask<Name extends keyof Takes>(
    name: Name,
    details: Takes[Name],
  ): Promise<Gives[Name]> {
    if (!PLAIN_REQUESTS.includes(name)) await this.catchUp();
    try {
      return await super.ask(name, details);
    } catch (error) {
      if (error instanceof Stopped) this.loaded = undefined;
      throw error;
    }
  }

  /** Moves half-written answers into the journal, so that a homework and its hand-in have them. */
  async recordDrafts(): Promise<void> {
    for (const [key, text] of this.desk.drafts()) {
      await this.ask("draft", { key, text });
      if (this.desk.draft(key) === text) this.desk.keepDraft(key, "");
    }
  }

  /** Takes in what other tabs have stored, and what the course site has from other browsers. */
  async catchUp(): Promise<void> {
    const { journal } = this.desk;
    const bookmark = this.marks?.newBookmark() ?? "";
    if (!journal.takeIn() && !bookmark && journal === this.loaded) return;
    this.loaded = undefined;
    try {
      await super.ask("load", { journal: journal.text(), bookmark });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A newer version wrote it, so it stays untouched.
      this.warn(error.message);
      journal.setAside();
      if (this.marks) this.marks.isReadOnly = true;
      await super.ask("load", { journal: "", bookmark: "" });
    }
    if (this.marks && bookmark) this.marks.knownBookmark = bookmark;
    this.marks?.update((await super.ask("home", {})).report);
    this.loaded = journal;
  }
}

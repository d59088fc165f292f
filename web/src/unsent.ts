// An answer that is typed or picked and not yet sent. It outlasts a reload, and a visit to a menu.

import type { Pointing } from "./protocol";
import type { Stage } from "./stage";
import type { Store } from "./storage";
import type { Tutor } from "./tutor";

interface Unsent {
  question: string;
  line: string;
  entries: Pointing["entries"];
}

/** It is the tab's own, and never work: only the journal decides a mark. */
export class UnsentAnswer {
  /** Whose work is on the stage. A switch of student comes before the change of address. */
  private slot: string | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly tutor: Tutor,
    private readonly tab: Store,
  ) {
    const keep = (): void => this.keep();
    addEventListener("pagehide", keep);
    addEventListener("hashchange", keep);
    // A phone may drop a tab that is out of sight, with no further event.
    document.addEventListener("visibilitychange", keep);
  }

  /** Call it once a run is on the stage. */
  async restore(): Promise<void> {
    const { stage } = this;
    this.slot = stage.desk.slot;
    const unsent = this.tab.getJson<Unsent>(`unsent/${this.slot}`);
    if (!unsent || unsent.question !== stage.shown?.question_key) return;
    if (unsent.entries.length > 0) {
      stage.point(await this.tutor.ask("relist", { entries: unsent.entries }));
    }
    if (unsent.line === "") return;
    stage.box().value = unsent.line;
    // Listed positions show what is picked by themselves.
    if (stage.shown.members) stage.dock.refresh();
    else stage.dock.openBox();
  }

  private keep(): void {
    const { shown } = this.stage;
    if (!shown) return;
    const unsent: Unsent = {
      question: shown.question_key ?? "",
      // A sentence has a draft of its own.
      line: shown.sentence_key ? "" : this.stage.box().value,
      entries: shown.pointing.entries,
    };
    this.tab.put(`unsent/${this.slot}`, JSON.stringify(unsent));
  }
}

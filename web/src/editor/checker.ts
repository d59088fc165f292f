// Checking the lesson as it changes. Only a result for the present text gets out.

import type { Checked, Manuscript } from "../protocol";
import { messageOf, newTutor } from "./tutor";

const PAUSE_MS = 350;

export class Checker {
  private readonly tutor = newTutor();
  /** Counts the changes. */
  private edition = 0;
  private timer: number | undefined;
  private isBusy = false;

  constructor(
    private readonly manuscript: () => Promise<Manuscript>,
    private readonly onResult: (checked: Checked) => void,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** Checks again once the typing pauses. */
  followChange(): void {
    const edition = ++this.edition;
    clearTimeout(this.timer);
    this.timer = window.setTimeout((): void => void this.check(edition), PAUSE_MS);
  }

  private async check(edition: number): Promise<void> {
    const manuscript = await this.manuscript();
    if (edition !== this.edition) return;
    if (this.isBusy) this.tutor.stop();
    this.isBusy = true;
    try {
      const checked = await this.tutor.ask("check", manuscript);
      this.isBusy = false;
      if (edition === this.edition) this.onResult(checked);
    } catch (error) {
      if (edition === this.edition) this.onFailure(messageOf(error));
    }
  }
}

// The student's screen: the player in a frame, which has no origin and so reaches no storage.

import type { ChangeDesc } from "@codemirror/state";

import { byId } from "../dom";
import type { Checked, PreviewRequest } from "../protocol";
import { kit } from "./kit";
import type { LessonText } from "./text";

const LAST_GOOD = "The lesson has an error, so this is its last version without one.";
const NONE_GOOD = "There is a preview as soon as the lesson has no errors.";

export class Preview {
  private readonly frame = byId<HTMLIFrameElement>("screen");
  /** The last course without an error, and the step of it that is shown. */
  private shown: PreviewRequest | undefined;
  /** Where its steps now start in the text. */
  private starts: number[] = [];
  private seed = 0;

  constructor(private readonly text: LessonText) {
    // The player's one message says that it listens.
    addEventListener("message", ({ source }): void => {
      if (source === this.frame.contentWindow) this.send();
    });
    this.frame.srcdoc = kit.player
      .replaceAll("{{title}}", "Preview")
      .replace("{{course}}", (): string => kit.blank_course);
    byId("earlier").onclick = (): void => this.moveBy(-1);
    byId("later").onclick = (): void => this.moveBy(1);
    byId("again").onclick = (): void => this.send();
    byId("other-student").onclick = (): void => {
      this.seed += 1;
      this.followCursor();
    };
  }

  /** Another lesson has been opened. */
  clear(): void {
    this.shown = undefined;
    this.starts = [];
    byId("outdated").hidden = true;
    this.drawBar();
  }

  followEdit(changes: ChangeDesc): void {
    this.starts = this.starts.map((start): number => changes.mapPos(start, 1));
  }

  followCheck({ course, steps, is_varied }: Checked): void {
    if (course === null) return this.markOutdated();
    byId("outdated").hidden = true;
    byId("other-student").hidden = !is_varied;
    this.starts = steps;
    this.show(course);
  }

  markOutdated(): void {
    byId("outdated").hidden = false;
    byId("outdated").textContent = this.shown ? LAST_GOOD : NONE_GOOD;
  }

  followCursor(): void {
    if (this.shown) this.show(this.shown.course);
  }

  /** An answer that is under way stays, unless the lesson or the step is another. */
  private show(course: string): void {
    const cursor = this.text.cursor();
    const reached = this.starts.findLastIndex((start): boolean => start <= cursor);
    const step = Math.max(reached, 0);
    const { shown, seed } = this;
    if (shown?.step === step && shown.seed === seed && shown.course === course) return;
    this.shown = { course, step, seed };
    this.drawBar();
    this.send();
  }

  private send(): void {
    if (this.shown) this.frame.contentWindow?.postMessage(this.shown, "*");
  }

  private moveBy(steps: number): void {
    const start = this.starts[(this.shown?.step ?? 0) + steps];
    if (start !== undefined) this.text.moveTo(start);
  }

  private drawBar(): void {
    const step = this.shown?.step;
    const isEmpty = step === undefined;
    byId("step").textContent = isEmpty ? "Preview" : `From step ${step + 1}`;
    byId<HTMLButtonElement>("earlier").disabled = isEmpty || step === 0;
    byId<HTMLButtonElement>("later").disabled = isEmpty || step === this.starts.length - 1;
    byId<HTMLButtonElement>("again").disabled = isEmpty;
    this.frame.style.visibility = isEmpty ? "hidden" : "";
  }
}

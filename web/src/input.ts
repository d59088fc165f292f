// Passing a student's answers on to the tutor, and showing what comes back.

import { nearest, spotNamed, spotsOf } from "./board";
import { byId } from "./dom";
import type { Shown } from "./protocol";
import { Review } from "./review";
import type { Stage } from "./stage";
import type { RecordingTutor } from "./work";

/** The tutor refuses a longer line. */
const MOST_BYTES = 64 * 1024;

/** Runs tasks one after another, and shows their errors. */
export type Queue = (task: () => Promise<void>) => void;

export class Input {
  private readonly review = new Review();
  /** Counts the screens, so that what was meant for one never answers the next. */
  screen = 0;
  /** The spot whose move a finger has asked to see. */
  private previewed: string | undefined;

  constructor(
    readonly stage: Stage,
    private readonly tutor: RecordingTutor,
    private readonly queue: Queue,
    private readonly onShown: (shown: Shown) => Promise<void>,
  ) {
    byId("answer").addEventListener("submit", (event): void => {
      event.preventDefault();
      this.submit();
    });
    byId("answer").addEventListener("input", (): void => {
      const key = stage.shown?.sentence_key;
      if (key) stage.desk.keepDraft(key, stage.box().value);
      stage.dock.refresh();
    });
  }

  /** After a move by keyboard, the focus stays on the board, if possible at `keyedTarget`. */
  async show(shown: Shown, keyedTarget?: string): Promise<void> {
    this.screen += 1;
    this.previewed = undefined;
    const wasTyping = document.activeElement === this.stage.box();
    this.stage.draw(shown);
    this.review.update(shown);
    if (shown.is_over || this.review.holdsFocus()) return this.onShown(shown);
    const spots = keyedTarget === undefined ? [] : spotsOf(byId("page"));
    const spot = spots.find((other): boolean => other.dataset.spot === keyedTarget) ?? spots[0];
    // On a touch screen, the text box would bring up a keyboard that hides the words.
    const wantsBox = this.stage.dock.hasBox() && (wasTyping || !hasCoarsePointer());
    const other = byId(shown.controls.proceed ? "send" : "title");
    (spot ?? (wantsBox ? this.stage.box() : other)).focus({ preventScroll: true });
    await this.onShown(shown);
  }

  /** Runs once the tutor has answered all that it has been asked. */
  afterwards(task: () => void): void {
    this.queue((): Promise<void> => Promise.resolve(task()));
  }

  private onThisScreen(task: () => Promise<void>): void {
    const screen = this.screen;
    this.queue(async (): Promise<void> => (screen === this.screen ? task() : undefined));
  }

  send(line: string): void {
    this.onThisScreen(async (): Promise<void> => {
      await this.tutor.recordDrafts();
      await this.show(await this.tutor.ask("send", { line }));
    });
  }

  /** An answer by button takes the place of whatever has been typed. */
  answer(line: string): void {
    this.stage.box().value = "";
    this.stage.dock.closeBox();
    this.send(line);
  }

  /** Sends what is typed or, with nothing typed, what is pointed at. At a pause, it goes on. */
  submit(): void {
    const [box, shown] = [this.stage.box(), this.stage.shown];
    const line = box.value;
    const isTooLong = shown?.sentence_key && new Blob([line]).size > MOST_BYTES;
    if (isTooLong) return this.send(line);
    box.value = "";
    if (line.trim()) {
      this.queue(async (): Promise<void> => {
        const next = await this.tutor.ask("send", { line });
        if (shown?.sentence_key) this.stage.desk.keepDraft(shown.sentence_key, "");
        await this.show(next);
      });
    } else if (this.previewed) {
      this.pick(this.previewed);
    } else if (shown?.pointing.listed || shown?.controls.proceed) {
      this.send(shown.pointing.listed);
    }
  }

  /** Puts the number of a listed position into the answer, or takes it out. */
  toggle(number: string): void {
    if (this.stage.shown?.members === "one") return this.answer(number);
    const numbers = new Set(this.stage.box().value.match(/\d+/g));
    if (!numbers.delete(number)) numbers.add(number);
    this.stage.box().value = [...numbers].sort((a, b): number => +a - +b).join(" ");
    this.stage.dock.refresh();
  }

  /** `keyed` is the spot that had the focus, if the keyboard has picked it. */
  pick(target: string, keyed?: Element): void {
    this.onThisScreen((): Promise<void> => this.pickNow(target, keyed));
  }

  private async pickNow(target: string, keyed?: Element): Promise<void> {
    const { stage } = this;
    const before = stage.shown?.pointing;
    const mark = stage.mark(target);
    this.forgetPreview();
    const picked = await this.tutor.ask("pick", { target });
    if ("shown" in picked) {
      stage.box().value = "";
      stage.dock.closeBox();
      return this.show(picked.shown, keyed && target);
    }
    const { pointing, start } = picked;
    const isTaken = pointing.marks.some((mark): boolean => mark.target === target);
    const remark = before?.is_midway ? "It cannot go there." : "No move starts there.";
    stage.point(pointing, mark || isTaken ? undefined : `${remark} Pick a lit place.`);
    stage.picture.zoomOut();
    if (start !== null) {
      stage.box().value = start;
      stage.dock.openBox();
    } else if (keyed) {
      nearest(keyed, spotsOf(byId("page")))?.focus();
    }
  }

  /** Ends a drag, which can only go on with a move. A piece that is carried has begun one. */
  drop(from: string, target: string, isCarried: boolean): void {
    this.onThisScreen(async (): Promise<void> => {
      const pointing = this.stage.shown?.pointing;
      const mark = this.stage.mark(target);
      // A piece that was picked before this drag is not the one that it moves.
      if (!pointing || (pointing.is_midway && !this.stage.mark(from))) return;
      if (mark?.label && (pointing.is_midway || (isCarried && mark.is_move))) {
        await this.pickNow(target);
      } else if (pointing.is_midway || isCarried) {
        this.stage.point(pointing, "It cannot go there.");
      }
    });
  }

  /** A finger cannot hover, and may miss. So where one tap would be a whole answer, it takes two. */
  tap(target: string): void {
    const pointing = this.stage.shown?.pointing;
    const mark = this.stage.mark(target);
    const isWholeAnswer = mark?.is_move && !pointing?.is_midway && !pointing?.is_list;
    // An edit is no answer, and can be undone.
    const isEdit = this.stage.shown?.switchboard?.is_setting_up;
    if (!isWholeAnswer || isEdit || this.previewed === target) return this.pick(target);
    this.preview(target);
    const spot = spotNamed(target);
    if (spot && hasCoarsePointer()) this.stage.picture.zoomIn(spot);
  }

  preview(target: string): void {
    this.previewed = target;
    this.stage.dock.hasPreview = true;
    this.hover(target, `Tap it again, or press Send, to play ${this.stage.mark(target)?.label}`);
  }

  private forgetPreview(): void {
    this.previewed = undefined;
    this.stage.dock.hasPreview = false;
  }

  hover(target: string | null, remark?: string): void {
    if (!document.querySelector("svg[role=group]")) return;
    this.onThisScreen(async (): Promise<void> => {
      this.stage.point(await this.tutor.ask("hover", { target }), remark);
    });
  }

  cancel(keyed?: Element): void {
    this.forgetPreview();
    this.stage.picture.zoomOut();
    this.onThisScreen(async (): Promise<void> => {
      this.stage.point(await this.tutor.ask("cancel", {}));
      if (keyed) nearest(keyed, spotsOf(byId("page")))?.focus();
    });
  }
}

function hasCoarsePointer(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

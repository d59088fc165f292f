// The dialog that opens a file, a draft or a starting point.

import { button, byId, clearNotices, make, notify } from "../dom";
import type { Manuscript, OpenedLesson } from "../protocol";
import { type Draft, type Drafts, titleOf } from "./drafts";
import { chooseFile } from "./files";
import { kit } from "./kit";
import { askOnce, messageOf } from "./tutor";

const UNREADABLE = "A draft from a newer version of this editor. Open it there.";

export class OpenDialog {
  private readonly dialog = byId<HTMLDialogElement>("opening");

  /** `onSwitch` shows the draft that has become the current one. */
  constructor(
    private readonly drafts: Drafts,
    private readonly onSwitch: () => void,
  ) {
    byId("open").onclick = (): void => {
      byId("opening-fault").textContent = "";
      this.listDrafts();
      this.dialog.showModal();
    };
    byId("open-file").onclick = (): void =>
      chooseFile("", (name, bytes): void => void this.openFile(name, bytes));
    const { own } = kit;
    const rows = kit.starting_points.map(({ title, lesson }): Node => {
      return this.startingRow(title, lesson, (): void => drafts.start(lesson, false));
    });
    if (own) {
      const title = "The lesson that came with this editor";
      rows.unshift(this.startingRow(title, own.lesson, (): void => this.startOwn(own)));
    }
    byId("starting-points").replaceChildren(...rows);
  }

  /** What the page starts with. */
  openFirst(): void {
    const [template] = kit.starting_points;
    if (this.drafts.resumeLast()) {
      const { isWork, origin, name } = this.drafts.current;
      if (kit.own && isWork && origin === kit.origin) {
        notify(`This is your draft of ${name}. The file as it was is under Open.`);
      }
    } else if (kit.own) {
      this.startOwn(kit.own);
    } else if (template) {
      this.drafts.start(template.lesson, false);
    }
    this.onSwitch();
  }

  private startOwn(own: OpenedLesson): void {
    this.drafts.start(own.lesson, false, kit.origin);
    warnOfGuess(own);
  }

  private async openFile(name: string, bytes: string): Promise<void> {
    try {
      const opened = await askOnce("decode", { name, bytes });
      this.switchBy((): void => {
        this.drafts.start(opened.lesson, true);
        warnOfGuess(opened);
      });
    } catch (error) {
      byId("opening-fault").textContent = `Cannot open ${name}: ${messageOf(error)}`;
    }
  }

  private switchBy(change: () => void): void {
    this.dialog.close();
    clearNotices();
    change();
    this.onSwitch();
  }

  private startingRow(title: string, { name }: Manuscript, start: () => void): Node {
    const choice = button(title, {});
    choice.append(make("small", {}, name));
    choice.onclick = (): void => this.switchBy(start);
    return make("li", {}, choice);
  }

  private listDrafts(): void {
    const listed = this.drafts.all().filter(([, draft]): boolean => draft?.isWork ?? true);
    const rows = listed.map(([id, draft]): Node => {
      return draft ? this.draftRow(id, draft) : make("li", {}, UNREADABLE);
    });
    byId("drafts").replaceChildren(...(rows.length > 0 ? rows : [make("li", {}, "None yet.")]));
  }

  private draftRow(id: string, draft: Draft): Node {
    const { name, time } = draft;
    const isOpen = id === this.drafts.id;
    const title = titleOf(draft) ?? name;
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const choice = button(title, {});
    choice.append(make("small", {}, `${name}, ${isOpen ? "open now" : when}`));
    choice.onclick = (): void => this.switchBy((): void => void this.drafts.resume(id));
    if (isOpen) return make("li", {}, choice);
    const remove = button("Delete", { "aria-label": `Delete ${title}` });
    remove.onclick = (): void => this.confirmDeletion(id, `“${title}”`);
    return make("li", {}, choice, remove);
  }

  private confirmDeletion(id: string, title: string): void {
    byId("deleted-name").textContent = title;
    byId("delete").onclick = (): void => {
      this.drafts.delete(id);
      this.listDrafts();
    };
    byId<HTMLDialogElement>("deleting").showModal();
  }
}

function warnOfGuess({ lesson, warning }: OpenedLesson): void {
  const advice = "That is a guess, so look over its letters. Downloads are in UTF-8.";
  if (warning) notify(`${lesson.name}: ${warning}. ${advice}`);
}

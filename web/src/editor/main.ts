// Starts the editor, and passes each change of the lesson on to all that follows it.

import type { ViewUpdate } from "@codemirror/view";

import { byId, dataAt } from "../dom";
import type { Checked, Manuscript } from "../protocol";
import { Checker } from "./checker";
import { offerDownloads } from "./downloads";
import { Drafts } from "./drafts";
import { Faults } from "./faults";
import { offerHelp } from "./help";
import { kit } from "./kit";
import { OpenDialog } from "./opening";
import { PictureDialog } from "./pictures";
import { Preview } from "./preview";
import { LessonText } from "./text";

const drafts = new Drafts(kit.origin);
const text = new LessonText(followUpdate);
const faults = new Faults(text);
const preview = new Preview(text);
const pictures = new PictureDialog(drafts, text, checkAgain);
const checker = new Checker(
  (): Promise<Manuscript> => drafts.manuscript(),
  showResult,
  showFailure,
);

function followUpdate({ docChanged, selectionSet, changes, state }: ViewUpdate): void {
  if (docChanged) {
    drafts.change({ text: state.doc.toString() });
    faults.followEdit(changes);
    preview.followEdit(changes);
    checkAgain();
  } else if (selectionSet) {
    preview.followCursor();
  }
}

function checkAgain(): void {
  byId("name").textContent = drafts.current.name;
  document.title = `${drafts.current.name}: nimr's editor`;
  faults.outdate();
  checker.followChange();
}

function showResult(checked: Checked): void {
  faults.show(checked.faults);
  preview.followCheck(checked);
  pictures.list(checked.pictures);
}

function showFailure(message: string): void {
  faults.showFailure(message);
  preview.markOutdated();
}

function showDraft(): void {
  faults.clear();
  preview.clear();
  pictures.list([]);
  text.load(drafts.current.text);
  checkAgain();
  showPane("writing");
}

/** A narrow window has room for one. */
function showPane(pane: string): void {
  byId("main").dataset.pane = pane;
  for (const tab of byId("panes").querySelectorAll("button")) {
    tab.ariaPressed = String(tab.dataset.show === pane);
  }
}

addEventListener("click", (event): void => {
  const pane = dataAt(event, "show");
  if (pane) showPane(pane);
  if (dataAt(event, "close") !== null) (event.target as Element).closest("dialog")?.close();
});
addEventListener("keydown", (event): void => {
  // The browser would save the editor, and not the lesson.
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) byId("download").click();
});
addEventListener("beforeunload", (event): void => {
  if (drafts.isUnsaved && drafts.all().some(([, draft]): boolean => draft?.isWork ?? false)) {
    event.preventDefault();
  }
});
offerHelp();
offerDownloads(drafts, checkAgain);
new OpenDialog(drafts, showDraft).openFirst();

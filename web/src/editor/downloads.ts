// The dialog that downloads the lesson, and its page for students.

import { byId, downloadText } from "../dom";
import { type Draft, type Drafts, titleOf } from "./drafts";
import { kit } from "./kit";
import { askOnce, messageOf } from "./tutor";

const ENDING = /\.ya?ml$/i;
const BAD_NAME = 'Give the file a name without any of \\ / : * ? " < > |, such as week1.yaml.';

export function offerDownloads(drafts: Drafts, onRename: () => void): void {
  const nameBox = byId<HTMLInputElement>("file-name");

  /** A browser would change some names, and with them the lesson's id. */
  function takeName(): boolean {
    const typed = nameBox.value.trim().replace(/\.txt$/i, "");
    if (!/^[^.\\/:*?"<>|\p{C}][^\\/:*?"<>|\p{C}]*$/u.test(typed)) {
      tell(BAD_NAME, "error");
      return false;
    }
    const name = ENDING.test(typed) ? typed : `${typed}.yaml`;
    nameBox.value = name;
    if (name !== drafts.current.name) {
      drafts.change({ name });
      onRename();
    }
    return true;
  }

  nameBox.onchange = takeName;
  byId("download").onclick = (): void => {
    nameBox.value = suggestedName(drafts.current);
    tell("");
    byId<HTMLDialogElement>("downloading").showModal();
  };
  byId("download-lesson").onclick = (): void => {
    if (takeName()) deliver(drafts.current.name, drafts.current.text, "application/yaml");
  };
  byId("download-page").onclick = (): void => {
    if (takeName() && byId("downloaded").ariaBusy !== "true") void publish(drafts);
  };
}

/** Results are kept under the name, so new lessons should not all have the same one. */
function suggestedName(draft: Draft): string {
  const words = titleOf(draft)?.match(/[\p{L}\p{M}\p{N}]+/gu);
  return draft.name === "untitled.yaml" && words
    ? `${words.join("-").toLowerCase()}.yaml`
    : draft.name;
}

/** It is checked again, so what is published never rests on an earlier result. */
async function publish(drafts: Drafts): Promise<void> {
  tell("Checking the lesson…");
  byId("downloaded").ariaBusy = "true";
  try {
    const lesson = await drafts.manuscript();
    const page = await askOnce("publish", { lesson, player: kit.player });
    deliver(lesson.name.replace(ENDING, ".html"), page, "text/html");
  } catch (error) {
    tell(messageOf(error), "error");
  }
  byId("downloaded").ariaBusy = "false";
}

function deliver(name: string, text: string, type: string): void {
  downloadText(name, text, type);
  tell(`Look for ${name} among your downloads.`, "good");
}

function tell(message: string, ink = ""): void {
  byId("downloaded").textContent = message;
  byId("downloaded").className = ink;
  byId("downloaded").scrollIntoView({ block: "nearest" });
}

// The two ways in which a student gets their hand-in.

import { button, byId, downloadText, make } from "./dom";
import type { HandInFile } from "./protocol";
import { address } from "./routes";

const GIVE_IT = "This page sends nothing: give that file to your instructor.";
const UPLOAD_IT =
  "The course site has your points, but cannot show your instructor your answers. " +
  "Upload that file where they ask for it.";

/** Ends a homework: starts the download, and says what to do with the file. */
export function offerHandIn(file: HandInFile, isInLms: boolean, lesson: string): void {
  const again = button("Download again", { class: "primary" });
  const copy = button("Copy hand-in", {});
  again.onclick = (): void => download(file);
  copy.onclick = (): void => showForCopying(file);
  const back = button("Back to the questions", { "data-lesson": lesson });
  const lessons = make("a", { href: address("lessons"), class: "button" }, "All lessons");
  const named = make("p", {}, "Your hand-in is the download ", make("b", {}, file.name), ". ");
  named.append(isInLms ? UPLOAD_IT : GIVE_IT);
  const blocked = make("p", {}, "If no file has arrived, press Copy hand-in.");
  byId("page").querySelector(".summary")?.prepend(named, blocked);
  byId("onward").replaceChildren(again, copy, back, lessons);
  again.focus({ preventScroll: true });
  download(file);
}

export function download({ name, text }: HandInFile): void {
  downloadText(name, text, "application/json");
}

/** A course site's frame may forbid downloads, and a page is not told when it does. */
export function showForCopying({ name, text }: HandInFile): void {
  const dialog = byId<HTMLDialogElement>("copying");
  const box = byId<HTMLTextAreaElement>("copy-text");
  byId("copy-name").textContent = name;
  byId("copy-outcome").textContent = "";
  box.value = text;
  byId("copy-all").onclick = (): void => {
    box.select();
    // Unlike `navigator.clipboard`, this needs no permission from the frame's owner.
    const isCopied = document.execCommand("copy");
    byId("copy-outcome").textContent = isCopied ? "Copied." : "It is selected. Copy it by hand.";
  };
  byId("copy-close").onclick = (): void => dialog.close();
  dialog.showModal();
  byId("copy-all").focus();
}

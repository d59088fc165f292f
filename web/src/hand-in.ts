// The two ways in which a student gets their hand-in.

import { byId, make } from "./dom";
import type { HandInFile } from "./protocol";

export function download({ name, text }: HandInFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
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

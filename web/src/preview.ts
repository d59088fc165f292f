// The player in the editor's frame. It shows the step that it is sent, and has no addresses.

import { clearNotices, notify } from "./dom";
import type { PreviewRequest } from "./protocol";

const LEADS_AWAY = "This takes a student out of the lesson, where the preview does not follow.";

export const IS_PREVIEW = location.protocol === "about:" && window.name === "nimr-preview";

export function followEditor(
  queue: (task: () => Promise<void>) => void,
  show: (request: PreviewRequest) => Promise<void>,
): void {
  let latest: PreviewRequest | undefined;
  addEventListener("message", ({ source, data }: MessageEvent<PreviewRequest>): void => {
    if (source !== parent) return;
    latest = data;
    queue(async (): Promise<void> => {
      if (data !== latest) return;
      clearNotices();
      // Or else the new screen would take the focus from the text that is being typed.
      document.body.inert = true;
      await show(data).finally((): void => void (document.body.inert = false));
    });
  });
  addEventListener("click", (event): void => {
    // Such a link would load the editor into its own frame.
    if (!(event.target as Element).closest("a[href^='#']")) return;
    event.preventDefault();
    stay();
  });
  addEventListener("hashchange", stay);
  document.querySelector("header")?.setAttribute("hidden", "");
  parent.postMessage("listening", "*");
}

function stay(): void {
  history.replaceState(null, "", "about:srcdoc");
  clearNotices();
  notify(LEADS_AWAY);
}

// The words scroll beside the board, or under it. What is new should be in view.

import { byId } from "./dom";

const LEAST_CODE_SCALE = 0.7;
/** The sections that answer the student. */
const REPLIES = ".good, .bad, .warning, .hint, .summary";
/** A question that takes more than this share of the words' height scrolls with them. */
const PINNED_SHARE = 0.42;

export function fitAcross(section: HTMLElement): void {
  for (const code of section.querySelectorAll("pre")) {
    const scale = Math.max(LEAST_CODE_SCALE, code.clientWidth / (code.scrollWidth + 16));
    if (code.scrollWidth > code.clientWidth) code.style.fontSize = `${0.92 * scale}em`;
  }
  // What still scrolls has to be reachable by keyboard.
  for (const box of section.querySelectorAll<HTMLElement>(".aid, pre, .text-table, math")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

/** A new screen is read from its start. Otherwise, the end comes into view if the news stays there. */
export function scrollToNew(added: HTMLElement[], isFresh: boolean): void {
  const words = byId("words");
  const news = added.filter((section): boolean => words.contains(section));
  if (isFresh) {
    scrollTo(0, 0);
    words.scrollTo(0, 0);
  } else if (news.length > 0) {
    const reply = news.find((section): boolean => section.matches(REPLIES));
    byId("page-end").scrollIntoView({ block: "nearest" });
    (reply ?? news[0])?.scrollIntoView({ block: "nearest" });
  }
  lookForMore();
}

/** Shows a button while more words lie under the dock, and keeps a short question in view. */
function lookForMore(): void {
  const words = byId("words");
  const hidden = words.scrollHeight - words.scrollTop - words.clientHeight;
  byId("more-below").hidden = hidden < 16;
  const last = byId("sections").querySelector<HTMLElement>(":scope > .task:last-child");
  const isShort = last !== null && last.offsetHeight <= PINNED_SHARE * words.clientHeight;
  const pinned = isShort && !last.querySelector(".choice") ? last : undefined;
  for (const task of words.querySelectorAll(".task")) {
    task.classList.toggle("pinned", task === pinned);
  }
  byId("dock").style.setProperty("--pinned", `${pinned?.offsetHeight ?? 0}px`);
}

export function watchForMore(): void {
  const words = byId("words");
  words.addEventListener("scroll", lookForMore);
  new ResizeObserver(lookForMore).observe(words);
  byId("more-below").addEventListener("click", (): void => {
    words.scrollBy(0, words.clientHeight * 0.6);
  });
}

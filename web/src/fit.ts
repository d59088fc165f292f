// Making the most of a small window: what is to be read or pressed should be in view.

import { byId } from "./dom";

/** The least side of a field, in pixels. Below it, a figure scrolls instead of shrinking. */
const LEAST_FIELD = { across: 17, down: 25, withMatches: 34 };
const LEAST_CODE_SCALE = 0.7;
/** The sections that answer the student. */
const REPLIES = ".good, .bad, .warning, .hint, .summary";

/** The style sheet keeps what is scrolled to clear of the dock. */
export function measureDock(): void {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
}

export function fitAcross(section: HTMLElement): void {
  for (const svg of section.querySelectorAll<SVGSVGElement>(".picture svg")) {
    svg.style.minWidth = `${svg.viewBox.baseVal.width * LEAST_FIELD.across}px`;
  }
  for (const code of section.querySelectorAll("pre")) {
    const scale = Math.max(LEAST_CODE_SCALE, code.clientWidth / (code.scrollWidth + 16));
    if (code.scrollWidth > code.clientWidth) code.style.fontSize = `${0.92 * scale}em`;
  }
  // What still scrolls has to be reachable by keyboard.
  for (const box of section.querySelectorAll<HTMLElement>(
    ".picture, .aid, pre, .text-table, math",
  )) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

/** Shrinks the first board by as much as the page is too tall for the window. */
export function fitDown(): void {
  const page = byId("page");
  const svg = page.querySelector<SVGSVGElement>(".picture svg");
  if (!svg) return;
  svg.style.removeProperty("width");
  const isBeside = getComputedStyle(page).display === "grid";
  const top = page.getBoundingClientRect().top;
  const needed = isBeside ? outerHeight(svg.closest("figure") ?? svg) : contentHeight(page);
  // On a phone, the heading is scrolled away before the board gets small.
  const above = isBeside && innerHeight > 500 ? top + scrollY : 0;
  const excess = needed + 12 - (innerHeight - byId("dock").offsetHeight - above);
  const { width, height } = svg.getBoundingClientRect();
  const least = svg.querySelector(".match") ? LEAST_FIELD.withMatches : LEAST_FIELD.down;
  const wanted = Math.max(height - excess, svg.viewBox.baseVal.height * least);
  if (wanted < height) svg.style.width = `${(width * wanted) / height}px`;
}

/** The page itself stretches to fill the window. */
function contentHeight(page: HTMLElement): number {
  return [...page.children].reduce((sum, it): number => sum + outerHeight(it), 0);
}

function outerHeight(element: Element): number {
  const { marginTop, marginBottom } = getComputedStyle(element);
  return element.getBoundingClientRect().height + parseFloat(marginTop) + parseFloat(marginBottom);
}

/** Brings the end of what is new into view, as long as its start stays there. */
export function scrollToNew(added: HTMLElement[], isFresh: boolean): void {
  const reply = added.find((section): boolean => section.matches(REPLIES));
  // Otherwise, a new board has only taken the place of an old one.
  const news = added.filter((section): boolean => isFresh || !section.matches(".board"));
  const top = (section: Element): number => section.getBoundingClientRect().top;
  const byPlace = news.sort((a, b): number => top(a) - top(b));
  if (isFresh) scrollTo(0, 0);
  for (const section of [byId("page-end"), reply ?? byPlace[0]]) {
    section?.scrollIntoView({ block: "nearest" });
  }
  for (const picture of document.querySelectorAll(".picture")) {
    const piece = picture.querySelector("[role=button]")?.getBoundingClientRect();
    const hidden = piece ? piece.right + piece.width - picture.getBoundingClientRect().right : 0;
    if (hidden > 0) picture.scrollLeft += hidden;
  }
}

/** Shows a button while more of the page lies under the dock. */
export function watchForMore(): void {
  const look = (): void => {
    const end = byId("page-end").getBoundingClientRect().top;
    byId("more-below").hidden = end < byId("dock").getBoundingClientRect().top + 24;
  };
  addEventListener("scroll", look);
  new ResizeObserver(look).observe(byId("page"));
  new ResizeObserver(measureDock).observe(byId("dock"));
  byId("more-below").addEventListener("click", (): void => scrollBy(0, innerHeight / 2));
}

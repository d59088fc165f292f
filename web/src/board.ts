// A figure on the page: its spots, their lights, and the way the arrow keys go.

import type { Mark } from "./protocol";

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes buttons of the spots that can be picked, and lights those that should be lit. */
export function light(svg: SVGSVGElement, marks: Mark[]): void {
  const byTarget = new Map(marks.map((mark): [string, Mark] => [mark.target, mark]));
  const isLive = marks.some(({ target }): boolean => target.includes("."));
  svg.setAttribute("role", isLive ? "group" : "img");
  for (const shape of svg.querySelectorAll<SVGElement>(":scope > :not(.panel), .panel > *")) {
    const mark = byTarget.get(shape.dataset.spot ?? "");
    const label = mark?.label ?? null;
    setAttributes(shape, {
      "data-light": mark?.light ?? null,
      "aria-label": label && spoken(label, shape.textContent),
      "aria-hidden": label === null ? "true" : null,
      role: label === null ? null : "button",
      tabindex: label === null ? null : "-1",
    });
  }
  // The board is one stop for the Tab key.
  const spots = spotsOf(svg);
  (spots.find((spot): boolean => spot === document.activeElement) ?? spots[0])?.setAttribute(
    "tabindex",
    "0",
  );
}

/** Someone who steers by voice says the words that they see. */
function spoken(label: string, seen: string): string {
  return seen.length > 1 && !label.includes(seen) ? `${seen} — ${label}` : label;
}

function setAttributes(element: Element, values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export function spotsOf(root: Element): SVGElement[] {
  return [...root.querySelectorAll<SVGElement>("[data-spot][role=button]")];
}

export function spotNamed(target: string | null): SVGElement | null {
  return document.querySelector(`#picture [data-spot="${target}"]`);
}

/** The spot that an element is part of, on the board that the question is about. */
export function liveSpot(element: EventTarget | null): string | null {
  if (!(element instanceof Element) || !element.closest("svg[role=group]")) return null;
  return element.closest("[data-spot]")?.getAttribute("data-spot") ?? null;
}

/**
 * A browser hands a tap to the nearest thing that looks like a button. Beside a piece that is
 * picked, that would be a move, so the event's own target will not do.
 */
export function liveSpotAt({ clientX, clientY }: MouseEvent): string | null {
  return liveSpot(document.elementFromPoint(clientX, clientY));
}

export function isArrow(key: string): boolean {
  return key in ARROWS;
}

/** The target that an arrow key leads to. With none ahead, it goes on in the order of the list. */
export function towards<Target extends Element>(
  key: string,
  from: Element,
  targets: Target[],
): Target | undefined {
  const [x, y] = ARROWS[key] ?? [0, 0];
  const cost = (target: Target): number => {
    const [dx, dy] = offset(from, target);
    const [ahead, aside] = [dx * x + dy * y, Math.abs(dx * y) + Math.abs(dy * x)];
    return ahead > 1 ? ahead + aside / 8 + (aside > 1 ? 2 : 0) : Infinity;
  };
  const index = targets.findIndex((target): boolean => target === from);
  return cheapest(targets, cost) ?? targets.at((index + x + y) % targets.length);
}

export function nearest<Target extends Element>(
  to: Element,
  targets: Target[],
): Target | undefined {
  return cheapest(targets, (target): number => Math.hypot(...offset(to, target)));
}

function cheapest<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  const least = costs.reduce((a, b): number => Math.min(a, b), Infinity);
  return least === Infinity ? undefined : items[costs.indexOf(least)];
}

function offset(from: Element, to: Element): [number, number] {
  const [a, b] = [centre(from.getBoundingClientRect()), centre(to.getBoundingClientRect())];
  return [b[0] - a[0], b[1] - a[1]];
}

function centre({ x, y, width, height }: DOMRect): [number, number] {
  return [x + width / 2, y + height / 2];
}

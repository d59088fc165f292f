// A figure on the page: its lights, the way the arrow keys go, and its last move.

import type { Mark } from "./protocol";

const SLIDE_MS = 280;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function slideLastMove(svg: SVGSVGElement): void {
  const piece = svg.querySelector<SVGGElement>(".landed");
  const origin = svg.querySelector<SVGCircleElement>(".vacated");
  if (!piece?.parentNode || !origin || matchMedia("(prefers-reduced-motion)").matches) return;
  // SVG paints in order, and the piece has to pass over the other fields.
  piece.parentNode.parentNode?.append(piece.parentNode);
  const [from, to] = [centre(origin.getBBox()), centre(piece.getBBox())];
  const start = `translate(${from[0] - to[0]}px, ${from[1] - to[1]}px)`;
  piece.animate({ transform: [start, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
}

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
  (spots.find((it): boolean => it === document.activeElement) ?? spots[0])?.setAttribute(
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

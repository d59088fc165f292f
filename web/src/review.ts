// The flourish for a won game, the list of a line's moves, and the buttons and keys that step through it.

import { button, byId, make } from "./dom";
import { prefersStillness } from "./motion";
import type { Shown } from "./protocol";

const STEPS = [
  { line: "start", name: "First position", key: "Home", path: "M6 5v14M18 5l-8 7 8 7" },
  { line: "prev", name: "Previous move", key: "ArrowLeft", path: "M15 5l-8 7 8 7" },
  { line: "next", name: "Next move", key: "ArrowRight", path: "M9 5l8 7-8 7" },
  { line: "end", name: "Last position", key: "End", path: "M18 5v14M6 5l8 7-8 7" },
];
const KEYS_IN_LIST: Record<string, string> = { ArrowUp: "prev", ArrowDown: "next" };

const CONFETTI = { pieces: 60, milliseconds: 1400, inks: ["red", "blue", "good", "warning"] };

export class Review {
  /** It lies in the dock, so that its buttons keep their place and the focus from step to step. */
  private readonly bar = make("div", { id: "stepper", role: "group" }, ...STEPS.map(stepButton));

  private moves: HTMLElement | null = null;
  private banner: Element | null = null;
  // Each step brings a new list, which takes these over.
  private scrolled: number | undefined;
  private hasFocus = false;

  constructor() {
    this.bar.ariaLabel = "Step through the moves";
    this.bar.hidden = true;
    byId("asking").prepend(this.bar);
    addEventListener("focusin", (): void => {
      this.hasFocus = this.moves?.contains(document.activeElement) ?? false;
    });
  }

  /** Follows the sections that have just been drawn. */
  update({ is_over }: Shown): void {
    if (is_over) list()?.remove();
    const banner = document.querySelector("#run .result.good");
    if (banner && banner !== this.banner) celebrate();
    this.banner = banner;

    const moves = list();
    const row = moves?.querySelector<HTMLElement>("li:has([aria-current])");
    const isNew = moves !== this.moves;
    this.moves = moves;
    this.bar.hidden = !moves;

    if (!moves || !row) {
      this.scrolled = undefined;
      this.hasFocus = false;
    } else if (isNew) {
      this.takeOver(moves, row);
    }
  }

  /** Whether the student is stepping by a button, or in the list. */
  holdsFocus(): boolean {
    const focused = document.activeElement;
    return this.moves !== null && (this.bar.contains(focused) || this.moves.contains(focused));
  }

  private takeOver(moves: HTMLElement, row: HTMLElement): void {
    // The words about each position are announced, and the list is there to be looked up.
    moves.ariaLive = "off";
    const neighbours = [row.previousElementSibling, row.nextElementSibling];
    [...this.bar.children].forEach((step, index): void => {
      // A button that is `disabled` would drop the focus.
      step.ariaDisabled = String(!neighbours[Math.floor(index / 2)]);
    });
    const lowest = row.offsetTop + row.offsetHeight - moves.clientHeight;
    // A phone may show only the top of the list.
    const isShort = moves.clientHeight < 3 * row.offsetHeight;
    const wanted = isShort ? row.offsetTop : (this.scrolled ?? (lowest + row.offsetTop) / 2);
    moves.scrollTop = Math.min(Math.max(wanted, lowest), row.offsetTop);
    this.scrolled = moves.scrollTop;
    moves.addEventListener("scroll", (): void => {
      if (moves.isConnected) this.scrolled = moves.scrollTop;
    });
    if (this.hasFocus) row.querySelector("button")?.focus({ preventScroll: true });
  }
}

/** The command that a key stands for, while there are moves to step through. */
export function stepOf(key: string, target: Element): string | undefined {
  const moves = list();
  const isTyping = target instanceof HTMLInputElement && target.value !== "";
  if (!moves || isTyping) return undefined;
  const inList = moves.contains(target) ? KEYS_IN_LIST[key] : undefined;
  return inList ?? STEPS.find((step): boolean => step.key === key)?.line;
}

function list(): HTMLElement | null {
  return document.querySelector("#run .moves");
}

function stepButton({ line, name, path }: (typeof STEPS)[number]): HTMLElement {
  const step = button("", {
    "data-send": line,
    "data-repeats": "",
    "aria-label": name,
    title: name,
  });
  step.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
  return step;
}

function celebrate(): void {
  if (prefersStillness()) return;
  const shower = make("div", { class: "confetti", "aria-hidden": "true" });
  for (let index = 0; index < CONFETTI.pieces; index++) {
    const piece = shower.appendChild(make("i", {}));
    piece.style.background = `var(--${CONFETTI.inks[index % CONFETTI.inks.length]})`;
    const across = (Math.random() - 0.5) * 90;
    const up = 5 + Math.random() * 35;
    const turns = (Math.random() - 0.5) * 6;
    const flight = [
      { translate: "0 0", rotate: "0turn", opacity: 1, easing: "ease-out" },
      { translate: `${across * 0.75}vw ${-up}vh`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${across}vw ${40 - up}vh`, rotate: `${turns}turn`, opacity: 0 },
    ];
    piece.animate(flight, CONFETTI.milliseconds);
  }
  document.body.append(shower);
  setTimeout((): void => shower.remove(), CONFETTI.milliseconds);
}

// The keyboard.

import { isArrow, spotsOf, towards } from "./board";
import { byId, dataAt } from "./dom";
import type { Input } from "./input";
import { stepOf } from "./review";

export function followKeys(input: Input): void {
  // A spot that is picked stops being a button and drops the focus, so the whole window listens.
  addEventListener("keydown", (event): void => {
    const isElsewhere = byId("run").hidden || document.querySelector("dialog[open]");
    if (!isElsewhere && serve(event, input)) event.preventDefault();
  });
  byId("page").addEventListener("focusin", (event): void => {
    const isByKey = event.target instanceof Element && event.target.matches(":focus-visible");
    if (isByKey) input.hover(dataAt(event, "spot"));
  });
}

/** Returns whether the key has had its use. */
function serve(event: KeyboardEvent, input: Input): boolean {
  const { key, target } = event;
  if (!(target instanceof Element) || event.altKey || event.isComposing) return false;
  const [box, spot, spots] = [input.stage.box(), dataAt(event, "spot"), spotsOf(byId("page"))];
  const buttons = [
    ...document.querySelectorAll<HTMLElement>(":is(.choice, .member, .answer):enabled"),
  ];
  const isOnButton = buttons.some((button): boolean => button === target);
  const first = spots[0] ?? buttons[0];
  const isOnNothing = target.matches("body, #title");
  const step = stepOf(key, target);
  // An Enter that is held down would go past the verdict.
  if (key === "Enter" && event.repeat && target !== byId("sentence")) return true;
  if (event.ctrlKey || event.metaKey) {
    if (key === "Enter") input.submit();
    return key === "Enter";
  } else if (step) {
    input.send(step);
  } else if (key === "Escape") {
    byId("controls").querySelector("details")?.removeAttribute("open");
    input.cancel(spot ? target : undefined);
  } else if (spot && (key === "Enter" || key === " ")) {
    input.pick(spot, target);
  } else if (isArrow(key) && (spot || isOnButton)) {
    towards<HTMLElement | SVGElement>(key, target, spot ? spots : buttons)?.focus();
  } else if (isArrow(key) && (isOnNothing || (target === box && !box.value)) && first) {
    first.focus();
  } else if (key === "Enter" && isOnNothing) {
    input.submit();
  } else {
    // Typing goes to the text box, wherever the focus is.
    if (/^\S$/u.test(key) && !target.matches("input, textarea, select")) input.stage.dock.openBox();
    return false;
  }
  return true;
}

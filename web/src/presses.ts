// The mouse, and fingers.

import { liveSpotAt } from "./board";
import { byId, dataAt } from "./dom";
import { followBoard } from "./drag";
import type { Input } from "./input";

/** A press that is this near the one before, in time and place, is the second half of a double one. */
const DOUBLE = { milliseconds: 400, pixels: 32 };

export function followPresses(input: Input): void {
  ignoreSecondHalves(input);
  submitOnPress();
  followButtons(input);
  followBoard(input);
}

/** A double press is one action, anywhere in the page. Only a move may take two quick presses,
 * and a button that is marked as one that `repeats`. */
function ignoreSecondHalves(input: Input): void {
  let last: { click: MouseEvent; screen: number; isOnBoard: boolean } | undefined;
  const look = (click: MouseEvent): void => {
    if (dataAt(click, "repeats") !== null) return;
    if (last && isPassedOn(last.click, click)) return;
    const isOnBoard = liveSpotAt(click) !== null;
    const isSameBoard = isOnBoard && last?.isOnBoard && last.screen === input.screen;
    if (last && isDouble(last.click, click) && !isSameBoard) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (!isByKey(click)) {
      last = { click, screen: input.screen, isOnBoard };
    }
  };
  addEventListener("click", look, { capture: true });
  addEventListener("input", ({ target }): void => {
    const isTick = target instanceof HTMLInputElement && target.type === "checkbox";
    if (!isTick) last = undefined;
  });
}

/** A label passes its click on to its field. */
function isPassedOn({ target }: MouseEvent, second: MouseEvent): boolean {
  const label = target instanceof Element ? target.closest("label") : null;
  return target !== second.target && label?.control === second.target;
}

/**
 * A frame that is sandboxed without `allow-forms` submits no form. Its buttons still get their
 * clicks, also from Enter in a field.
 */
function submitOnPress(): void {
  addEventListener("click", (event): void => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button?.type !== "submit" || !button.form) return;
    event.preventDefault();
    button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  });
}

function followButtons(input: Input): void {
  byId("run").addEventListener("click", (event): void => {
    const command = dataAt(event, "send");
    const answer = dataAt(event, "answer");
    const item = dataAt(event, "item");
    const number = dataAt(event, "number");
    if (command) input.send(command);
    else if (answer) input.answer(answer);
    else if (item) input.pick(item);
    else if (number) input.toggle(number);
  });
  byId("type").addEventListener("click", (): void => {
    const { dock } = input.stage;
    if (dock.hasBox()) dock.closeBox();
    else dock.openBox();
  });
}

function isByKey(click: MouseEvent): boolean {
  return click.detail === 0;
}

function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  const delay = second.timeStamp - first.timeStamp;
  return !isByKey(second) && delay < DOUBLE.milliseconds && distance < DOUBLE.pixels;
}

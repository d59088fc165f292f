// The mouse, and fingers.

import { byId, dataAt } from "./dom";
import type { Input } from "./input";

/** A press that is this near the one before, in time and place, is the second half of a double one. */
const DOUBLE = { milliseconds: 400, pixels: 32 };

export function followPresses(input: Input): void {
  ignoreSecondHalves(input);
  submitOnPress();
  followButtons(input);
  followBoard(input);
}

/** A double press is one action, anywhere in the page. Only a move may take two quick presses. */
function ignoreSecondHalves(input: Input): void {
  let last: { click: MouseEvent; screen: number; isOnBoard: boolean } | undefined;
  const look = (click: MouseEvent): void => {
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
  addEventListener("input", (): void => (last = undefined));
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
}

function followBoard(input: Input): void {
  const page = byId("page");
  let pressed: string | null = null;
  let isFinger = false;
  let hovered: string | null = null;

  page.addEventListener("pointerdown", (event): void => {
    pressed = liveSpotAt(event);
    isFinger = event.pointerType === "touch";
  });

  // A drag picks a piece, and then the place where it ends.
  page.addEventListener("pointerup", (event): void => {
    const released = liveSpotAt(event);
    const piece = input.stage.mark(pressed);
    if (isFinger || !piece || !released || released === piece.target) return;
    const isPicked = piece.light === "picked";
    if (piece.is_move && !isPicked) return;
    if (!isPicked) input.pick(piece.target);
    input.pick(released);
  });

  page.addEventListener("click", (event): void => {
    // A screen reader clicks without a pointer, and a mouse that has left a spot does not click it.
    const isWhereItLanded = isFinger && !isByKey(event);
    const spot = isWhereItLanded ? pressed : liveSpot(event.target);
    if (spot && isFinger) input.tap(spot);
    else if (spot) input.pick(spot);
  });

  page.addEventListener("pointermove", (event): void => {
    if (event.pointerType !== "mouse" || hovered === liveSpot(event.target)) return;
    hovered = liveSpot(event.target);
    input.hover(hovered);
  });
}

/** The spot that an element is part of, on the board that the question is about. */
function liveSpot(element: EventTarget | null): string | null {
  if (!(element instanceof Element) || !element.closest("svg[role=group]")) return null;
  return element.closest("[data-spot]")?.getAttribute("data-spot") ?? null;
}

/**
 * A browser hands a tap to the nearest thing that looks like a button. Beside a piece that is
 * picked, that would be a move, so the event's own target will not do.
 */
function liveSpotAt({ clientX, clientY }: MouseEvent): string | null {
  return liveSpot(document.elementFromPoint(clientX, clientY));
}

function isByKey(click: MouseEvent): boolean {
  return click.detail === 0;
}

function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  const delay = second.timeStamp - first.timeStamp;
  return !isByKey(second) && delay < DOUBLE.milliseconds && distance < DOUBLE.pixels;
}

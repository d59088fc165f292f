// Pressing and dragging on the board. A drag makes the picks that taps would.

import { liveSpot, liveSpotAt, spotNamed } from "./board";
import { byId } from "./dom";
import type { Input } from "./input";
import { raise } from "./motion";

/** A press that moves this many pixels is a drag. */
const SLACK = 10;
/** A finger that is this quick may have meant to scroll. */
const FLICK_MS = 250;
/** How many fields a counter is pulled to take it off the board. */
const PULL = 1.2;

interface Press {
  start: PointerEvent;
  target: string;
  /** The piece on it, if there is one. */
  piece: SVGGElement | null;
  isDrag: boolean;
  /** Whether the drag has picked its spot. */
  hasPicked: boolean;
}

export function followBoard(input: Input): void {
  const picture = byId("picture");
  let press: Press | undefined;
  let hovered: string | null = null;

  const hover = (target: string | null): void => {
    if (target !== hovered) input.hover(target);
    hovered = target;
  };

  picture.addEventListener("pointerdown", (start): void => {
    if (!start.isPrimary || start.button !== 0) return;
    const target = liveSpotAt(start);
    const piece = spotNamed(target)?.querySelector<SVGGElement>("[data-piece]") ?? null;
    press = target === null ? undefined : { start, target, piece, isDrag: false, hasPicked: false };
  });

  picture.addEventListener("pointermove", (event): void => {
    if (press && event.isPrimary && event.buttons === 1) {
      if (!press.isDrag && distance(press.start, event) < SLACK) return;
      if (!press.isDrag) begin(press, event, input);
      for (const piece of carried(press, input)) follow(piece, press.start, event);
      hover(isPull(press, input) ? press.target : liveSpotAt(event));
    } else if (event.pointerType === "mouse") {
      hover(liveSpot(event.target));
    }
  });

  picture.addEventListener("pointerup", (event): void => {
    if (press?.isDrag && event.isPrimary) drop(press, event, input);
    hovered = null;
  });

  picture.addEventListener("pointercancel", (): void => {
    press = undefined;
    putBack();
  });

  picture.addEventListener("click", (event): void => {
    // A screen reader clicks without a pointer.
    const isByPointer = event.detail > 0;
    const target = isByPointer ? press?.target : liveSpot(event.target);
    if (isByPointer && press?.isDrag) return;
    if (!target) input.stage.picture.zoomOut();
    else if (isByPointer && press?.start.pointerType === "touch") input.tap(target);
    else input.pick(target);
  });
}

function begin(press: Press, event: PointerEvent, input: Input): void {
  press.isDrag = true;
  byId("picture").setPointerCapture(event.pointerId);
  if (press.piece) raise(press.piece);
  const mark = input.stage.mark(press.target);
  // While one piece is picked, any other has no mark, and takes its place.
  const isMidway = input.stage.shown?.pointing.is_midway;
  press.hasPicked = isMidway ? !mark : mark !== undefined && mark.label !== null && !mark.is_move;
  if (press.hasPicked) input.pick(press.target);
}

function isToken({ piece }: Press): boolean {
  return piece?.dataset.piece?.startsWith("token") ?? false;
}

/** Whether the piece is a whole move by itself, and is taken by pulling it away. */
function isPull(press: Press, input: Input): boolean {
  const isWholeMove = input.stage.mark(press.target)?.is_move ?? false;
  return press.piece !== null && isWholeMove && !input.stage.shown?.pointing.is_midway;
}

/** Pins and squares stay where they are while a drag runs along them. */
function carried(press: Press, input: Input): SVGGElement[] {
  if (!press.piece) return [];
  if (!isPull(press, input)) return isToken(press) && canMove(press, input) ? [press.piece] : [];
  const going = byId("picture").querySelectorAll<SVGGElement>("[data-light=going] [data-piece]");
  return [press.piece, ...going];
}

/** Where no piece has to be picked first, the one token on the board is the one that moves. */
function canMove({ target }: Press, input: Input): boolean {
  const tokens = byId("picture").querySelectorAll("svg[role=group] [data-piece^=token]");
  return input.stage.mark(target) !== undefined || tokens.length === 1;
}

function follow(piece: SVGGElement, start: PointerEvent, now: PointerEvent): void {
  const field = fieldSize();
  piece.classList.add("held");
  piece.style.translate = `${(now.x - start.x) / field}px ${(now.y - start.y) / field}px`;
}

function drop(press: Press, event: PointerEvent, input: Input): void {
  const isFinger = event.pointerType === "touch";
  const end = liveSpotAt(event);
  const wasCarried = press.piece?.classList.contains("held") ?? false;
  if (end === press.target && !wasCarried) {
    // It was a tap that wobbled.
    if (!press.hasPicked) input.tap(end);
  } else if (isPull(press, input)) {
    const isFlick = isFinger && event.timeStamp - press.start.timeStamp < FLICK_MS;
    const isPulled = distance(press.start, event) >= PULL * fieldSize();
    if (isPulled && !isFlick) input.pick(press.target);
    else input.preview(press.target);
  } else if (end !== null && end !== press.target) {
    input.drop(press.target, end, wasCarried);
  }
  input.afterwards(putBack);
}

function putBack(): void {
  for (const piece of byId("picture").querySelectorAll<SVGGElement>(".held")) {
    piece.classList.remove("held");
    piece.style.removeProperty("translate");
  }
}

/** In pixels. */
function fieldSize(): number {
  return byId("picture").querySelector("svg")?.getScreenCTM()?.a ?? 1;
}

function distance(from: PointerEvent, to: PointerEvent): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

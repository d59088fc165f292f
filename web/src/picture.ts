// The board's area: the picture as large as it can be, and what is read beside it.

import { byId, make } from "./dom";
import { type Snapshot, animate, snapshot } from "./motion";
import type { Board, Drawing } from "./protocol";

/** The largest field, as a share of the area's longer side, so that a few pieces are not huge. */
const LARGEST_FIELD = 1 / 5.5;
/** In pixels. A finger misses a smaller field. */
const FINGER = 24;
/** Fields of this many pixels are large enough, so long rows need not be broken. */
const ROOMY = 64;
/** Nor are they broken for less than this gain. */
const WORTH_BREAKING = 1.3;
/** The share of the area that a table may take, and how far it may be scaled. */
const ASIDE = { share: 0.55, least: 0.75, most: 1.5 };
/** Of the area, in pixels. */
const LEAST_HEIGHT = 110;
const ZOOM = 2;

interface Size {
  width: number;
  height: number;
}

export class Picture {
  private board: Board | null = null;
  /** Which of the game's drawings is shown, and the most that any has covered. */
  private frame: { index: number; box: DOMRect } | undefined;
  private area: Size = { width: 0, height: 0 };

  /** `onRedraw` follows a drawing that the window's size has caused. */
  constructor(onRedraw: () => void) {
    new ResizeObserver((): void => {
      const { width, height } = byId("table").getBoundingClientRect();
      if (!this.board || (width === this.area.width && height === this.area.height)) return;
      this.layOut(this.board);
      this.draw(this.board);
      onRedraw();
    }).observe(byId("table"));
  }

  show(board: Board | null): void {
    const previous = this.board;
    this.board = board;
    byId("board").hidden = !board;
    if (board?.id === previous?.id) return;
    byId("aside-in-words").replaceChildren();
    if (!board) return byId("picture").replaceChildren();
    const isSameGame = board.room === previous?.room;
    const earlier = isSameGame ? this.snapshot() : undefined;
    showCaption(board.caption);
    byId("aside").innerHTML = board.beside ?? "";
    if (isSameGame && !this.hasOutgrown(board)) this.placeAside();
    else this.layOut(board);
    const { svg, before } = this.draw(board);
    animate(svg, before, earlier);
  }

  /** A heap that splits needs the height back that the words were given. */
  private hasOutgrown({ drawings }: Board): boolean {
    const svg = drawings[this.frame?.index ?? 0]?.svg ?? "";
    const isTaller = boxOf(svg).height > (this.frame?.box.height ?? 0) + 0.5;
    return isTaller && byId("table").style.getPropertyValue("--needed") !== "";
  }

  private snapshot(): Snapshot | undefined {
    this.zoomOut();
    const svg = byId("picture").querySelector("svg");
    return svg ? snapshot(svg) : undefined;
  }

  /** Shares the area between the picture and its table, for as long as this game lasts. */
  private layOut(board: Board): void {
    const table = byId("table");
    const aside = byId("aside");
    this.frame = undefined;
    table.style.removeProperty("--needed");
    this.area = table.getBoundingClientRect();
    byId("aside-in-words").replaceChildren();
    aside.innerHTML = board.beside ?? "";
    // A table that is hidden has no size.
    table.dataset.split = "beside";
    const split = board.beside ? bestSplit(this.area, naturalSize(aside), board) : undefined;
    table.dataset.split = split?.way ?? "none";
    table.style.setProperty("--aside", `${split?.size ?? 0}px`);
    this.placeAside();
    if (split?.way !== "beside") this.giveSpareHeight(board, split?.size ?? 0);
  }

  /** In a lesson or quiz, words under a flat picture get the height that it leaves empty. */
  private giveSpareHeight({ drawings }: Board, asideHeight: number): void {
    if (byId("run").matches(".is-free")) return;
    const size = byId("picture").getBoundingClientRect();
    const box = boxOf(drawings[bestDrawing(drawings, size)]?.svg ?? "");
    const needed = Math.max(box.height * this.field(box, size) + asideHeight, LEAST_HEIGHT);

    byId("table").style.setProperty("--needed", `${needed}px`);
    this.area = byId("table").getBoundingClientRect();
  }

  /** In pixels. */
  private field(box: DOMRect, size: Size): number {
    const largest = LARGEST_FIELD * Math.max(this.area.width, this.area.height);
    return Math.min(fieldSize(box, size), largest) || 1;
  }

  private placeAside(): void {
    const aside = byId("aside");
    // Only a game that came with something beside it has room for that here.
    if (byId("table").dataset.split === "none")
      return byId("aside-in-words").append(...aside.children);
    const { width, height } = naturalSize(aside);
    const fit = Math.min(aside.offsetWidth / width, aside.offsetHeight / height, mostScale());
    aside.style.setProperty("--scale", String(Math.max(ASIDE.least, fit * 0.98)));
    // What has to scroll must be reachable by keyboard.
    if (fit < ASIDE.least) aside.tabIndex = 0;
    else aside.removeAttribute("tabindex");
  }

  private draw({ drawings }: Board): { svg: SVGSVGElement; before: SVGSVGElement | undefined } {
    const picture = byId("picture");
    const size = picture.getBoundingClientRect();
    const index = Math.min(this.frame?.index ?? bestDrawing(drawings, size), drawings.length - 1);
    const drawing = drawings[index] ?? { svg: "", before: null };
    const box = union(boxOf(drawing.svg), this.frame?.box);
    this.frame = { index, box };
    const field = this.field(box, size);
    const shown = centredOn(box, size.width / field, size.height / field);
    picture.style.setProperty("--field", String(field));
    const parsed = (markup: string): SVGSVGElement => {
      const holder = make("div");
      holder.innerHTML = markup;
      const svg = holder.firstElementChild as SVGSVGElement;
      setView(svg, shown);
      return svg;
    };
    const svg = parsed(drawing.svg);
    picture.replaceChildren(svg);
    return { svg, before: drawing.before === null ? undefined : parsed(drawing.before) };
  }

  /** Where fields are too small for a finger, enlarges the picture round the spot that it is on. */
  zoomIn(spot: Element): void {
    const picture = byId("picture");
    const svg = picture.querySelector("svg");
    const area = picture.getBoundingClientRect();
    if (!svg || !this.frame || svg.style.scale || fieldSize(this.frame.box, area) >= FINGER) return;
    const { x, y, width, height } = spot.getBoundingClientRect();
    svg.style.transformOrigin = `${x + width / 2 - area.x}px ${y + height / 2 - area.y}px`;
    svg.style.scale = String(ZOOM);
  }

  zoomOut(): void {
    byId("picture").querySelector("svg")?.style.removeProperty("scale");
  }
}

/** Lays out listed positions in a grid, and draws them all to one scale. */
export function arrangeListed(list: HTMLElement): void {
  const count = list.childElementCount;
  list.style.setProperty("--columns", String(count === 3 ? 3 : Math.ceil(Math.sqrt(count))));
  const pictures = [...list.querySelectorAll("svg")];
  const boxes = pictures.map((svg): DOMRect => boxOf(svg.outerHTML));
  const width = Math.max(...boxes.map((box): number => box.width));
  const height = Math.max(...boxes.map((box): number => box.height));
  boxes.forEach((box, index): void => setView(pictures[index], centredOn(box, width, height)));
}

function setView(svg: SVGSVGElement | undefined, { x, y, width, height }: DOMRect): void {
  svg?.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
}

function showCaption([turn, ...rest]: string[]): void {
  byId("caption").replaceChildren(make("b", {}, turn ?? ""), ` · ${rest.join(" · ")}`);
}

function mostScale(): number {
  return byId("table").offsetWidth > 700 ? ASIDE.most : 1;
}

function naturalSize(aside: HTMLElement): Size {
  aside.style.setProperty("--scale", "1");
  const { scrollWidth = 1, scrollHeight = 1 } = aside.firstElementChild ?? {};
  return { width: scrollWidth + 24, height: scrollHeight + 6 };
}

/** The table goes beside the picture or under it, unless either would leave fields too small. */
function bestSplit(
  area: Size,
  table: Size,
  { drawings }: Board,
): { way: string; size: number } | undefined {
  const field = (size: Size): number =>
    Math.max(...drawings.map(({ svg }): number => fieldSize(boxOf(svg), size)));
  const across = Math.min(mostScale(), (ASIDE.share * area.width) / table.width);
  const down = Math.min(mostScale(), (ASIDE.share * area.height) / table.height);
  const ways = [
    {
      way: "beside",
      size: table.width * across,
      scale: Math.min(across, area.height / table.height),
      field: field({ width: area.width - table.width * across, height: area.height }),
    },
    {
      way: "under",
      size: table.height * down,
      scale: Math.min(down, area.width / table.width),
      field: field({ width: area.width, height: area.height - table.height * down }),
    },
  ];
  const leastField = Math.min(FINGER, field(area));
  return ways
    .filter((split): boolean => split.scale >= ASIDE.least && split.field >= leastField)
    .sort((a, b): number => b.field * b.scale - a.field * a.scale)[0];
}

/** The one with the longest lines whose fields are large enough, or else the largest. */
function bestDrawing(drawings: Drawing[], size: Size): number {
  const fields = drawings.map(({ svg }): number => fieldSize(boxOf(svg), size));
  const enough = Math.min(ROOMY, Math.max(...fields) / WORTH_BREAKING);
  return Math.max(
    0,
    fields.findIndex((field): boolean => field >= enough),
  );
}

/** How many pixels a field has, when a picture fills this size. */
function fieldSize(box: DOMRect, { width, height }: Size): number {
  return Math.min(width / box.width, height / box.height);
}

function boxOf(svg: string): DOMRect {
  const numbers = /viewBox="([^"]*)"/.exec(svg)?.[1]?.split(" ").map(Number) ?? [];
  return new DOMRect(...numbers);
}

/** The pictures of one game share their top left corner. */
function union(box: DOMRect, other: DOMRect = box): DOMRect {
  const width = Math.max(box.right, other.right) - box.x;
  return new DOMRect(box.x, box.y, width, Math.max(box.bottom, other.bottom) - box.y);
}

function centredOn(box: DOMRect, width: number, height: number): DOMRect {
  const x = box.x - (width - box.width) / 2;
  return new DOMRect(x, box.y - (height - box.height) / 2, width, height);
}

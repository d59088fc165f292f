// Animating a move, in any game, from the difference between two pictures.
//
// The new picture is in place and can be played on at once. What has gone lies over it for a moment.

const MOVE_MS = 260;
/** How long the student's own move stands before the reply. */
const PAUSE_MS = 340;
const SVG = "http://www.w3.org/2000/svg";

/** The pieces of a picture, and where they are in its coordinates. */
export type Snapshot = Placed[];

interface Placed {
  element: SVGGElement;
  kind: string;
  x: number;
  y: number;
  /** From the piece's coordinates to the picture's. */
  matrix: DOMMatrix;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion)").matches;
}

/** A piece that is being dragged counts as being where it is seen. */
export function snapshot(svg: SVGSVGElement): Snapshot {
  const fromScreen = svg.getScreenCTM()?.inverse();
  return [...svg.querySelectorAll<SVGGElement>("[data-piece]")].map((element): Placed => {
    const matrix = DOMMatrix.fromMatrix(fromScreen).multiply(element.getScreenCTM() ?? undefined);
    const box = element.querySelector<SVGGraphicsElement>("circle, path")?.getBBox();
    const centre = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const { x, y } = matrix.transformPoint(centre);
    return { element, kind: element.dataset.piece ?? "", x, y, matrix };
  });
}

/** From `earlier`, through `before` if there is one, to `svg`, which is on the page. */
export function animate(svg: SVGSVGElement, before?: SVGSVGElement, earlier?: Snapshot): void {
  if (prefersStillness()) return;
  if (!before) {
    if (earlier) showChange(svg, earlier, 0);
    else svg.animate({ opacity: [0, 1] }, MOVE_MS);
    return;
  }
  const delay = MOVE_MS + PAUSE_MS;
  layOver(svg, before, delay);
  const midway = snapshot(before);
  if (earlier) showChange(before, earlier, 0);
  svg.animate({ opacity: [0, 0] }, delay);
  showChange(svg, midway, delay);
}

/** A new piece slides from the nearest one of its kind that has gone. Others come or go. */
function showChange(svg: SVGSVGElement, earlier: Snapshot, delay: number): void {
  const now = snapshot(svg);
  const gone = without(earlier, now);
  const timing = { duration: MOVE_MS, delay, easing: "ease-in-out", fill: "backwards" } as const;
  for (const piece of without(now, earlier)) {
    const distance = (other: Placed): number => Math.hypot(other.x - piece.x, other.y - piece.y);
    const [origin] = gone
      .filter(({ kind }): boolean => kind === piece.kind)
      .sort((a, b): number => distance(a) - distance(b));
    if (origin) {
      gone.splice(gone.indexOf(origin), 1);
      raise(piece.element);
      const start = `${origin.x - piece.x}px ${origin.y - piece.y}px`;
      piece.element.animate({ translate: [start, "0 0"] }, timing);
    } else {
      piece.element.animate({ opacity: [0, 1], scale: [1.3, 1] }, timing);
    }
  }
  if (gone.length > 0) showGoing(svg, gone, delay);
}

function showGoing(svg: SVGSVGElement, gone: Snapshot, delay: number): void {
  const layer = document.createElementNS(SVG, "svg");
  layer.setAttribute("viewBox", svg.getAttribute("viewBox") ?? "");
  for (const { element, matrix } of gone) {
    const copy = layer.appendChild(document.createElementNS(SVG, "g"));
    copy.setAttribute("transform", matrix.toString());
    copy.append(...[...element.children].map((shape): Node => shape.cloneNode(true)));
  }
  layOver(svg, layer, delay + MOVE_MS);
  const fading = { opacity: [1, 0], translate: ["0 0", "0 -4%"] };
  layer.style.opacity = "0";
  layer.animate(fading, { duration: MOVE_MS, delay, easing: "ease-in" });
}

/** Puts a picture over another for a while. Nothing can point at it or read it. */
function layOver(svg: SVGSVGElement, layer: SVGSVGElement, duration: number): void {
  layer.classList.add("passing");
  layer.setAttribute("aria-hidden", "true");
  for (const spot of layer.querySelectorAll("[data-spot]")) spot.removeAttribute("data-spot");
  svg.parentElement?.append(layer);
  layer.animate({}, duration).onfinish = (): void => layer.remove();
}

function without(pieces: Snapshot, others: Snapshot): Snapshot {
  const isSame = (piece: Placed, other: Placed): boolean =>
    piece.kind === other.kind && Math.hypot(piece.x - other.x, piece.y - other.y) < 0.05;
  return pieces.filter((piece): boolean => !others.some((other): boolean => isSame(piece, other)));
}

/** SVG paints in order, and a piece that moves has to pass over the other fields. */
export function raise(piece: Element): void {
  const field = piece.parentElement;
  const fields = field?.parentElement?.querySelectorAll(":scope > g:has(> .ground)") ?? [];
  const last = [...fields].at(-1);
  if (field && last && field !== last && field.matches("g:has(> .ground)")) last.after(field);
}

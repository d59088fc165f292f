// Drawing a lesson, quiz or game: its heading, its board, its words and the dock.

import { light } from "./board";
import type { Desk } from "./desk";
import { Dock } from "./dock";
import { byId, make } from "./dom";
import { fitAcross, scrollToNew, watchForMore } from "./fit";
import { Picture, arrangeListed } from "./picture";
import type { Mark, Pointing, Shown } from "./protocol";
import { drawResults } from "./quiz";

export class Stage {
  shown: Shown | undefined;
  readonly dock = new Dock();
  readonly picture = new Picture((): void => this.shown && this.point(this.shown.pointing));
  private sections = new Map<number, HTMLElement>();

  constructor(readonly desk: Desk) {
    watchForMore();
  }

  clear(): void {
    for (const section of this.sections.values()) section.remove();
    this.sections.clear();
    this.shown = undefined;
    this.picture.show(null);
    this.box().value = "";
  }

  /** The text box that is in use. */
  box(): HTMLInputElement | HTMLTextAreaElement {
    return this.dock.box();
  }

  mark(target: string | null): Mark | undefined {
    return this.shown?.pointing.marks.find((mark): boolean => mark.target === target);
  }

  draw(shown: Shown): void {
    const hasNewBoard = shown.board?.id !== this.shown?.board?.id;
    const opening = this.shown?.sections[0]?.html;
    this.shown = shown;
    this.drawHeading(shown);
    drawResults(shown);
    this.dock.draw(shown);
    const added = this.drawSections(shown);
    const isFresh = added.length === this.sections.size;
    // A command that is typed into the box leaves it empty.
    if (isFresh || (shown.sentence_key && !this.box().value)) {
      this.box().value = this.written(shown);
    }
    const hasPictures = shown.board !== null || byId("listed").hasChildNodes();
    byId("run").classList.toggle("has-board", hasPictures);
    byId("run").classList.toggle("is-free", shown.place === null);
    // The board's area goes by the room that the dock leaves.
    this.dock.guide(undefined);
    this.picture.show(shown.board);
    this.point(shown.pointing);
    const aside = byId("aside-in-words");
    if (hasNewBoard && aside.hasChildNodes()) {
      // It belongs to what has just been said, and comes before the question.
      byId("sections").insertBefore(aside, added.find(isQuestion) ?? null);
      added.push(aside);
    }
    added.forEach(fitAcross);
    // Each stage of a form repeats the step's text.
    const isRead = isFresh && added.length > 1 && shown.sections[0]?.html === opening;
    // The board has shown the moves, so what is said of them comes first.
    const news = (isRead ? added.slice(1) : added).filter(
      (section): boolean => !section.matches(".played"),
    );
    const isUnread = isFresh && news[0] === added[0];
    scrollToNew(news.length > 0 ? news : added.slice(-1), isUnread);
  }

  private written({ sentence_key, written }: Shown): string {
    return sentence_key ? this.desk.draft(sentence_key) || written : "";
  }

  private drawHeading({ title, place }: Shown): void {
    byId("title").textContent = title;
    byId("place").textContent = place && `${place[0]} ${place[1]} of ${place[2]}`;
    const steps = byId<HTMLProgressElement>("steps");
    steps.hidden = !place;
    steps.value = place ? place[1] / place[2] : 0;
  }

  /** Returns the new sections. The others stay, so that they are not announced again. */
  private drawSections({ sections }: Shown): HTMLElement[] {
    const before = this.sections;
    const added: HTMLElement[] = [];
    this.sections = new Map();
    for (const { id, kind, html } of sections) {
      const section = before.get(id) ?? make("div", { class: kind });
      if (!before.delete(id)) {
        section.innerHTML = html;
        added.push(section);
      }
      this.sections.set(id, section);
    }
    for (const gone of before.values()) gone.remove();
    // A new section always comes after those that stay.
    for (const section of added) {
      const isPictures = section.matches(".members:has(svg)");
      if (isPictures) arrangeListed(section);
      byId(isPictures ? "listed" : "sections").append(section);
    }
    return added;
  }

  /** `remark` takes the place of the usual guidance. */
  point(pointing: Pointing, remark?: string): void {
    if (!this.shown) return;
    this.shown.pointing = pointing;
    const svg = byId("picture").querySelector("svg");
    if (svg) light(svg, pointing.marks);
    for (const choice of document.querySelectorAll<HTMLButtonElement>("#run .choice")) {
      choice.disabled = !pointing.is_choice;
      if (pointing.is_choice && pointing.is_list) showPlace(choice, pointing.listed);
    }
    for (const item of document.querySelectorAll<HTMLElement>(
      ".aid [data-item], .answer[data-item]",
    )) {
      const isPicked = this.mark(item.dataset.item ?? null)?.light === "picked";
      item.classList.toggle("picked", isPicked);
      if (item.matches("button")) item.ariaPressed = String(isPicked);
    }
    this.dock.guide(remark);
  }
}

function isQuestion(section: HTMLElement): boolean {
  return section.matches("#sections > .task");
}

/** Marks a line with its place among those that are picked. */
function showPlace(line: HTMLElement, listed: string): void {
  const number = Number(line.dataset.item) + 1;
  const place = listed.split(" ").indexOf(String(number)) + 1;
  line.ariaPressed = String(place > 0);
  line.dataset.place = String(place);
}

// Drawing a lesson, quiz or game: the page, and the dock under it.

import { light, slideLastMove } from "./board";
import type { Desk } from "./desk";
import { button, byId, make } from "./dom";
import { fitAcross, fitDown, measureDock, scrollToNew, watchForMore } from "./fit";
import { guidance } from "./guidance";
import type { Button, Mark, Pointing, Shown } from "./protocol";

export class Stage {
  shown: Shown | undefined;
  private sections = new Map<number, HTMLElement>();

  constructor(readonly desk: Desk) {
    watchForMore();
  }

  clear(): void {
    this.sections.clear();
    this.shown = undefined;
    byId("page").replaceChildren();
    this.box().value = "";
  }

  /** The text box that is in use. */
  box(): HTMLInputElement | HTMLTextAreaElement {
    return byId(this.shown?.sentence_key ? "sentence" : "line");
  }

  mark(target: string | null): Mark | undefined {
    return this.shown?.pointing.marks.find((it): boolean => it.target === target);
  }

  draw(shown: Shown): void {
    const isFirst = !this.shown;
    this.shown = shown;
    this.drawHeading(shown);
    this.drawDock(shown);
    const added = this.drawSections(shown);
    const isFresh = added.length === this.sections.size;
    // A command that is typed into the box leaves it empty.
    if (isFresh || (shown.sentence_key && !this.box().value))
      this.box().value = this.written(shown);
    this.point(shown.pointing);
    this.followBox();
    measureDock();
    added.forEach(fitAcross);
    if (added.some((section): boolean => section.matches(".board"))) fitDown();
    scrollToNew(added, isFresh);
    // A student who has just arrived should see where they are.
    if (isFirst && shown.place) scrollTo(0, 0);
    for (const section of added) section.querySelectorAll("svg").forEach(slideLastMove);
  }

  private written({ sentence_key, written }: Shown): string {
    return sentence_key ? this.desk.draft(sentence_key) || written : "";
  }

  private drawHeading({ title, place }: Shown): void {
    byId("title").textContent = title;
    byId("place").textContent = place && `${place[0]} ${place[1]} of ${place[2]}`;
    const steps = byId<HTMLProgressElement>("steps");
    [steps.hidden, steps.value] = [!place, place ? place[1] / place[2] : 0];
  }

  /** Returns the new sections. The others stay, so that they are not announced again. */
  private drawSections({ sections }: Shown): HTMLElement[] {
    const [page, before, added] = [byId("page"), this.sections, [] as HTMLElement[]];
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
    [...this.sections.values()].forEach((section, index): void => {
      const there = page.children[index] ?? null;
      if (there !== section) page.insertBefore(section, there);
    });
    return added;
  }

  private drawDock({ prompt, sentence_key, is_essay, is_over, answers, controls }: Shown): void {
    byId("run").classList.toggle("essay", is_essay);
    [byId("asking").hidden, byId("onward").hidden] = [is_over, !is_over];
    byId("line").hidden = sentence_key !== null;
    byId("sentence").hidden = sentence_key === null;
    byId("guide").hidden = !prompt;
    this.box().placeholder = prompt ?? "A command";
    this.box().ariaLabel = this.box().placeholder;
    byId("answer").classList.toggle("paused", controls.proceed !== null);
    byId("answers").replaceChildren(
      ...answers.map(({ label, line, ink, item }): Node => {
        const action: Record<string, string> = item
          ? { "data-item": item }
          : { "data-answer": line };
        return button(label, { ...action, class: `answer ${ink}` });
      }),
    );
    const command = ({ label, line }: Button): Node => button(label, { "data-send": line });
    const menu = make("div", { class: "menu" }, ...controls.more.map(command));
    const more = make("details", {}, make("summary", { class: "button" }, "More"), menu);
    byId("controls").replaceChildren(
      ...controls.usual.map(command),
      ...(controls.more.length > 1 ? [more] : controls.more.map(command)),
    );
  }

  /** Brings the buttons into line with what is in the text box. */
  followBox(): void {
    const text = this.box().value;
    const label = this.shown?.is_essay ? "Save" : "Send";
    byId("send").textContent = (text.trim() ? null : this.shown?.controls.proceed) ?? label;
    for (const member of document.querySelectorAll<HTMLButtonElement>(".member")) {
      member.disabled = !this.shown?.members;
      member.ariaPressed = String(text.split(/\D+/).includes(member.dataset.number ?? ""));
    }
  }

  /** `remark` takes the place of the usual guidance. */
  point(pointing: Pointing, remark?: string): void {
    if (!this.shown) return;
    this.shown.pointing = pointing;
    for (const [id, section] of this.sections) {
      const svg = section.querySelector<SVGSVGElement>(".picture svg");
      if (svg) light(svg, id === pointing.board ? pointing.marks : []);
      for (const choice of section.querySelectorAll<HTMLButtonElement>(".choice")) {
        choice.disabled = !pointing.is_choice;
        if (pointing.is_choice && pointing.is_list) showPlace(choice, pointing.listed);
      }
    }
    for (const item of document.querySelectorAll<HTMLElement>(
      ".aid [data-item], .answer[data-item]",
    )) {
      const isPicked = this.mark(item.dataset.item ?? null)?.light === "picked";
      item.classList.toggle("picked", isPicked);
      if (item.matches("button")) item.ariaPressed = String(isPicked);
    }
    // A move such as A1-A3 stays on one line.
    const words = remark ?? guidance(this.shown);
    byId("example").textContent = words.replace(/(?<=\w)-(?=\w)/g, "\u2060-\u2060");
  }
}

/** Marks a line with its place among those that are picked. */
function showPlace(line: HTMLElement, listed: string): void {
  const number = Number(line.dataset.item) + 1;
  const place = listed.split(" ").indexOf(String(number)) + 1;
  line.ariaPressed = String(place > 0);
  line.dataset.place = String(place);
}

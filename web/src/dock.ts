// The buttons under the words, and the text box, which is there only when it is wanted.

import { button, byId, make } from "./dom";
import { guidance } from "./guidance";
import type { AnswerButton, Button, Shown } from "./protocol";

export class Dock {
  private shown: Shown | undefined;
  /** Whether the student has asked for the box. It stays for later questions, until they point. */
  private asked: "no" | "earlier" | "here" = "no";
  /** Whether a finger has asked to see a move, which Send would play. */
  hasPreview = false;
  /** It takes the place of the usual guidance. */
  private remark: string | undefined;

  /** The text box that is in use. */
  box(): HTMLInputElement | HTMLTextAreaElement {
    return byId(this.shown?.sentence_key ? "sentence" : "line");
  }

  hasBox(): boolean {
    const isAsking = this.shown?.prompt !== null;
    const isPreferred = this.asked === "here" || (this.asked === "earlier" && isAsking);
    return isPreferred || (this.shown?.needs_typing ?? false);
  }

  openBox(): void {
    this.asked = "here";
    this.refresh();
    this.box().focus();
  }

  closeBox(): void {
    this.asked = "no";
    this.refresh();
  }

  draw(shown: Shown): void {
    const { prompt, is_essay, is_over, answers, controls } = shown;
    this.shown = shown;
    this.hasPreview = false;
    if (this.asked === "here") this.asked = "earlier";
    byId("run").classList.toggle("essay", is_essay);
    byId("asking").hidden = is_over;
    byId("onward").hidden = !is_over;
    byId("guide").hidden = !prompt;
    this.box().placeholder = prompt ?? "A command, such as why";
    this.box().ariaLabel = this.box().placeholder;
    byId("answer").classList.toggle("paused", controls.proceed !== null);
    byId("answers").replaceChildren(...answers.map(answerButton));
    const menu = make("div", { class: "menu" }, ...controls.more.map(commandButton));
    const more = make("details", {}, make("summary", { class: "button" }, "More"), menu);
    byId("controls").replaceChildren(
      ...controls.usual.map(commandButton),
      ...(controls.more.length > 1 ? [more] : controls.more.map(commandButton)),
    );
  }

  guide(remark: string | undefined): void {
    this.remark = remark;
    this.refresh();
  }

  /** Brings the dock into line with what is typed and pointed at. */
  refresh(): void {
    if (!this.shown) return;
    const { controls, members, pointing, is_essay, needs_typing } = this.shown;
    const hasBox = this.hasBox();
    const text = this.box().value;
    for (const id of ["line", "sentence"]) byId(id).hidden = !hasBox || byId(id) !== this.box();
    byId("type").hidden = needs_typing;
    byId("type").ariaPressed = String(hasBox);
    const isList = pointing.is_list || members === "all";
    const send = byId("send");
    byId("answer").hidden = !(hasBox || isList || this.hasPreview || controls.proceed);
    send.textContent = (text.trim() ? null : controls.proceed) ?? (is_essay ? "Save" : "Send");
    // A move such as A1-A3 stays on one line.
    const words = this.remark ?? guidance(this.shown, hasBox);
    byId("example").textContent = words.replace(/(?<=\w)-(?=\w)/g, "\u2060-\u2060");
    for (const member of document.querySelectorAll<HTMLButtonElement>(".member")) {
      member.disabled = !members;
      member.ariaPressed = String(text.split(/\D+/).includes(member.dataset.number ?? ""));
    }
  }
}

function answerButton({ label, line, ink, item }: AnswerButton): Node {
  const action: Record<string, string> = item ? { "data-item": item } : { "data-answer": line };
  return button(label, { ...action, class: `answer ${ink}` });
}

function commandButton({ label, line }: Button): Node {
  return button(label, { "data-send": line });
}

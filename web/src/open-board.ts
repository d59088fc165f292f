// The switches around an open board. The tutor says which there are.

import { button, byId, clearNotices, dataAt, make, notify, withCode } from "./dom";
import type { Gallery } from "./gallery";
import type { Input } from "./input";
import type { GameCard, Shown, Switch, SwitchGroup, Switchboard } from "./protocol";
import { type Fields, currentRoute, go } from "./routes";

const COPIED_MS = 2000;

export class OpenBoard {
  private cards: GameCard[] = [];
  /** What finds the control that was just used, so that it keeps the focus. */
  private used: string | undefined;
  /** How far the set-up is scrolled, which a new screen must not undo. */
  private scrolled = 0;
  private title: string | null = null;
  private readonly games = byId<HTMLSelectElement>("board-game");
  private readonly typed = byId<HTMLInputElement>("board-position");

  constructor(
    input: Input,
    private readonly gallery: Gallery,
  ) {
    for (const id of ["toolbar", "set-up"]) {
      byId(id).addEventListener("click", (event): void => {
        const line = dataAt(event, "send");
        if (line !== null) this.used = `[data-send="${CSS.escape(line)}"]`;
      });
    }
    byId("board-form").addEventListener("submit", (event): void => {
      event.preventDefault();
      this.used = "#board-position";
      input.send(`Position: ${this.typed.value}`);
    });
    this.useChosenGame("board-replace", (position, lesson): void => {
      if (lesson === "" || lesson === lessonOfBoard()) input.send(`Position: ${position}`);
      else go("board", { position, lesson });
    });
    this.useChosenGame("board-add", (position, lesson): void => {
      if (lesson === "" || lesson === lessonOfBoard()) input.send(`Add: ${position}`);
      else notify("A sum has the games of only one lesson. Start with that game, and add others.");
    });
    byId("words").addEventListener("scroll", (): void => {
      this.scrolled = byId("set-up").hidden ? 0 : byId("words").scrollTop;
    });
    byId("copy-link").addEventListener("click", (): void => void copyLink());
  }

  private useChosenGame(id: string, take: (position: string, lesson: string) => void): void {
    byId(id).addEventListener("click", (): void => {
      const card = this.cards[Number(this.games.value)];
      this.used = `#${id}`;
      if (card?.sample) take(card.sample.position, card.lesson ?? "");
    });
  }

  async draw({ switchboard, title }: Shown): Promise<void> {
    byId("run").classList.toggle("open-board", switchboard !== null);
    byId("toolbar").hidden = !switchboard;
    byId("set-up").hidden = !switchboard?.is_setting_up;
    if (!switchboard) return;
    byId("toolbar-switches").replaceChildren(...switchboard.toolbar.map(group));
    byId("set-up-switches").replaceChildren(...switchboard.set_up.map(titledGroup));
    byId("board-fault").replaceChildren(...withCode(switchboard.fault ?? ""));
    // A position that was refused stays in the box, to be mended.
    const wasRefused = this.used === "#board-position" && switchboard.fault !== null;
    if (!wasRefused) this.typed.value = switchboard.position;
    if (this.used) document.querySelector<HTMLElement>(this.used)?.focus({ preventScroll: true });
    this.used = undefined;
    if (!switchboard.is_setting_up) return;
    byId("words").scrollTop = this.scrolled;
    await this.listGames();
    const index = this.cards.findIndex((card): boolean => card.title === title);
    if (title !== this.title && index >= 0) this.games.value = String(index);
    this.title = title;
  }

  private async listGames(): Promise<void> {
    if (this.cards.length > 0) return;
    this.cards = await this.gallery.cards();
    for (const [index, { title, sample }] of this.cards.entries()) {
      if (sample) this.games.append(new Option(title, String(index)));
    }
  }
}

/** What the address of this board says. */
export function linkOf({ position, shows_values, shows_wins }: Switchboard): Fields {
  const values = shows_values ? "on" : "";
  return { position, lesson: lessonOfBoard(), values, wins: shows_wins ? "on" : "" };
}

function lessonOfBoard(): string {
  return currentRoute().fields.lesson ?? "";
}

function group({ title, switches }: SwitchGroup): HTMLElement {
  const attributes = { role: "group", "aria-label": title, class: "switches" };
  return make("div", attributes, ...switches.map(switchButton));
}

function titledGroup(switches: SwitchGroup): HTMLElement {
  const title = make("span", { "aria-hidden": "true" }, switches.title);
  return make("div", { class: "setting" }, title, group(switches));
}

function switchButton({ label, line, is_on, is_enabled }: Switch): HTMLElement {
  const element = button(label, { "data-send": line, "data-repeats": "" });
  if (is_on !== null) element.ariaPressed = String(is_on);
  // One that is truly disabled would drop the focus.
  if (!is_enabled) element.ariaDisabled = "true";
  return element;
}

async function copyLink(): Promise<void> {
  const words = byId("copy-link");
  try {
    await navigator.clipboard.writeText(location.href);
    words.textContent = "Copied";
    setTimeout((): void => void (words.textContent = "Copy link"), COPIED_MS);
  } catch {
    clearNotices();
    notify(`This browser lets the page copy nothing. The link is \`${location.href}\``);
  }
}

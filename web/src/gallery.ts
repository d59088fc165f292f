// The gallery of games, and the dialog that starts one.

import { byId, make, withCode } from "./dom";
import type { Queue } from "./input";
import type { GameCard, GameChoice, GameOffer, Preview } from "./protocol";
import { type Fields, go } from "./routes";
import { Stopped, type Tutor } from "./tutor";
import { Refusal } from "./tutor-worker";

/** By how many sizes a game has. */
const SIZE_NAMES = [[], [], ["Small", "Large"], ["Small", "Medium", "Large"]];

export class Gallery {
  private known: GameCard[] | undefined;
  /** The place in the gallery of the game that is being started. A typed position has none. */
  private game: number | null = null;
  private offer: GameOffer | undefined;
  /** Counts the choices, so that only the last of several quick ones is worked out. */
  private choices = 0;
  private readonly dialog = byId<HTMLDialogElement>("starting");
  private readonly form = byId<HTMLFormElement>("play-form");
  private readonly typed = byId<HTMLInputElement>("position");

  constructor(
    private readonly tutor: Tutor,
    private readonly queue: Queue,
  ) {
    byId("type-position").addEventListener("click", (): void => this.open(null));
    byId("start-close").addEventListener("click", (): void => this.dialog.close());
    byId("start-board").addEventListener("click", (): void => this.leaveFor("board", {}));
    addEventListener("hashchange", (): void => this.dialog.close());
    this.form.addEventListener("input", ({ target }): void => {
      if (target instanceof HTMLInputElement && target.name === "size") this.typed.value = "";
      this.choose();
    });
    this.form.addEventListener("submit", (event): void => {
      event.preventDefault();
      this.leaveFor("game", { side: this.chosen("side"), opponent: this.chosen("opponent") });
    });
  }

  /** The pictures are drawn when they are first wanted, so that no lesson waits for them. */
  async cards(): Promise<GameCard[]> {
    this.known ??= await this.tutor.ask("gallery", {});
    return this.known;
  }

  async draw(): Promise<void> {
    if (byId("gallery").hasChildNodes()) return;
    const cards = await this.cards();
    byId("gallery").append(...cards.map((card, index): Node => this.entry(card, index)));
  }

  private entry({ title, lesson, sample }: GameCard, index: number): HTMLElement {
    const picture = make("span", { class: "thumbnail", "aria-hidden": "true" });
    const rules = make("small");
    showPreview(sample, picture, rules);
    const name = make("b", {}, title);
    const entry = make("button", { type: "button", class: "game" }, picture, name, rules);
    if (lesson !== null) entry.append(make("span", { class: "own" }, "From a lesson"));
    entry.addEventListener("click", (): void => this.open(index));
    return make("li", {}, entry);
  }

  private open(game: number | null): void {
    const card = game === null ? undefined : this.known?.[game];
    if (game !== this.game || !byId("sizes").hasChildNodes()) this.reset(card);
    this.game = game;
    this.show(card?.sample ?? null, card?.title);
    this.choose();
    this.dialog.showModal();
    (card ? byId("starting-title") : this.typed).focus();
  }

  private reset(card: GameCard | undefined): void {
    const size = (name: string, index: number): Node => {
      const input = make("input", { type: "radio", name: "size", value: index });
      input.checked = index === card?.usual_size;
      return make("label", {}, input, name);
    };
    const names = SIZE_NAMES[card?.sizes ?? 0] ?? [];
    byId("sizes").replaceChildren(make("legend", {}, "Size"), ...names.map(size));
    byId("sizes").hidden = names.length === 0;
    byId("typed-label").textContent = card ? "Or type a position" : "Position";
    this.typed.value = "";
    this.typed.placeholder = "nim 3 4 5 + kayles 7";
  }

  private chosen(name: string): string {
    return this.form.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value ?? "";
  }

  /** Shows where the game would start, or why it cannot. */
  private choose(): void {
    const number = ++this.choices;
    const choice: GameChoice = {
      game: this.game,
      size: Number(this.chosen("size")),
      moves_first: this.chosen("side") === "first",
      is_for_two: this.chosen("opponent") === "human",
      typed: this.typed.value,
    };
    byId<HTMLFieldSetElement>("sides").disabled = choice.is_for_two;
    const opponent = this.form.querySelector<HTMLElement>("[name=opponent]:checked");
    byId("opponent-note").textContent = opponent?.dataset.note ?? "";
    this.queue(async (): Promise<void> => {
      if (number !== this.choices) return;
      this.offer = undefined;
      try {
        this.offer = await this.tutor.ask("offer", choice);
        this.show(this.offer.preview, undefined);
        this.tell(this.offer.prospect, false);
        if (!choice.typed) this.typed.placeholder = this.offer.preview.position;
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof Stopped)) throw error;
        const isUntouched = choice.game === null && !choice.typed;
        this.tell(
          isUntouched ? "Type a position, such as `chomp 4x6`." : error.message,
          !isUntouched,
        );
      }
    });
  }

  private show(preview: Preview | null, title = "Any position"): void {
    byId("starting-title").textContent = preview?.title ?? title;
    showPreview(preview, byId("start-picture"), byId("start-rules"));
    for (const [index, colour] of byId("sides").querySelectorAll("small").entries()) {
      colour.textContent = preview?.colours ? `as ${preview.colours[index]}` : "";
    }
  }

  private tell(words: string, isFault: boolean): void {
    byId("prospect").replaceChildren(...withCode(words));
    byId("prospect").classList.toggle("fault", isFault);
    this.typed.ariaInvalid = String(isFault);
  }

  /** It waits for the last choice to be worked out. */
  private leaveFor(run: "game" | "board", fields: Fields): void {
    this.queue((): Promise<void> => {
      const { offer } = this;
      if (offer)
        go(run, { position: offer.preview.position, ...fields, lesson: offer.lesson ?? "" });
      else this.typed.focus();
      return Promise.resolve();
    });
  }
}

function showPreview(preview: Preview | null, picture: HTMLElement, rules: HTMLElement): void {
  picture.innerHTML = preview?.picture ?? "";
  rules.innerHTML = preview?.rules ?? "";
  // Nothing here can be picked.
  for (const spot of picture.querySelectorAll("[data-spot]")) spot.removeAttribute("data-spot");
}

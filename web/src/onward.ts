// Where a run leads: the buttons at its end, and the links in its words.

import type { Desk } from "./desk";
import { button, byId, dataAt, make } from "./dom";
import { offerHandIn } from "./hand-in";
import type { HandInFile, Shown } from "./protocol";
import { startNewQuiz, waysOnFromQuiz } from "./quiz";
import { address, currentRoute, go } from "./routes";
import type { RecordingTutor } from "./work";

export async function offerWaysOn(
  shown: Shown,
  tutor: RecordingTutor,
  desk: Desk,
  isInLms: boolean,
  handIn: (deliver: (file: HandInFile) => void) => void,
): Promise<void> {
  const { name, fields } = currentRoute();
  const student = desk.student();
  if (name === "questions") {
    return showWays(waysOnFromQuiz(shown, fields, handIn, isInLms));
  }
  if (shown.wants_hand_in && student) {
    await tutor.recordDrafts();
    const file = await tutor.ask("export", { student, sheet: fields.lesson ?? null });
    return offerHandIn(file, isInLms, fields.lesson ?? "");
  }
  const { lessons, next } = await tutor.ask("home", {});
  const following = lessons.find(({ id }): boolean => id === next);
  const ways: HTMLElement[] = [];
  if (name === "learn" && following) {
    const verb = following.id === fields.lesson ? "Back to" : "Next:";
    ways.push(button(`${verb} ${following.title}`, { "data-lesson": following.id }));
  } else if (name !== "learn") {
    ways.push(button("Play again", { "data-again": "" }));
  }
  const label = isInLms || name !== "learn" ? "All lessons" : "Lessons and hand-in";
  if (name === "game")
    ways.push(make("a", { href: address("play"), class: "button" }, "All games"));
  ways.push(make("a", { href: address("lessons"), class: "button" }, label));
  showWays(ways);
}

function showWays(ways: HTMLElement[]): void {
  byId("onward").replaceChildren(...ways);
  ways[0]?.classList.add("primary");
  ways[0]?.focus({ preventScroll: true });
}

export function followLink(event: Event): void {
  const [lesson, skills, position] = ["lesson", "quiz", "play"].map((name): string | null =>
    dataAt(event, name),
  );
  const { name, fields } = currentRoute();
  if (typeof lesson === "string") go("learn", { lesson });
  else if (typeof skills === "string") startNewQuiz({ skills });
  else if (typeof position === "string") go("game", { position });
  else if (dataAt(event, "home") !== null) go("lessons");
  else if (dataAt(event, "again") !== null && name) go(name, { ...fields, seed: "" });
}

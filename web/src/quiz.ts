// A quiz on the stage: whether it is a new one, its row of results, and where its end leads.

import { button, byId, make } from "./dom";
import { download, showForCopying } from "./hand-in";
import type { HandInFile, QuizOpening, ResultSign, Shown } from "./protocol";
import { type Fields, address, go } from "./routes";

/** A longer quiz shows its latest results. */
const MOST_SIGNS = 15;
const SIGNS: Record<ResultSign | "open" | "later", [sign: string, words: string]> = {
  unaided: ["✓", "right, unaided"],
  helped: ["½", "right, with help or at another try"],
  missed: ["✕", "missed"],
  open: ["?", "open"],
  later: ["", "to come"],
};
/** The state of a history entry whose quiz has been on the screen. A reload keeps it. */
const VISITED = "quiz";

const GIVE_IT = "This page sends nothing. Give your instructor your hand-in, which has this score.";
const UPLOAD_IT =
  "The course site gets no mark from a quiz. If your instructor asks for this one, upload your hand-in.";

/** Gets the hand-in to `deliver`, after asking for the student's name if that is lacking. */
export type HandIn = (deliver: (file: HandInFile) => void) => void;

let isNewWanted = false;

export function startNewQuiz(fields: Fields): void {
  isNewWanted = true;
  go("questions", fields);
}

/** The link of a seeded quiz that is done leads to its summary, since the hand-in is there. */
export function openingOfQuiz({ seed }: Fields): QuizOpening {
  const isRevisit = history.state === VISITED || Boolean(seed);
  const opening = isNewWanted ? "restart" : isRevisit ? "revisit" : "resume";
  isNewWanted = false;
  history.replaceState(VISITED, "");
  return opening;
}

export function drawResults({ results, place }: Shown): void {
  const row = byId("results");
  row.hidden = !results;
  if (!results) return;
  byId("steps").hidden = true;
  const states: (keyof typeof SIGNS)[] = place ? [...results, "open"] : [...results];
  while (place && states.length < Math.min(place[2], MOST_SIGNS)) states.push("later");
  const first = Math.max(0, states.length - MOST_SIGNS);
  const signs = states.slice(first).map((state, index): Node => {
    const [sign, words] = SIGNS[state];
    const label = `Question ${first + index + 1}: ${words}`;
    return make("span", { class: state, role: "img", "aria-label": label, title: label }, sign);
  });
  row.replaceChildren(...signs);
}

/** The buttons under a quiz's summary. */
export function waysOnFromQuiz(
  { place, results }: Shown,
  fields: Fields,
  handIn: HandIn,
  isInLms: boolean,
): HTMLElement[] {
  const again = (label: string): HTMLElement => way(label, (): void => startNewQuiz(fields));
  const menu = make("a", { href: address("quiz"), class: "button" }, "Choose skills");
  const isDone = results !== null && place === null;
  if (!isDone) return [way("Go on with the quiz", (): void => go("questions", fields)), menu];
  if (!fields.seed?.trim()) return [again("Another quiz"), menu];
  const arrival = make("p", { role: "status" });
  const advice = make("p", {}, isInLms ? UPLOAD_IT : GIVE_IT);
  byId("page").querySelector(".summary")?.append(advice, arrival);
  const save = (file: HandInFile): void => {
    download(file);
    const blocked = ". If no file has arrived, press Copy hand-in.";
    arrival.replaceChildren("Your hand-in is the download ", make("b", {}, file.name), blocked);
    arrival.scrollIntoView({ block: "nearest" });
  };
  return [
    way("Download hand-in", (): void => handIn(save)),
    way("Copy hand-in", (): void => handIn(showForCopying)),
    again("Take it again"),
  ];
}

function way(label: string, onclick: () => void): HTMLElement {
  return Object.assign(button(label, {}), { onclick });
}

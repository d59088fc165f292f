// The lists of keys and games in the help.

import { byId, make } from "../dom";
import { withCode } from "./code";
import { kit } from "./kit";
import { keysAt, wordsAt } from "./schema";

const SECTIONS: [string, string[]][] = [
  ["Keys of a lesson", []],
  ["Keys of a step", ["steps"]],
  ["Keys of a claim", ["steps", "claim"]],
  ["Keys of a choice", ["steps", "choices"]],
  ["Keys of practice", ["steps", "practice"]],
  ["Keys of your own game", ["games", "any"]],
];

export function offerHelp(): void {
  const games = kit.games.map(([title, position]): [string, string] => [position, title]);
  byId("reference").replaceChildren(
    section("A position of each game", games),
    ...SECTIONS.map(([title, path]): Node => section(title, meanings(path))),
  );
  byId("help").onclick = (): void => byId<HTMLDialogElement>("helping").showModal();
}

function meanings(path: string[]): [string, string][] {
  return [...keysAt(path)].map(([key, about]): [string, string] => {
    const words = wordsAt([...path, key]).map((word): string => `\`${word}\``);
    return [key, words.length > 0 ? `${about} It takes ${words.join(", ")}.` : about];
  });
}

function section(title: string, entries: [string, string][]): Node {
  const rows = entries.flatMap(([term, meaning]): Node[] => [
    make("dt", {}, make("code", {}, term)),
    make("dd", {}, withCode(meaning)),
  ]);
  return make("details", {}, make("summary", {}, title), make("dl", {}, ...rows));
}

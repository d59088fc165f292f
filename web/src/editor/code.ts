import { make } from "../dom";

/** The tutor's words, with what stands between backticks as code. */
export function withCode(words: string): HTMLElement {
  const parts = words.split("`");
  if (parts.length % 2 === 0) return make("span", {}, words);
  const nodes = parts.map((part, at): Node | string => (at % 2 ? make("code", {}, part) : part));
  return make("span", {}, ...nodes);
}

// Help with typing: the keys and keywords that fit at the cursor, and the indentation of a new line.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { IndentContext } from "@codemirror/language";
import type { Text } from "@codemirror/state";

import { withCode } from "./code";
import { keysAt, wordsAt } from "./schema";

/** A line's indentation with its dashes, and the key that it has, if any. */
const LINE = /^( *(?:- +)*)(?:([^\s:#][^:#]*):(?: +|$))?/;

/** The keys that lead to the cursor. Indentation tells them even while the YAML is broken. */
export function pathAt(text: Text, at: number): string[] {
  const line = text.lineAt(at);
  const [, lead = "", own] = LINE.exec(line.text.slice(0, at - line.from)) ?? [];
  const path = own ? [own] : [];
  let depth = lead.length;
  for (let number = line.number - 1; number > 0 && depth > 0; number--) {
    const [, above = "", key] = LINE.exec(text.line(number).text) ?? [];
    if (key && above.length < depth) {
      path.unshift(key);
      depth = above.length;
    }
  }
  return path.map((key): string => key.toLowerCase());
}

/** Under the key above, or within it if its value is yet to come. `null` keeps the indentation. */
export function indentation(context: IndentContext, at: number): number | null {
  const before = context.lineAt(at, -1).text;
  const [start = "", lead = "", key] = LINE.exec(before) ?? [];
  if (!key || context.simulatedBreak !== at) return null;
  const isOpen = /^([|>][-+]?)? *$/.test(before.slice(start.length));
  return lead.length + (isOpen ? context.unit : 0);
}

export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const before = line.text.slice(0, pos - line.from);
  const [start = "", , key] = LINE.exec(before) ?? [];
  const typed = before.slice(start.length);
  const path = pathAt(state.doc, pos);
  const options = key ? words(path) : keys(path);
  const isAwaited = explicit || typed !== "" || (key !== undefined && start.endsWith(" "));
  // After a whole keyword, Enter has to start a new line.
  const isWhole = key !== undefined && options.some(({ label }): boolean => label === typed);
  if (!isAwaited || isWhole || pos < line.to || !/^[\w-]*$/.test(typed)) return null;
  return { from: pos - typed.length, options };
}

function words(path: string[]): Completion[] {
  return wordsAt(path).map((label): Completion => ({ label }));
}

function keys(path: string[]): Completion[] {
  return [...keysAt(path)].map(([label, about]): Completion => ({
    label,
    apply: `${label}: `,
    info: (): Node => withCode(about),
  }));
}

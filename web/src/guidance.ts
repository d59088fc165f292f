// The line in the dock that says how to answer just now.

import type { Shown } from "./protocol";

export function guidance(
  { example, answers, members, pointing, switchboard }: Shown,
  hasBox: boolean,
): string {
  const { marks, is_choice, is_midway, is_list, listed } = pointing;
  const again = marks.find(({ light, is_move }): boolean => light === "picked" && is_move);
  const inFocus = marks.find(({ light, is_move }): boolean => light === "focus" && is_move);
  if (switchboard?.is_setting_up) return inFocus?.label ?? example ?? "";
  if (is_choice && is_list && !listed) return "Press the lines in order, and then Send.";
  if (is_choice && !is_list) return hasBox ? "Press a choice, or type its number." : "";
  if (members === "all") return "Press each one that fits, and then Send.";
  if (members === "one") return "Press one that fits.";
  if (inFocus) return `This is ${inFocus.label}`;
  if (is_midway && again) return `Pick it again for ${again.label}, or pick a lit place.`;
  if (is_midway) return "Now pick a lit place.";
  if (listed) return `So far: ${listed}. Pick more, or press Send.`;
  if (answers.some(({ line }): boolean => line === "yes")) return "";
  if (hasBox) return (example ?? "").replace(/^./, (letter): string => letter.toUpperCase());
  const hasSpots = marks.some(({ target }): boolean => target.includes("."));
  if (is_list) return hasSpots ? "Pick each on the board, then Send." : "Press each, then Send.";
  return hasSpots ? "To move, press or drag on the board." : "";
}

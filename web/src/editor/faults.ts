// The errors and warnings: marked in the text, and listed under it.

import type { Diagnostic } from "@codemirror/lint";
import type { ChangeDesc } from "@codemirror/state";

import { byId, make } from "../dom";
import type { PlacedFault } from "../protocol";
import { withCode } from "./code";
import type { LessonText } from "./text";

/** The text marks them all. */
const MOST_LISTED = 100;

export class Faults {
  /** Where each listed fault now is. */
  private places: number[] = [];

  constructor(private readonly text: LessonText) {}

  clear(): void {
    this.places = [];
    byId("faults").replaceChildren();
  }

  followEdit(changes: ChangeDesc): void {
    this.places = this.places.map((place): number => changes.mapPos(place));
  }

  /** What is shown turns grey until the next result. */
  outdate(): void {
    byId("report").ariaBusy = "true";
    byId("verdict").textContent = "Checking…";
  }

  show(faults: PlacedFault[]): void {
    const listed = faults.slice(0, MOST_LISTED);
    this.places = listed.map(({ from }): number => from);
    this.text.mark(faults.map(diagnostic));
    byId("faults").replaceChildren(...listed.map((fault, index): Node => this.row(fault, index)));
    const errors = faults.filter(({ is_error }): boolean => is_error).length;
    const warnings = faults.length - errors;
    const warned = warnings > 0 ? ` and ${counted(warnings, "warning")}` : "";
    if (errors > 0) conclude(`${counted(errors, "error")}${warned}.`, "error");
    else if (warnings > 0) conclude(`No errors, but ${counted(warnings, "warning")}.`, "warning");
    else conclude("No errors.", "good");
  }

  showFailure(message: string): void {
    this.clear();
    this.text.mark([]);
    conclude(`The lesson could not be checked. ${message}`, "error");
  }

  private row(fault: PlacedFault, index: number): Node {
    const kind = fault.is_error ? "Error" : "Warning";
    const line = this.text.lineOf(fault.from);
    const label = make("b", { class: kind.toLowerCase() }, `${kind} in line ${line}: `);
    const fix = make("span", { class: "fix" }, withCode(fault.fix));
    const choice = make("button", { type: "button" }, label, withCode(fault.cause), " ", fix);
    choice.onclick = (): void => {
      this.text.moveTo(this.places[index] ?? 0);
      this.text.view.focus();
    };
    return make("li", {}, choice);
  }
}

function conclude(verdict: string, ink: string): void {
  byId("verdict").textContent = verdict;
  byId("verdict").className = ink;
  byId("report").ariaBusy = "false";
}

function diagnostic({ from, to, is_error, cause, fix }: PlacedFault): Diagnostic {
  const message = fix ? `${cause}: ${fix}` : cause;
  const severity = is_error ? "error" : "warning";
  return { from, to, severity, message, renderMessage: (): Node => withCode(message) };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

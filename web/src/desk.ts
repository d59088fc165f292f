// Whose work this tab records. A slot holds one student's work, whatever their name becomes.

import type { Student } from "./protocol";
import { Journal, type Store, randomWord } from "./storage";

/** The slot of whoever first opens the page, who need not have given a name. */
const FIRST_SLOT = "first";

/** A course site's choice of slot. Where it names no student, they may give their own name. */
export interface Enrolment {
  slot: string;
  student: Student | undefined;
}

/** A tab never changes student by itself, even on a reload: `tab` has what it last settled on. */
export class Desk {
  slot: string;
  journal: Journal;

  constructor(
    private readonly store: Store,
    private readonly tab: Store,
    readonly enrolment?: Enrolment,
  ) {
    this.slot = enrolment?.slot ?? tab.get("slot") ?? store.get("current") ?? FIRST_SLOT;
    this.journal = new Journal(store, this.slot);
    if (tab.get("slot") !== this.slot) this.settle();
  }

  student(): Student | undefined {
    return this.enrolment?.student ?? readStudent(this.tab.get("student"));
  }

  /** Every slot that can be chosen here, with its student if they have given a name. */
  slots(): Map<string, Student | undefined> {
    const slots = new Map<string, Student | undefined>();
    if (this.enrolment) return slots;
    if (this.store.under(`journal/${FIRST_SLOT}/`).size > 0) slots.set(FIRST_SLOT, undefined);
    slots.set(this.slot, this.student());
    for (const [slot, text] of this.store.under("student/")) slots.set(slot, readStudent(text));
    return slots;
  }

  /** Gives the work in this slot a name, or another name. */
  rename({ name, id }: Student): void {
    this.store.put(`student/${this.slot}`, `${name}\n${id ?? ""}`);
    this.settle();
  }

  /** Goes on with the work in this slot, or with none starts a new one. */
  switchTo(slot = randomWord()): void {
    if (slot !== this.slot) {
      this.slot = slot;
      this.journal = new Journal(this.store, slot);
      this.tab.put("student", "");
    }
    this.store.put("current", slot);
    this.settle();
  }

  /** Whether another tab has switched to someone else, or put another name on this work. */
  isInDoubt(): boolean {
    if (this.enrolment) return false;
    const current = this.store.get("current") ?? this.slot;
    const name = this.store.get(`student/${this.slot}`);
    return current !== this.slot || (name !== undefined && name !== this.tab.get("student"));
  }

  /** The tab goes on with its slot, under the name that this now has. */
  private settle(): void {
    const name = this.store.get(`student/${this.slot}`) ?? this.tab.get("student");
    this.tab.put("slot", this.slot);
    this.tab.put("student", name ?? "");
  }

  record(lines: string): void {
    this.journal.append(lines);
    // If storage was cleared, the work that has just been put back needs its name again.
    const name = this.tab.get("student");
    const key = `student/${this.slot}`;
    if (name && this.store.get(key) === undefined) this.store.put(key, name);
  }

  draft(key: string): string {
    return this.store.get(`draft/${this.slot}/${key}`) ?? "";
  }

  keepDraft(key: string, text: string): void {
    this.store.put(`draft/${this.slot}/${key}`, text);
  }

  /** What has been typed into a box, and is not in the journal yet. */
  drafts(): [string, string][] {
    return [...this.store.under(`draft/${this.slot}/`)].filter(([, text]): boolean => text !== "");
  }
}

function readStudent(text = ""): Student | undefined {
  const [name, id] = text.split("\n");
  return name ? { name, id: id || null } : undefined;
}

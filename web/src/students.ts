// Asking who is working.

import type { Desk } from "./desk";
import { button, byId } from "./dom";
import type { Queue } from "./input";
import type { Student } from "./protocol";
import type { Tutor } from "./tutor";
import { Refusal } from "./tutor-worker";

/** Is told whether the work on the desk is now someone else's. */
type OnDone = (hasSwitched: boolean) => void;

export function describe({ name, id }: Student): string {
  return id === null ? name : `${name} (${id})`;
}

/** Every change goes through the queue, so that no answer on its way lands in another's work. */
export class StudentDialog {
  private readonly dialog = byId<HTMLDialogElement>("students");
  private onNamed: (() => void) | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly tutor: Tutor,
    private readonly queue: Queue,
    private readonly onDone: OnDone,
  ) {
    byId("student-close").onclick = (): void => this.dialog.close();
    // The question stands until it is answered.
    this.dialog.onclose = (): void => this.askIfInDoubt();
  }

  /** `onNamed` follows if the work on the desk gets a name. */
  open(onNamed?: () => void): void {
    this.onNamed = onNamed;
    const student = this.desk.student();
    const others = this.slotButtons((slot): boolean => slot !== this.desk.slot);
    if (!student) return this.showForm("Who is working?", {}, others);
    this.show(`You are ${describe(student)}`, [
      ...(this.desk.enrolment ? [] : [this.newcomerButton()]),
      ...others,
      way("Correct my name or number", (): void => this.showForm("Your name and number", student)),
      way("Close", (): void => this.dialog.close()),
    ]);
  }

  /** Before a lesson that is set by the student's number. */
  askForNumber(onNamed: () => void): void {
    this.onNamed = onNamed;
    const others = this.slotButtons((slot): boolean => slot !== this.desk.slot);
    this.showForm("This lesson needs your student number", this.desk.student() ?? {}, others);
  }

  askIfInDoubt(): void {
    if (!this.desk.isInDoubt()) return;
    this.onNamed = undefined;
    this.show("Another tab has changed student. Who is working in this one?", [
      ...this.slotButtons((): boolean => true),
      this.newcomerButton(),
    ]);
  }

  private show(title: string, ways: Node[]): void {
    byId("students-title").textContent = title;
    byId("student-form").hidden = true;
    byId("student-ways").hidden = ways.length === 0;
    byId("student-ways").replaceChildren(...ways);
    if (!this.dialog.open) this.dialog.showModal();
    // Not a button, which the Enter that was meant for an answer would press.
    byId("students-title").tabIndex = -1;
    byId("students-title").focus();
  }

  /** With no details, the form starts someone else's work. */
  private showForm(title: string, details?: Partial<Student>, ways: Node[] = []): void {
    this.show(title, ways);
    const name = byId<HTMLInputElement>("student-name");
    const id = byId<HTMLInputElement>("student-id");
    name.value = details?.name ?? "";
    id.value = details?.id ?? "";
    byId("student-fault").textContent = "";
    byId("student-form").hidden = false;
    name.focus();
    byId("student-form").onsubmit = (event): void => {
      event.preventDefault();
      this.queue((): Promise<void> =>
        this.save({ name: name.value, id: id.value }, !details).catch((error: Error): void => {
          byId("student-fault").textContent = error.message;
        }),
      );
    };
  }

  private async save(typed: Student, isNewcomer: boolean): Promise<void> {
    if (!this.dialog.open) return;
    const student = await this.tutor.ask("student", typed);
    for (const [slot, known] of this.desk.slots()) {
      if (known && isSame(known, student) && (isNewcomer || slot !== this.desk.slot)) {
        throw new Refusal(`${describe(known)} has work here already. Cancel, and go on as them.`);
      }
    }
    if (isNewcomer) return this.finish(undefined, student);
    const before = this.desk.student();
    if (before && !isSame(before, student) && (await this.hasPersonalWork())) {
      const title =
        `Your answers so far are to the questions of ${describe(before)}. Under another number ` +
        "they cannot be given again, and your instructor has to decide whether they count.";
      return this.show(title, [
        this.choice(`Stay ${describe(before)}`, this.desk.slot),
        this.choice(`Change to ${describe(student)}`, this.desk.slot, student),
      ]);
    }
    const isUnclaimed = !this.desk.student() && !this.desk.enrolment;
    if (!isUnclaimed || !(await this.tutor.ask("home", {})).report.has_work) {
      return this.finish(this.desk.slot, student);
    }
    this.show(`This browser has work without a name. Is it yours, ${student.name}?`, [
      this.choice("Yes, it is mine", this.desk.slot, student),
      this.choice("No, start from nothing", undefined, student),
    ]);
  }

  private async hasPersonalWork(): Promise<boolean> {
    const { lessons } = await this.tutor.ask("home", {});
    return lessons.some(({ is_personal, finished }): boolean => is_personal && finished > 0);
  }

  /** With no slot, a new one is started. With a student, the slot gets their name. */
  private finish(slot: string | undefined, student?: Student): void {
    const hasSwitched = slot !== this.desk.slot;
    this.desk.switchTo(slot);
    if (student) this.desk.rename(student);
    this.dialog.close();
    if (this.onNamed && !hasSwitched) this.onNamed();
    else this.onDone(hasSwitched);
  }

  private choice(label: string, slot: string | undefined, student?: Student): Node {
    return way(label, (): void =>
      this.queue((): Promise<void> => {
        if (this.dialog.open) this.finish(slot, student);
        return Promise.resolve();
      }),
    );
  }

  private slotButtons(isOffered: (slot: string) => boolean): Node[] {
    const slots = [...this.desk.slots()].filter(([slot]): boolean => isOffered(slot));
    return slots.map(([slot, student]): Node =>
      this.choice(student ? `Go on as ${describe(student)}` : "Go on with the unnamed work", slot),
    );
  }

  private newcomerButton(): Node {
    return way("Start as someone else", (): void => this.showForm("Who is starting?"));
  }
}

function way(label: string, onclick: () => void): Node {
  return Object.assign(button(label, {}), { onclick });
}

/** As in the gradebook, a student is their number, or else their name, in any case. */
function isSame(a: Student, b: Student): boolean {
  if (a.id !== null || b.id !== null) return a.id?.toLowerCase() === b.id?.toLowerCase();
  return a.name.toLowerCase() === b.name.toLowerCase();
}

// The lessons that this browser keeps. The keys are stored data: docs/architecture.md lists them.

import { notify } from "../dom";
import type { Manuscript } from "../protocol";
import { Store, randomWord } from "../storage";
import { forgetPictures, keepPicture, loadPictures } from "./picture-store";

const FORMAT = 1;
const NOT_SAVED =
  "This browser cannot keep your draft, because its storage is blocked or full. " +
  "Download the lesson before you close the page.";
const FORKED =
  "Another tab has changed this draft, so yours goes on as a copy. Both are under Open.";

export interface Draft {
  format: number;
  name: string;
  text: string;
  /** The key of each picture in the picture store, by its path. */
  pictures: Record<string, string>;
  /** Of the last change, in milliseconds since 1970. */
  time: number;
  /** False for a starting point that nobody has changed, which is not kept once it is left. */
  isWork: boolean;
  /** If it began as the lesson of `publish LESSON --editor`, that page's `origin`. */
  origin: string;
}

/** Each draft has a key of its own, and no tab writes over what it has not seen. */
export class Drafts {
  id = "";
  current!: Draft;
  /** Whether the last attempt to store something failed. */
  isUnsaved = false;
  /** The current draft as this tab last read or wrote it. */
  private seen = "";
  private hasWarned = false;
  private readonly store = new Store("localStorage", "editor", (): void => this.warn());
  private readonly tab = new Store("sessionStorage", "editor");

  /** `origin` tells apart the editors that were published with different lessons. */
  constructor(private readonly origin: string) {}

  /** The latest comes first. One of a newer format, or a damaged one, is `undefined`. */
  all(): [string, Draft | undefined][] {
    const drafts = [...this.store.under("lesson/")]
      .filter(([, stored]): boolean => stored !== "")
      .map(([id, stored]): [string, Draft | undefined] => [id, read(stored)]);
    return drafts.sort(([, a], [, b]): number => (b?.time ?? 0) - (a?.time ?? 0));
  }

  /** Goes on with this tab's draft, or else the latest that fits the page, if there is one. */
  resumeLast(): boolean {
    const fits = ([, draft]: [string, Draft | undefined]): boolean =>
      draft !== undefined && (this.origin ? draft.origin === this.origin : draft.isWork);
    const latest = this.all().find(fits)?.[0];
    return this.resume(this.tab.get(`open/${this.origin}`)) || this.resume(latest);
  }

  resume(id = ""): boolean {
    const stored = this.store.get(`lesson/${id}`) ?? "";
    const draft = read(stored);
    if (!draft) return false;
    if (id !== this.id) this.leave();
    this.current = draft;
    this.settle(id, stored);
    return true;
  }

  /** Starts a new draft. The one before stays in the list. */
  start({ name, text, pictures }: Manuscript, isWork: boolean, origin = ""): void {
    this.leave();
    const keys = Object.entries(pictures).map(([path, file]): [string, string] => [
      path,
      keepPicture(file),
    ]);
    const time = Date.now();
    const kept = Object.fromEntries(keys);
    this.current = { format: FORMAT, name, text, pictures: kept, time, isWork, origin };
    this.settle(randomWord(), "");
    this.save();
  }

  change(part: Partial<Pick<Draft, "name" | "text" | "pictures">>): void {
    this.current = { ...this.current, ...part, time: Date.now(), isWork: true };
    this.save();
  }

  /** `file` is in base 64. */
  putPicture(path: string, file: string): void {
    const { pictures } = this.current;
    this.change({ pictures: { ...pictures, [path]: keepPicture(file) } });
    this.forgetUnused(pictures);
  }

  delete(id: string): void {
    const draft = read(this.store.get(`lesson/${id}`) ?? "");
    this.store.put(`lesson/${id}`, "");
    this.forgetUnused(draft?.pictures ?? {});
  }

  async manuscript(): Promise<Manuscript> {
    const { name, text, pictures } = this.current;
    // Half of a character cannot be written to a file, where it becomes this sign too.
    const whole = (words: string): string => words.replace(/\p{Surrogate}/gu, "\ufffd");
    return { name: whole(name), text: whole(text), pictures: await loadPictures(pictures) };
  }

  private save(): void {
    const stored = this.store.get(`lesson/${this.id}`);
    if (stored && stored !== this.seen) {
      this.settle(randomWord(), "");
      notify(FORKED, true);
    }
    this.seen = JSON.stringify(this.current);
    this.isUnsaved = false;
    this.store.put(`lesson/${this.id}`, this.seen);
  }

  private settle(id: string, seen: string): void {
    this.id = id;
    this.seen = seen;
    this.tab.put(`open/${this.origin}`, id);
  }

  private leave(): void {
    if (read(this.store.get(`lesson/${this.id}`) ?? "")?.isWork === false) this.delete(this.id);
  }

  private forgetUnused(pictures: Record<string, string>): void {
    const stored = [...this.store.under("lesson/").values()].join();
    forgetPictures(Object.values(pictures).filter((key): boolean => !stored.includes(key)));
  }

  private warn(): void {
    this.isUnsaved = true;
    if (!this.hasWarned) notify(NOT_SAVED, true);
    this.hasWarned = true;
  }
}

/** As far as it can be told without a check. */
export function titleOf({ text }: Draft): string | undefined {
  return /^title: *(.+)/im.exec(text)?.[1]?.slice(0, 80);
}

function read(stored: string): Draft | undefined {
  try {
    const draft = JSON.parse(stored) as Draft;
    return draft.format === FORMAT ? draft : undefined;
  } catch {
    return undefined;
  }
}

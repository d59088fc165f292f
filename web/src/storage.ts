// What the browser keeps. The keys are stored data: docs/architecture.md lists them.

/** The keys under one name. What cannot be saved is remembered for as long as the page is open. */
export class Store {
  /** If set, nothing more is saved. */
  isReadOnly = false;
  private readonly prefix: string;
  private readonly unsaved = new Map<string, string>();

  /** Session storage is the tab's own, and outlasts a reload. */
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    name: string,
    private readonly onFailure?: () => void,
  ) {
    this.prefix = `nimr/${encodeURIComponent(name)}/`;
  }

  get(key: string): string | undefined {
    try {
      return this.unsaved.get(key) ?? window[this.area].getItem(this.prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** The values whose keys start so, by the rest of their keys. */
  under(start: string): Map<string, string> {
    const found = new Map<string, string>();
    for (const key of [...this.savedKeys(), ...this.unsaved.keys()].sort()) {
      if (key.startsWith(start)) found.set(key.slice(start.length), this.get(key) ?? "");
    }
    return found;
  }

  put(key: string, value: string): void {
    this.unsaved.set(key, value);
    if (this.isReadOnly) return;
    try {
      for (const [waiting, text] of this.unsaved) {
        window[this.area].setItem(this.prefix + waiting, text);
        this.unsaved.delete(waiting);
      }
    } catch {
      this.onFailure?.();
    }
  }

  /** `undefined` if it is missing or damaged. */
  getJson<Value>(key: string): Value | undefined {
    try {
      return JSON.parse(this.get(key) ?? "") as Value;
    } catch {
      return undefined;
    }
  }

  private savedKeys(): string[] {
    try {
      return Object.keys(window[this.area])
        .filter((key): boolean => key.startsWith(this.prefix))
        .map((key): string => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}

/**
 * One student's journal, as a set of pieces that only grows. Each piece has a key of its own, so
 * tabs never write over each other. Each tab holds them all, so cleared storage costs it nothing.
 */
export class Journal {
  private readonly folder: string;
  private readonly pieces = new Map<string, string>();
  private isSetAside = false;

  constructor(
    private readonly store: Store,
    slot: string,
  ) {
    this.folder = `journal/${slot}/`;
  }

  /** Takes in what other tabs have added, and says whether there was any. */
  takeIn(): boolean {
    if (this.isSetAside) return false;
    const before = this.pieces.size;
    for (const [key, lines] of this.store.under(this.folder)) this.pieces.set(key, lines);
    return this.pieces.size > before;
  }

  text(): string {
    return this.keys()
      .map((key): string => this.pieces.get(key) ?? "")
      .join("\n");
  }

  append(lines: string): void {
    // The keys keep their order even if the clock is put back.
    const last = parseInt(this.keys().at(-1) ?? "") || 0;
    const stamp = String(Math.max(Date.now(), last + 1)).padStart(15, "0");
    this.pieces.set(`${stamp}-${randomWord()}`, lines);
    const stored = this.store.under(this.folder);
    for (const [key, piece] of this.pieces) {
      if (!stored.has(key)) this.store.put(this.folder + key, piece);
    }
  }

  /** Starts from nothing, and neither reads nor changes what is stored. */
  setAside(): void {
    this.isSetAside = true;
    this.store.isReadOnly = true;
    this.pieces.clear();
  }

  private keys(): string[] {
    return [...this.pieces.keys()].sort();
  }
}

export function randomWord(): string {
  return Math.random().toString(36).slice(2, 10);
}

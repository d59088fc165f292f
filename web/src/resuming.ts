// Where a lesson, a free game or an open board stands. That is kept in its entry of the tab's history,
// so a reload or Back goes on with it, and a link starts afresh.

import type { Desk } from "./desk";
import { notify } from "./dom";

const VERSION = 1;

interface Kept {
  version: number;
  /** Whose it is. */
  slot: string;
  /** Only the tutor reads it. */
  saved: string;
}

export class Resumption {
  /** That of the open run. A reply may come after the student has gone elsewhere. */
  private address = "";

  constructor(private readonly desk: Desk) {}

  /** Begins the run that the address names, and gives what is kept of it. */
  begin(): string | undefined {
    this.address = location.hash;
    if (isNewer()) notify("A newer version of this page saved this game, so it starts afresh.");
    const state = history.state as Kept | null;
    return state?.version === VERSION && state.slot === this.desk.slot ? state.saved : undefined;
  }

  /** `address` takes the place of the present one. */
  keep(saved: string, address = location.hash): void {
    if (location.hash !== this.address || isNewer()) return;
    const state: Kept = { version: VERSION, slot: this.desk.slot, saved };
    try {
      history.replaceState(state, "", address);
      this.address = location.hash;
    } catch {
      // Safari allows only so many changes in a few seconds. The next one makes up for it.
    }
  }
}

function isNewer(): boolean {
  return ((history.state as Kept | null)?.version ?? 0) > VERSION;
}

// The files of the drafts' pictures, in base 64. They are too large for local storage.

import { type UseStore, createStore, delMany, get, set } from "idb-keyval";

import { notify } from "../dom";
import { randomWord } from "../storage";

const NOT_SAVED =
  "This browser cannot keep a picture, because its storage is blocked or full. " +
  "After a reload, you will have to choose its file again.";

const loaded = new Map<string, string>();
let opened: UseStore | undefined;

/** A browser that blocks storage refuses even to open it. */
async function use<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
  opened ??= createStore("nimr-editor", "pictures");
  return work(opened);
}

/** Returns its key. */
export function keepPicture(file: string): string {
  const key = randomWord() + randomWord();
  loaded.set(key, file);
  use((store): Promise<void> => set(key, file, store)).catch((): void => notify(NOT_SAVED));
  return key;
}

/** From keys to files, by path. One that is gone is left out, and the check then asks for it. */
export async function loadPictures(keys: Record<string, string>): Promise<Record<string, string>> {
  const files: [string, string][] = [];
  for (const [path, key] of Object.entries(keys)) {
    const read = (store: UseStore): Promise<string | undefined> => get(key, store);
    const file = loaded.get(key) ?? (await use(read).catch((): undefined => undefined));
    if (file === undefined) continue;
    loaded.set(key, file);
    files.push([path, file]);
  }
  return Object.fromEntries(files);
}

export function forgetPictures(keys: string[]): void {
  if (keys.length === 0) return;
  use((store): Promise<void> => delMany(keys, store)).catch((): void => undefined);
}

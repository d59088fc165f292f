// Choosing a file from the disk.

import { byId } from "../dom";

/** Past every limit of the tutor, which then says which it is. */
const MOST_BYTES = 2_100_000;

/** `use` gets the file's name, and its bytes in base 64. */
export function chooseFile(kinds: string, use: (name: string, bytes: string) => void): void {
  const chooser = byId<HTMLInputElement>("chooser");
  chooser.accept = kinds;
  chooser.value = "";
  chooser.onchange = (): void => {
    const file = chooser.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = (): void => use(file.name, (reader.result as string).split(",")[1] ?? "");
    reader.onerror = (): void => alert(`${file.name} cannot be read. Choose it again.`);
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  };
  chooser.click();
}

// The dialog that gives a lesson its pictures.

import { button, byId, make } from "../dom";
import type { Drafts } from "./drafts";
import { chooseFile } from "./files";
import type { LessonText } from "./text";

const KINDS = ".png,.jpg,.jpeg,.gif,.webp,.svg";
const NOT_IN_TEXT =
  "The cursor is not in a text. Put it where the picture is to stand, " +
  "as at the end of a line of “say”, and try again.";

export class PictureDialog {
  private readonly dialog = byId<HTMLDialogElement>("picturing");
  /** The pictures that the lesson names, as its last check found. */
  private paths: string[] = [];

  constructor(
    private readonly drafts: Drafts,
    private readonly text: LessonText,
    private readonly onChange: () => void,
  ) {
    byId("pictures").onclick = (): void => {
      byId("picturing-fault").textContent = "";
      this.dialog.showModal();
    };
    byId("add-picture").onclick = (): void => {
      if (text.isInProse()) chooseFile(KINDS, (name, bytes): void => this.add(name, bytes));
      else byId("picturing-fault").textContent = NOT_IN_TEXT;
    };
  }

  list(paths: string[]): void {
    this.paths = [...new Set(paths)];
    const rows = this.paths.map((path): Node => this.row(path));
    const list = byId("named-pictures");
    // A row that stays keeps the focus.
    if (make("ul", {}, ...rows).textContent !== list.textContent) list.replaceChildren(...rows);
  }

  private has(path: string): boolean {
    return Object.hasOwn(this.drafts.current.pictures, path);
  }

  private row(path: string): Node {
    const standing = make("small", {}, this.has(path) ? "Added" : "Missing");
    const choose = button("Choose file…", { "aria-label": `Choose file for ${path}` });
    choose.onclick = (): void =>
      chooseFile(KINDS, (_, bytes): void => {
        this.drafts.putPicture(path, bytes);
        standing.textContent = "Added";
        this.onChange();
      });
    return make("li", {}, make("span", {}, path, standing), choose);
  }

  private add(name: string, bytes: string): void {
    // These signs would end the address, or mean something to YAML.
    const address = name.replace(/[\s()<>%#:'"\\,[\]{}&]/gu, (sign): string =>
      /[()']/.test(sign) ? `%${sign.charCodeAt(0).toString(16)}` : encodeURIComponent(sign),
    );
    // A check that meets broken YAML finds no paths.
    if (this.paths.includes(name) || this.drafts.current.text.includes(`](${address})`)) {
      byId("picturing-fault").textContent =
        `The lesson already names ${name}. To replace it, choose its file below. ` +
        "To have both, rename the new file.";
      return;
    }
    this.drafts.putPicture(name, bytes);
    this.dialog.close();
    this.text.insert(" ![", "What it shows", `](${address})`);
  }
}

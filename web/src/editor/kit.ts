// What `nimr publish --editor` has put into the page.

import { byId } from "../dom";
import type { EditorKit } from "../protocol";

export const kit = JSON.parse(byId("kit").textContent) as EditorKit;

// The form that starts a game.

import { byId } from "./dom";
import type { Home } from "./protocol";

export function drawPlay({ games }: Home): void {
  const select = byId<HTMLSelectElement>("game");
  const position = byId<HTMLInputElement>("position");
  // Numbers alone are a position of the chosen game.
  position.onchange = (): void => {
    const [game] = games[select.selectedIndex]?.position.split(" ") ?? [];
    if (game && /^\s*\d/.test(position.value)) position.value = `${game} ${position.value.trim()}`;
  };
  select.onchange = (): void => {
    position.value = games[select.selectedIndex]?.position ?? "";
    byId<HTMLInputElement>("game-lesson").value = games[select.selectedIndex]?.lesson ?? "";
  };
  // What the student has chosen stays for their next visit to the form.
  if (select.length > 0) return;
  select.append(...games.map(({ title }): Node => new Option(title)));
  select.dispatchEvent(new Event("change"));
}

// Finding and making elements. Text that goes in here stays text.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(label: string, attributes: Record<string, string>): HTMLButtonElement {
  return make("button", { type: "button", ...attributes }, label);
}

/** The `data-NAME` of the element that an event has reached, or of one around it. */
export function dataAt({ target }: Event, name: string): string | null {
  const element = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return element?.getAttribute(`data-${name}`) ?? null;
}

/** What stands between backticks is code. */
export function withCode(text: string): (Node | string)[] {
  return text
    .split("`")
    .map((piece, at): Node | string => (at % 2 ? make("code", {}, piece) : piece));
}

/** Shows a message above the page until it is dismissed, or cleared unless it `lasts`. */
export function notify(message: string, lasts = false): void {
  const close = button("Dismiss", {});
  const notice = make("div", { class: "notice" }, make("span", {}, ...withCode(message)), close);
  notice.classList.toggle("passing", !lasts);
  close.addEventListener("click", (): void => notice.remove());
  byId("notices").append(notice);
}

export function clearNotices(): void {
  for (const notice of document.querySelectorAll(".notice.passing")) notice.remove();
}

export function downloadText(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
}

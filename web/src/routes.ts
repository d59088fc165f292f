// The part of the address after `#`, so that Back and a reload work, and a link can name a lesson.

export type Fields = Record<string, string>;

export const MENUS = ["lessons", "quiz", "play"] as const;
/** Each kind of run, with the request that starts it, its menu, and the keys of its address. */
export const RUNS = {
  learn: { request: "learn", menu: "lessons", keys: ["lesson", "seed"] },
  questions: { request: "quiz", menu: "quiz", keys: ["skills", "count", "seed"] },
  game: { request: "play", menu: "play", keys: ["position", "side", "opponent", "lesson", "seed"] },
  board: { request: "board", menu: "play", keys: ["position", "lesson", "values", "wins"] },
} as const;

export type Menu = (typeof MENUS)[number];
export type Run = keyof typeof RUNS;

export function address(name: Menu | Run, fields: Fields = {}): string {
  const given = Object.entries(fields).filter(([, value]): boolean => value !== "");
  return `#/${name}${given.length > 0 ? "?" : ""}${new URLSearchParams(given).toString()}`;
}

/** The name is `undefined` if the address has none that is known. */
export function currentRoute(): { name: Menu | Run | undefined; fields: Fields } {
  const [, word, query] = /^#\/(\w+)\??(.*)$/.exec(location.hash) ?? [];
  const name = [...MENUS, ...(Object.keys(RUNS) as Run[])].find((known): boolean => known === word);
  return { name, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/** Says what is wrong with the address, where following it would open something else. */
export function faultOfRoute(): string | undefined {
  const { name } = currentRoute();
  const advice = "Check the link, or ask whoever gave it to you.";
  if (/^#?\/?$/.test(location.hash)) return undefined;
  if (!name) return `This page has no \`${location.hash.split("?")[0]}\`. ${advice}`;
  const known: readonly string[] = isRun(name) ? RUNS[name].keys : [];
  const keys = [...new URLSearchParams(location.hash.slice(address(name).length)).keys()];
  const unknown = keys.find((key): boolean => !known.includes(key));
  const repeated = keys.find((key, index): boolean => keys.indexOf(key) !== index);
  if (unknown !== undefined) {
    const taken = known.map((key): string => `\`${key}\``).join(", ") || "none";
    return `The link has the unknown key \`${unknown}\`. \`${address(name)}\` takes ${taken}. ${advice}`;
  }
  if (repeated !== undefined) return `The link gives \`${repeated}\` twice. ${advice}`;
  return undefined;
}

export function isRun(name: Menu | Run): name is Run {
  return name in RUNS;
}

/** Going to the present address starts it afresh. */
export function go(name: Menu | Run, fields?: Fields): void {
  if (location.hash !== address(name, fields)) return void (location.hash = address(name, fields));
  history.replaceState(null, "");
  dispatchEvent(new HashChangeEvent("hashchange"));
}

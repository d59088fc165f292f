// What the lesson's JSON Schema says of its keys.

import { kit } from "./kit";

/** The part of JSON Schema that `nimr schema` uses. */
export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
  type?: string | string[];
  enum?: (string | null)[];
  description?: string;
}

const LESSON = kit.schema as Schema;

/** Every form that a value may take. A list counts as its items. */
function forms(schema: Schema): Schema[] {
  const named = schema.$ref && LESSON.definitions?.[schema.$ref.replace("#/definitions/", "")];
  const inner = [named, schema.items, ...(schema.anyOf ?? [])];
  return [schema, ...inner.flatMap((form): Schema[] => (form ? forms(form) : []))];
}

/** The forms of the value that these keys lead to. */
function formsAt(path: string[]): Schema[] {
  let found = forms(LESSON);
  for (const key of path) {
    found = found.flatMap(({ properties = {}, additionalProperties }): Schema[] => {
      const value = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      return typeof value === "object" ? forms(value) : [];
    });
  }
  return found;
}

/** The keys that may stand under `path`, each with what it means. */
export function keysAt(path: string[]): Map<string, string> {
  const keys = formsAt(path).flatMap(({ properties = {} }): [string, Schema][] =>
    Object.entries(properties),
  );
  return new Map(keys.map(([key, value]): [string, string] => [key, value.description ?? ""]));
}

/** The words that the key at `path` takes, if it takes only those. */
export function wordsAt(path: string[]): string[] {
  const words = formsAt(path).flatMap((form): (string | null)[] => form.enum ?? []);
  return [...new Set(words.filter((word): word is string => word !== null))];
}

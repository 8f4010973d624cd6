import { groupBy, splitWords } from "@worklore/kernel";
import { dotted, endsWithName } from "../../queries/qualified-names.js";

const LAST_NAME = /(?:^|\.|::)([^.:]*)$/;

export function lastName(qualified: string): string {
  return LAST_NAME.exec(qualified)?.[1] ?? qualified;
}

export function withoutLastName(qualified: string): string {
  return qualified.replace(LAST_NAME, "");
}

/** The same for `get_user`, `_getUser` and `GetUser`, so that names can be compared across languages. */
export function plainName(name: string): string {
  return splitWords(name).join("") || name;
}

/** Whether `name` is `prefix` or lies below it: `a.base` holds `a.base.x` but not `a.base_two`. */
export function isWithin(name: string, prefix: string): boolean {
  return name.startsWith(prefix) && /^($|[./:])/.test(name.slice(prefix.length, prefix.length + 1));
}

/** Finds items by qualified name, or else by its end. */
export function nameFinder<Item extends { qualified_name: string }>(items: Item[]): (name: string) => Item[] {
  const byLastName = groupBy(items, ({ qualified_name }) => lastName(qualified_name));
  return (name) => {
    const candidates = byLastName.get(lastName(name)) ?? items;
    const exact = candidates.filter(({ qualified_name }) => qualified_name === name);
    if (exact.length > 0) return exact;
    return candidates.filter(({ qualified_name }) => endsWithName(qualified_name, name));
  };
}

export function distinctNames(items: { qualified_name: string }[]): string[] {
  return [...new Set(items.map(({ qualified_name }) => qualified_name))];
}

/** Whether a filter names the item, something around it, or its file or a folder above that. */
export function matchesFilter(item: { qualified_name: string; file: string }, filter = ""): boolean {
  const path = filter.replace(/^\.(\/|$)|\/$/g, "");
  if (path === "" || `${item.file}/`.startsWith(`${path}/`)) return true;
  return `.${dotted(item.qualified_name)}.`.includes(`.${dotted(filter)}.`);
}

/** A line, several, or none where it does not apply. */
export type Lines = string | string[] | number | false | null | undefined;

/** The lines that are present and not empty, as one text. */
export function joinLines(...parts: Lines[]): string {
  return parts.flat().filter(Boolean).join("\n");
}

/** A heading and a list, or nothing. An item's further lines are indented, so that they cannot pass for a heading. */
export function section<Item>(heading: string, items: Item[], render: (item: Item) => string = String): string[] {
  if (items.length === 0) return [];
  return [`${heading}:`, ...items.map((item) => `- ${render(item).replaceAll("\n", "\n  ")}`)];
}

/** The first few items, and how many follow. */
export function listSome(items: readonly string[], most: number): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

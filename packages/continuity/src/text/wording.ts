import type { Page } from "@worklore/kernel";
export function day(time: string): string {
  return time.slice(0, 10);
}

export function filledLines(text = ""): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
}

/** The first few items, and how many follow. */
export function listSome(items: readonly string[], most: number): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

export function section<Item>(heading: string, items: Item[], render: (item: Item) => string = String): string[] {
  return items.length === 0 ? [] : [`${heading}:`, ...items.map((item) => `- ${render(item)}`)];
}

export function pagedSection<Item>(heading: string, page: Page<Item>, render: (item: Item) => string): string[] {
  const { items, total, next_cursor } = page;
  const part = next_cursor === null ? "" : ` (${items.length} of ${total}; next cursor: ${next_cursor})`;
  return section(heading + part, items, render);
}

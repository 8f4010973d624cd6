import { type Page, section } from "@worklore/kernel";

export function day(time: string): string {
  return time.slice(0, 10);
}

export function filledLines(text = ""): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
}

export function pagedSection<Item>(heading: string, page: Page<Item>, render: (item: Item) => string): string[] {
  const { items, total, next_cursor } = page;
  const part = next_cursor === null ? "" : ` (${items.length} of ${total}; next cursor: ${next_cursor})`;
  return section(heading + part, items, render);
}

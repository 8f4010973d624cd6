import { type Page, section } from "@worklore/kernel";

export function day(time: string): string {
  return time.slice(0, 10);
}

export function filledLines(text = ""): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
}

export function pagedHeading(heading: string, { items, total, next_cursor }: Page<unknown>): string {
  return next_cursor === null ? heading : `${heading} (${items.length} of ${total}; next cursor: ${next_cursor})`;
}

export function pagedSection<Item>(heading: string, page: Page<Item>, render: (item: Item) => string): string[] {
  return section(pagedHeading(heading, page), page.items, render);
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** The start of a text on one line, so that it cannot pass for a heading or another item. */
export function clip(text: string, length: number): string {
  const line = oneLine(text.slice(0, length * 8));
  if (line.length <= length && text.length <= length * 8) return line;
  return `${line
    .slice(0, length - 1)
    .replace(/[\ud800-\udbff]$/, "")
    .trimEnd()}…`;
}

export function day(time: string): string {
  return time.slice(0, 10);
}

/** The first few items, and how many follow. */
export function listSome(items: readonly string[], most: number): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${heading}:`, ...lines.map((line) => `- ${line}`)];
}

/** The text with each run of spaces, line breaks and controls as one space. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** At most `length` characters, of which the last is an ellipsis if any were cut. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  return `${start.trimEnd()}…`;
}

/** At most `bytes` of UTF-8, which is what clients count. It ends in `mark` if any of it was cut. */
export function shortenToBytes(text: string, bytes: number, mark = "…"): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const room = bytes - Buffer.byteLength(mark);
  return room < 0 ? "" : text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(room)).read) + mark;
}

/** The start of a text on one line, so that it cannot pass for a heading or another item. */
export function clip(text: string, length = 300): string {
  return shorten(oneLine(shorten(text, length * 8)), length);
}

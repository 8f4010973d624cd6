/** Lower case and without accents, so that `Décision` and `DECISION` are one word. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[\u0080-\uffff]/.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .normalize("NFC");
}

/** A pattern for any item of a list that is written over several lines, with commas between its patterns. */
export function anyOfList(list: string): string {
  const items = list.split(/,\s+/).map((item) => fold(item.trim()));
  return `(?:${items.join("|")})`;
}

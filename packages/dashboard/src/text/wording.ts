export function words(name: string): string {
  return name.replaceAll("_", " ");
}

export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The last parts of a qualified name or a path. */
export function shortName(name: string, parts = 2): string {
  return name
    .split(/(?<=::|[./])/)
    .slice(-parts)
    .join("");
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function words(name: string): string {
  return name.replaceAll("_", " ");
}

export function formatNumber(amount: number): string {
  return amount.toLocaleString("en");
}

export function counted(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? "" : "s"}`;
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

const TEST_TITLE = /\("(.*?)"\)(?=\.\w+\("|$)/g;
const ROUTE_OR_COMMAND = /(?<![^.:])(?:[A-Z|*]+ \/|command ).*/;

/**
 * A symbol's name with its owner's, unless that only repeats the name of the module's file. A test goes by its title,
 * and a route or a command by all of its own name, whatever dots and slashes these hold.
 */
export function symbolLabel({ qualified_name, file }: { qualified_name: string; file: string }): string {
  if (qualified_name === file) return fileName(file);
  const titled = [...qualified_name.matchAll(TEST_TITLE)].at(-1)?.[1] ?? ROUTE_OR_COMMAND.exec(qualified_name)?.[0];
  if (titled) return titled;
  const label = shortName(qualified_name);
  const name = shortName(qualified_name, 1);
  const stem = /^[^A-Z][^.]*/.exec(fileName(file))?.[0];
  return label === `${stem}.${name}` ? name : label;
}

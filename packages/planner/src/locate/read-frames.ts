export interface Frame {
  path: string;
  line: number | undefined;
  name: string | undefined;
}

const MAX_FRAMES = 100;

/** Python prints the innermost call last, and the others first. */
const FORMATS: { pattern: RegExp; innermostLast?: true }[] = [
  { pattern: /File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\S+))?/, innermostLast: true },
  { pattern: /^\s*(?:File )?(?<path>\S+\.py)(?::(?<line>\d+))?[,:]? in (?<name>[\w.<>]+)/, innermostLast: true },
  { pattern: /^(?<path>\S+\.py):(?<line>\d+): ?\w*$/, innermostLast: true },
  { pattern: /^\s*at (?:\S+\/)?(?<name>[\w.$<>]+)\((?<path>\w+\.(?:java|kt|scala)):(?<line>\d+)\)/ },
  {
    pattern:
      /^\s*(?:at|❯) (?:async |new )?(?:(?<name>\S+) (?:\[as \w+\] )?\(?)?(?<path>[^\s()]+?):(?<line>\d+)(?::\d+)?\)?\s*$/,
  },
  { pattern: /^\s*#\d+ .*? (?<name>[\w:~]+) ?(?:\(.*\) )?(?:at )?(?<path>\S+\.\w+):(?<line>\d+)/ },
  { pattern: /^\s+(?<path>\S+\.go):(?<line>\d+)/ },
  { pattern: /panicked at (?<path>\S+\.rs):(?<line>\d+)/ },
];

/** The frames of the stack traces among the lines, innermost first, and the lines with those frames blanked. */
export function readFrames(lines: string[]): { frames: Frame[]; others: string[] } {
  const inward: Frame[] = [];
  const outward: Frame[] = [];
  const others = lines.map((text) => {
    for (const { pattern, innermostLast } of FORMATS) {
      const { path, line, name } = pattern.exec(text)?.groups ?? {};
      if (path === undefined) continue;
      const scopes = name?.split(/\.|::/) ?? [];
      // A JVM frame gives the folders as the package of its class.
      const folders = /^\w+\.(java|kt|scala)$/.test(path) ? scopes.slice(0, -2) : [];
      (innermostLast ? inward : outward).push({
        path: [...folders, path.replaceAll("\\", "/")].join("/"),
        line: line === undefined ? undefined : Number(line),
        name: scopes.at(-1),
      });
      return "";
    }
    return text;
  });
  return { frames: [...inward.reverse(), ...outward].slice(0, MAX_FRAMES), others };
}

import { compileGlob, PatternTimer } from "@worklore/kernel";

/** Other people's code, even where no .gitignore says so. */
export const INSTALLED_FOLDERS = ["node_modules", "site-packages", ".venv"];

const INSTALLED = new RegExp(`(^|/)(${INSTALLED_FOLDERS.join("|").replaceAll(".", "\\.")})(/|$)`);
// The timer grants time for each path, but counts it only from the next batch on.
const PATHS_PER_BATCH = 1_000;

/** Whether the path is in a folder that a package manager fills. */
export function isInstalled(path: string): boolean {
  return INSTALLED.test(path);
}

/**
 * The paths that are neither installed packages nor matched by `graph.exclude`.
 * Git is not given these patterns, since its matcher takes exponential time on some.
 */
export function withoutExcluded(paths: string[], patterns: string[]): string[] {
  const own = paths.filter((path) => !isInstalled(path));
  if (patterns.length === 0) return own;
  // No one pattern is slow, but a config file has room for very many.
  const timer = new PatternTimer("graph.exclude");
  const matchers = timer.run(() => patterns.map(compilePattern));
  const isKept = (path: string): boolean => timer.run(() => !matchers.some((matches) => matches(path)));
  const kept: string[] = [];
  for (let start = 0; start < own.length; start += PATHS_PER_BATCH) {
    kept.push(...timer.run(() => own.slice(start, start + PATHS_PER_BATCH).filter(isKept)));
  }
  return kept;
}

/** As in .gitignore, a pattern with no slash inside matches at any depth, and a folder takes its content along. */
function compilePattern(pattern: string): (path: string) => boolean {
  const parts = pattern.split(/[\\/]/);
  const names = parts.filter((name) => name !== "" && name !== ".");
  if (names.length === 0) return () => false;
  const isFromRoot = parts.findLastIndex((name) => name !== "") > 0;
  const glob = names.join("/");
  const matches = compileGlob(isFromRoot ? `${glob}/**` : `**/${glob}/**`);
  // Most paths are ruled out by the pattern's longest plain text, at a fraction of the cost.
  const plainTexts = glob.replace(/[[{].*/s, "").split(/[*?/]/);
  const [longest = ""] = plainTexts.sort((a, b) => b.length - a.length);
  return (path) => path.includes(longest) && matches(path);
}

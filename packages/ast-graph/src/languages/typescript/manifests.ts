import stripJsonComments from "strip-json-comments";
import type { Layout } from "../language.js";
import { folderOf, joinPath } from "../paths.js";

export type Json = Record<string, unknown>;

export function asObject(value: unknown): Json {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Json) : {};
}

/** Every string in a value, such as the targets under all conditions of an `exports` entry. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** A package.json or tsconfig.json. One that is broken in mid-edit says nothing. */
export function readJson(layout: Layout, path: string): Json {
  try {
    return asObject(JSON.parse(stripJsonComments(layout.read(path), { trailingCommas: true })));
  } catch {
    return {};
  }
}

/** The targets of the most specific key of `paths`, `exports` or `imports` that a specifier matches. */
export function matchPatterns(patterns: Json, specifier: string): string[] {
  if (Object.hasOwn(patterns, specifier)) return stringsIn(patterns[specifier]);
  let best: { prefix: string; targets: string[] } | undefined;
  for (const [pattern, targets] of Object.entries(patterns)) {
    const [prefix = "", suffix] = pattern.split("*");
    if (suffix === undefined || !specifier.startsWith(prefix) || !specifier.endsWith(suffix)) continue;
    if (best && best.prefix.length >= prefix.length) continue;
    const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
    best = { prefix, targets: stringsIn(targets).map((target) => target.split("*").join(middle)) };
  }
  return best?.targets ?? [];
}

export interface CompilerPaths {
  /** From the root of the checkout, as is `patternsFolder`. */
  baseUrl?: string;
  patterns?: Json;
  patternsFolder?: string;
}

/** A tsconfig's `baseUrl` and `paths`, with those of the configs that it extends where they are in the checkout. */
export function readCompilerPaths(
  layout: Layout,
  path: string,
  locate: (specifier: string, folder: string) => string | undefined,
  seen: Set<string> = new Set(),
): CompilerPaths {
  if (seen.has(path)) return {};
  seen.add(path);
  const config = readJson(layout, path);
  const folder = folderOf(path);
  // A config that only lists others, as Vite's templates have it, leaves the paths to those.
  const siblings = stringsIn(config.references).filter((reference) => /^(\.\/)?[^/]+\.json$/.test(reference));
  const result: CompilerPaths = {};
  for (const specifier of [...siblings.map((name) => `./${name}`), ...stringsIn(config.extends)]) {
    const base = locate(specifier, folder);
    if (base) Object.assign(result, readCompilerPaths(layout, base, locate, seen));
  }
  const { baseUrl, paths } = asObject(config.compilerOptions);
  if (typeof baseUrl === "string") result.baseUrl = joinPath(folder, baseUrl);
  if (paths) Object.assign(result, { patterns: asObject(paths), patternsFolder: folder });
  return result;
}

/** The paths that a specifier may mean under a tsconfig. */
export function mapSpecifier(
  { baseUrl, patterns = {}, patternsFolder = "" }: CompilerPaths,
  specifier: string,
): string[] {
  const mapped = matchPatterns(patterns, specifier).map((target) => joinPath(baseUrl ?? patternsFolder, target));
  return baseUrl === undefined ? mapped : [...mapped, joinPath(baseUrl, specifier)];
}

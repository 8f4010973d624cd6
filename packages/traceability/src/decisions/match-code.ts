import { posix } from "node:path";
import { classifyFile } from "@worklore/ast-graph";
import picomatch from "picomatch";
import type { Decision } from "./decision.js";

/** A symbol or file, under every name that it has had. */
export interface CodeIdentity {
  /** Qualified names; empty for a file. */
  names: readonly string[];
  paths: readonly string[];
}

/** How a decision bears on code, the closest first: it lists the symbol, its class, its file or folder, or names it. */
export const CODE_LINKS = ["affects", "affects_owner", "affects_file", "mentions"] as const;
export type CodeLink = (typeof CODE_LINKS)[number];

export interface Target {
  /** A file, folder or glob, whole or by its end. */
  path?: string;
  /** The parts of a qualified name, whole or by its end. */
  name?: string[];
}

/** The code that a decision refers to. */
export interface Targets {
  affects: (Target & { text: string })[];
  mentions: (Target & { text: string })[];
  /** Unless it has a glob, code that it refers to has one of these among the parts of its names or paths. */
  words: string[];
  hasGlob: boolean;
}

const MAX_PATTERN = 1_000;
const MAX_GLOBS = 10_000;

const globs = new Map<string, picomatch.Matcher>();
const targets = new WeakMap<Decision, Targets>();
const splitNames = new WeakMap<CodeIdentity["names"], string[][]>();

export function nameParts(name: string): string[] {
  return name.split(/::|[.:#/]/).filter(Boolean);
}

/** What an `Affects` item refers to: `a/b.py`, `src/`, `ns::Class`, or `b.py::function`. */
export function readTarget(text: string): Target {
  const [, file = "", member] = /^(.+?\.\w+)(?:::?|#)(.+)$/.exec(text) ?? [];
  if (member && isFileName(file)) return { path: file, ...(!/^L?\d/.test(member) && { name: nameParts(member) }) };
  if (/[/*]/.test(text) || isFileName(text)) return { path: text.replace(/^\.?\/|\/$/g, "") };
  return /\s/.test(text) ? {} : { name: nameParts(text) };
}

export function targetsOf(decision: Decision): Targets {
  const known = targets.get(decision);
  if (known) return known;
  const read = (text: string): Targets["affects"][number] => Object.assign(readTarget(text), { text });
  const found: Targets = {
    affects: decision.affects.map(read),
    mentions: decision.mentions.map(read),
    words: [],
    hasGlob: false,
  };
  for (const { path, name } of found.affects.concat(found.mentions)) {
    // A file's name says more than its extension.
    const word = path === undefined ? name?.at(-1) : nameParts(path.slice(path.lastIndexOf("/") + 1))[0];
    if (word) found.words.push(word);
    found.hasGlob ||= path?.includes("*") === true;
  }
  targets.set(decision, found);
  return found;
}

/** A dotted name could also be a symbol's. */
function isFileName(text: string): boolean {
  return text.includes(".") && (text.endsWith(".json") || classifyFile(text).content !== "other");
}

export function matchesPath(pattern: string, path: string): boolean {
  if (pattern.length > MAX_PATTERN) return false;
  if (pattern.includes("*")) return compiled(pattern)(path);
  return path.includes(pattern) && `/${path}/`.includes(`/${pattern}/`);
}

/** A large commit has each of its files tried against each decision's globs. */
function compiled(pattern: string): picomatch.Matcher {
  if (globs.size >= MAX_GLOBS) globs.clear();
  const matcher = globs.get(pattern) ?? picomatch([pattern, `**/${pattern}`], { dot: true });
  globs.set(pattern, matcher);
  return matcher;
}

export function endsWithParts(parts: string[], end: string[]): boolean {
  return end.length > 0 && end.every((part, index) => part === parts[parts.length - end.length + index]);
}

/** The closest way in which a decision bears on the code, if any. */
export function linkToCode(decision: Decision, code: CodeIdentity): CodeLink | undefined {
  const names = splitNames.get(code.names) ?? code.names.map(nameParts);
  splitNames.set(code.names, names);
  const { affects, mentions } = targetsOf(decision);
  const links = affects.map(({ text, path, name }): CodeLink | undefined => {
    if (path !== undefined && !code.paths.some((own) => matchesPath(path, own))) return undefined;
    if (!name || (path !== undefined && names.length === 0)) return path === undefined ? undefined : "affects_file";
    if (names.some((parts) => endsWithParts(parts, name))) return "affects";
    if (names.some((parts) => parts.some((_, end) => endsWithParts(parts.slice(0, end), name)))) return "affects_owner";
    // A bare word may be a folder, a module, or the class that a file is named for.
    const isNamedSo = (own: string): boolean => posix.parse(own).name === name.at(-1) || own.startsWith(`${text}/`);
    return code.paths.some(isNamedSo) && (names.length === 0 || name.length === 1) ? "affects_file" : undefined;
  });
  const isMentioned = ({ text, path, name }: Targets["mentions"][number]): boolean => {
    if (!name) return names.length === 0 && code.paths.some((own) => `/${own}`.endsWith(`/${path}`));
    // `update` or `size` in a sentence could be anybody's.
    const isDistinctive = name.length > 1 || /\p{Lu}|\w_\w/u.test(text);
    const isInFile = path === undefined || code.paths.some((own) => matchesPath(path, own));
    return isDistinctive && isInFile && names.some((parts) => endsWithParts(parts, name));
  };
  return CODE_LINKS.find((link) => links.includes(link)) ?? (mentions.some(isMentioned) ? "mentions" : undefined);
}

import { posix } from "node:path";
import { classifyFile } from "@worklore/ast-graph";
import { compileGlob, getOrInsert, memoize, WorkloreError } from "@worklore/kernel";
import { type Decision, isInScope, isOfSideProject } from "./decision.js";

/** A symbol or file, under every name that it has had. */
export interface CodeIdentity {
  /** Qualified names; empty for a file. */
  names: readonly string[];
  paths: readonly string[];
}

/** How a decision bears on code, the closest first: it lists the symbol, its class, its file or folder, or names it. */
const CODE_LINKS = ["affects", "affects_owner", "affects_file", "mentions"] as const;
export type CodeLink = (typeof CODE_LINKS)[number];

export interface Target {
  /** As the decision writes it. */
  text: string;
  /** A file, folder or glob, whole or by its end. */
  path?: string;
  /** The parts of a qualified name, whole or by its end. */
  name?: string[];
}

/** The code that a decision refers to. */
export interface Targets {
  affects: Target[];
  mentions: Target[];
  /** Unless it has a glob, code that it refers to has one of these among the parts of its names or paths. */
  words: string[];
  hasGlob: boolean;
}

const LINE = /^L?\d/;
const MAX_PATTERN = 1_000;
const MAX_GLOBS = 10_000;

/** A large commit has each of its files tried against each decision's globs. */
const globs = new Map<string, (path: string) => boolean>();
const splitNames = memoize((names: readonly string[]) => names.map(nameParts));

export function nameParts(name: string): string[] {
  return name.split(/::|[.:#/]/).filter(Boolean);
}

/** What an `Affects` item refers to: `a/b.py`, `src/`, `ns::Class`, or `b.py::function`. */
export function readTarget(text: string): Target {
  const [, file = "", member] = /^(.+?\.\w+)(?:::?|#)(.+)$/.exec(text) ?? [];
  if (member && isFileName(file)) return { text, path: file, name: LINE.test(member) ? undefined : nameParts(member) };
  if (/[/*]/.test(text) || isFileName(text)) return { text, path: text.replace(/^\.?\/|\/$/g, "") };
  return /\s/.test(text) ? { text } : { text, name: nameParts(text) };
}

export function readTargets(decision: Pick<Decision, "affects" | "mentions">): Targets {
  const affects = decision.affects.map(readTarget);
  const mentions = decision.mentions.map(readTarget);
  const all = [...affects, ...mentions];
  // A file's name says more than its extension.
  const words = all.flatMap(({ path, name }) => (path ? nameParts(posix.basename(path))[0] : name?.at(-1)) ?? []);
  return { affects, mentions, words, hasGlob: all.some(({ path }) => path?.includes("*")) };
}

/** A dotted name could also be a symbol's. */
function isFileName(text: string): boolean {
  return text.includes(".") && (text.endsWith(".json") || classifyFile(text).content !== "other");
}

export function matchesPath(pattern: string, path: string): boolean {
  if (pattern.length > MAX_PATTERN) return false;
  if (!pattern.includes("*")) return path.includes(pattern) && `/${path}/`.includes(`/${pattern}/`);
  if (globs.size >= MAX_GLOBS) globs.clear();
  return getOrInsert(globs, pattern, compileAtAnyDepth)(path);
}

function compileAtAnyDepth(glob: string): (path: string) => boolean {
  try {
    return compileGlob(`**/${glob}`);
  } catch (error) {
    // One document's glob with too many alternatives must not fail every question about the others.
    if (error instanceof WorkloreError) return () => false;
    throw error;
  }
}

export function endsWithParts(parts: string[], end: string[]): boolean {
  return end.length > 0 && end.every((part, index) => part === parts[parts.length - end.length + index]);
}

/** The closest way in which a decision bears on the code, if any. */
export function linkToCode(decision: Decision, code: CodeIdentity): CodeLink | undefined {
  return targetsNaming(decision, code)[0]?.link;
}

/** The decision's targets that refer to the code, the closest first. */
export function targetsNaming(decision: Decision, code: CodeIdentity): { link: CodeLink; target: Target }[] {
  const names = splitNames(code.names);
  const { affects, mentions } = decision.targets;
  const isOwn = code.paths.length === 0 || code.paths.some((path) => isInScope(decision, path));
  const reaching = isOwn ? affects : affects.filter((target) => reachesOut(decision, target, code.paths));
  const affected = reaching.flatMap((target) => {
    const link = linkOfAffected(target, names, code.paths);
    return link ? [{ link, target }] : [];
  });
  const mentioned = isOwn ? mentions.filter((target) => isMentioned(target, names, code.paths)) : [];
  return [
    ...affected.sort((a, b) => CODE_LINKS.indexOf(a.link) - CODE_LINKS.indexOf(b.link)),
    ...mentioned.map((target) => ({ link: "mentions" as const, target })),
  ];
}

/** A record may govern code outside its project by giving that code's path from the root. */
function reachesOut(decision: Decision, { path }: Target, paths: readonly string[]): boolean {
  const isFromRoot = path?.includes("/") && paths.some((own) => own.startsWith(path.replace(/\*.*/, "")));
  return isFromRoot === true && !isOfSideProject(decision);
}

function linkOfAffected(
  { text, path, name }: Target,
  names: string[][],
  paths: readonly string[],
): CodeLink | undefined {
  if (path !== undefined && !paths.some((own) => matchesPath(path, own))) return undefined;
  if (path !== undefined && (!name || names.length === 0)) return "affects_file";
  if (!name) return undefined;
  if (names.some((parts) => endsWithParts(parts, name))) return "affects";
  if (names.some((parts) => parts.some((_, end) => endsWithParts(parts.slice(0, end), name)))) return "affects_owner";
  // A bare word may be a folder, a module, or the class that a file is named for.
  const isNamedSo = (own: string): boolean => posix.parse(own).name === name.at(-1) || own.startsWith(`${text}/`);
  return paths.some(isNamedSo) && (names.length === 0 || name.length === 1) ? "affects_file" : undefined;
}

function isMentioned({ text, path, name }: Target, names: string[][], paths: readonly string[]): boolean {
  if (!name) return names.length === 0 && paths.some((own) => `/${own}`.endsWith(`/${path}`));
  // `update` or `size` in a sentence could be anybody's.
  const isDistinctive = name.length > 1 || /\p{Lu}|\w_\w/u.test(text);
  const isInFile = path === undefined || paths.some((own) => matchesPath(path, own));
  return isDistinctive && isInFile && names.some((parts) => endsWithParts(parts, name));
}

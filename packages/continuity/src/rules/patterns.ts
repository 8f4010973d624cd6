import { compileGlob, getOrInsert } from "@worklore/kernel";
import type { Code, Dependence } from "./code.js";

const WILDCARD = /[*?[{]/;
const NAME_SEPARATORS = /[./:\\]+|->/;
/** What may be written or left out without changing which thing is meant. */
const OPTIONAL_IN_NAMES = /^(?:node:|<|window\.|globalThis\.|builtins\.|java\.lang\.(?=[A-Z]))|(?:\(\)|[>!])$/g;
/** No name of a library or symbol is written like this. */
const PATH_ONLY = /^\.{0,2}\/|\/$|^\*.*\//;

/**
 * A path, module, symbol or library as a rule writes it, which takes in all that is inside it. A match is given as the
 * folder, module or name that the pattern stands for there, so that `plugins/*` tells one plugin from another.
 */
export class Pattern {
  readonly text: string;
  readonly #paths: ((path: string) => boolean)[];
  readonly #name: ((name: string) => boolean) | undefined;
  readonly #isQualified: boolean;
  readonly #byPath = new Map<string, string>();
  readonly #byName = new Map<string, string>();

  /** A path starts at `scope`, the folder of the decision's project, or at the repository's root. */
  constructor(text: string, scope: string) {
    this.text = text;
    const written = text.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
    const isAtAnyDepth = WILDCARD.test(text) && !/[\\/]/.test(text);
    const path = isAtAnyDepth ? `**/${text}` : written.join("/") || "**";
    this.#paths = (scope === "" ? [path] : [path, `${scope}/${path}`]).map(compileGlob);
    const parts = partsOf(text);
    this.#name = PATH_ONLY.test(text) || parts.length === 0 ? undefined : compileGlob(parts.join("/"));
    this.#isQualified = parts.length > 1;
  }

  /** By the file's path, or by its module's whole name. */
  inFile(file: string, code?: Code): string | undefined {
    const byPath = getOrInsert(this.#byPath, file, () => shortestMatch(file.split("/"), this.#paths));
    return byPath || this.#startOf(code?.modules.get(file)?.module ?? "") || undefined;
  }

  /** By what a use leads to. */
  inTarget({ target, library, name }: Dependence, code: Code): string | undefined {
    // `*.unwrap` means that method of any type, known or not.
    if (!target && this.text === `*.${name}`) return this.text;
    if (!target) return this.#startOf(library ?? "") || undefined;
    return this.inFile(target.file, code) ?? this.inSymbol(target.qualified_name, target.file, code);
  }

  /** A lone word must be the name of something at the top of its file: `print` is not every method of that name. */
  inSymbol(qualifiedName: string, file: string, code: Code): string | undefined {
    if (!this.#name) return undefined;
    const parts = partsOf(qualifiedName);
    const top = partsOf(code.modules.get(file)?.prefix ?? "").length;
    const starts = this.#isQualified ? parts.keys() : [0, top];
    for (const start of starts) {
      const match = this.#startOf(parts.slice(start).join("/"));
      if (match) return [...parts.slice(0, start), match].join("/");
    }
    return undefined;
  }

  /** Whether a call of which only the name is known could be one of this. */
  mayBeCalled(name: string): boolean {
    return this.#name !== undefined && this.text !== `*.${name}` && partsOf(this.text).at(-1) === name;
  }

  #startOf(name: string): string {
    const matches = this.#name;
    if (!matches || name === "") return "";
    return getOrInsert(this.#byName, name, () => shortestMatch(partsOf(name), [matches]));
  }
}

/** Several patterns, of which the first that matches counts. */
export class Patterns {
  static readonly #compiled = new WeakMap<readonly string[], Patterns>();
  readonly all: Pattern[];

  private constructor(texts: readonly string[], scope: string) {
    this.all = texts.map((text) => new Pattern(text, scope));
  }

  /** A rule's list is compiled once, and keeps what it has matched for as long as the rule lives. */
  static of(texts: readonly string[], scope: string): Patterns {
    return getOrInsert(Patterns.#compiled, texts, () => new Patterns(texts, scope));
  }

  inFile(file: string, code?: Code): string | undefined {
    return this.first((pattern) => pattern.inFile(file, code));
  }

  first(match: (pattern: Pattern) => string | undefined): string | undefined {
    for (const pattern of this.all) {
      const found = match(pattern);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}

/** `node:fs/promises`, `std::fs::read`, `<sys/stat.h>` and `os.path` are split alike. */
export function partsOf(name: string): string[] {
  return name.replace(OPTIONAL_IN_NAMES, "").split(NAME_SEPARATORS).filter(Boolean);
}

/** Empty if no start of the parts matches. */
function shortestMatch(parts: string[], matchers: ((text: string) => boolean)[]): string {
  for (let length = 1; length <= parts.length; length++) {
    const start = parts.slice(0, length).join("/");
    if (matchers.some((matches) => matches(start))) return start;
  }
  return "";
}

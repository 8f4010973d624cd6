import { compileGlob, getOrInsert } from "@worklore/kernel";
import { type Code, type Dependence, isMember } from "./code.js";

const WILDCARD = /[*?[{]/;
const NAME_SEPARATORS = /[./:\\]+|->/;
/** What may be written or left out without changing which thing is meant. */
const OPTIONAL_IN_NAMES = /^(?:node:|<|window\.|globalThis\.|builtins\.|java\.lang\.(?=[A-Z]))|(?:\(\)|[>!])$/g;
/** No name of a library or symbol is written like this. */
const PATH_ONLY = /^\.{0,2}\/|\/$|^\*.*\//;
const OWN_CRATE = /^crate::/;
const CLASS_NAME = /^\p{Lu}/u;
/** C++ and Rust use much of this library with no import. */
const STANDARD = "std";

type Target = NonNullable<Dependence["target"]>;

/**
 * A path, module, symbol or library as a rule writes it, which takes in all that is inside it. A match is given as the
 * folder, module or name that the pattern stands for there, so that `plugins/*` tells one plugin from another.
 */
export class Pattern {
  readonly text: string;
  readonly #paths: ((path: string) => boolean)[];
  readonly #name: ((name: string) => boolean) | undefined;
  readonly #parts: string[];
  readonly #byPath = new Map<string, string>();
  readonly #byName = new Map<string, string>();

  /** A path starts at `scope`, the folder of the decision's project, or at the repository's root. */
  constructor(given: string, scope: string) {
    this.text = given;
    const text = given.replace(/\{[^{}]*\}/g, (choices) => choices.replace(/, +/g, ","));
    const written = text.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
    const isAtAnyDepth = WILDCARD.test(text) && !/[\\/]/.test(text);
    const path = isAtAnyDepth ? `**/${text}` : written.join("/") || "**";
    this.#paths = (scope === "" ? [path] : [path, `${scope}/${path}`]).map(compileGlob);
    this.#parts = partsOf(text.replace(OWN_CRATE, "*::"));
    this.#name = PATH_ONLY.test(text) || this.#parts.length === 0 ? undefined : compileGlob(this.#parts.join("/"));
  }

  /** By the file's path, or by the whole name of its module or package. */
  inFile(file: string, code?: Code): string | undefined {
    const byPath = getOrInsert(this.#byPath, file, () => shortestMatch(file.split("/"), this.#paths));
    return byPath || firstOf(code?.modules.get(file)?.names ?? [], (name) => this.#startOf(name));
  }

  /** By what a use leads to. */
  inTarget(use: Dependence, code: Code): string | undefined {
    const { target, overridden = [], name } = use;
    // `*.unwrap` means that method of any type, known or not.
    if (!target) return this.text === `*.${name}` ? this.text : this.#inLibrary(use);
    const found = this.inFile(target.file, code) ?? this.inSymbol(target, code);
    // A class that implements a forbidden folder's interface is not in that folder, so only a method's name counts here.
    const isNamedMethod = overridden.length > 0 && this.#parts.length > 1 && this.#parts.at(-1) === name;
    return found ?? (isNamedMethod ? firstOf(overridden, (method) => this.inSymbol(method, code)) : undefined);
  }

  /** A lone word must be the name of something at the top of its file: `print` is not every method of that name. */
  inSymbol({ qualified_name, file, kind }: Omit<Target, "module">, code: Code): string | undefined {
    if (!this.#name) return undefined;
    const parts = partsOf(qualified_name);
    const top = partsOf(code.modules.get(file)?.prefix ?? "").length;
    const isStart = (start: number): boolean => {
      if (this.#parts.length > 1 || start === 0 || start === top) return true;
      // Java and C++ have their packages and namespaces before such a name.
      return top === 0 && (start === parts.length - 1 ? !isMember(kind) : CLASS_NAME.test(this.text));
    };
    return this.#fromPart(parts, isStart);
  }

  /** Whether a call of which only the name is known could be one of this. */
  mayBeCalled(name: string): boolean {
    return this.#name !== undefined && this.text !== `*.${name}` && this.#parts.at(-1) === name;
  }

  /** A library by its whole name. What is called or inherited also by the name that the code would write for it. */
  #inLibrary({ kind, library = "", imported, mayLackModule }: Dependence): string | undefined {
    const whole = this.#startOf(library);
    if (whole || !this.#name) return whole || undefined;
    const parts = partsOf(library);
    const isImported = (some: string[], count: number): boolean =>
      imported?.has(some.slice(0, count).join("/")) === true;
    if (mayLackModule) {
      const isOpen = (count: number): boolean =>
        this.#parts[0] === STANDARD || isImported(this.#parts, count) || isImported(this.#parts, count + 1);
      const endsInName = (count: number): boolean => this.#parts.slice(count).every((part, at) => part === parts[at]);
      if (this.#parts.some((_, count) => count > 0 && endsInName(count) && isOpen(count))) return this.#parts.join("/");
    }
    if (kind !== "call" && kind !== "inherit") return undefined;
    const isStart = (start: number): boolean =>
      CLASS_NAME.test(this.text) || isImported(parts, start + 1) || (start === 1 && parts[0] === STANDARD);
    return this.#fromPart(parts, (start) => parts[start] === this.#parts[0] && isStart(start));
  }

  /** The first match that begins at one of the chosen parts, with the parts before it. */
  #fromPart(parts: string[], isStart: (start: number) => boolean): string | undefined {
    return firstOf(parts.keys(), (start) => {
      const match = isStart(start) ? this.#startOf(parts.slice(start).join("/")) : "";
      return match && [...parts.slice(0, start), match].join("/");
    });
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
    return firstOf(this.all, match);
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

function firstOf<Item>(items: Iterable<Item>, match: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const found = match(item);
    if (found) return found;
  }
  return undefined;
}

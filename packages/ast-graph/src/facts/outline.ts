import type { LooseWords } from "./loose-words.js";

export const SYMBOL_KINDS = [
  "module",
  "namespace",
  "class",
  "struct",
  "interface",
  "enum",
  "type",
  "function",
  "method",
  "constructor",
  "macro",
  "variable",
  "field",
  "route",
  "command",
  "test",
] as const;

/**
 * What sort of definition a symbol is. A file's own symbol is its `module`. A `test` is one that has a title in place of
 * a name.
 */
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** Whether a symbol of this kind is a type that has members. */
export function isClassLike(kind: string): boolean {
  return kind === "class" || kind === "struct" || kind === "interface" || kind === "enum";
}

/** A class, or an extension of one. */
export const holdsMembers = (kind: string): boolean => isClassLike(kind) || kind === "extension";

/** Whether a symbol of this kind is a function of some sort. */
export function isCallable(kind: string): boolean {
  return kind === "function" || kind === "method" || kind === "constructor" || kind === "macro";
}

/** Whether a framework knows it by a text, where other symbols have a name in the code. */
export function isTitled(kind: string): boolean {
  return kind === "route" || kind === "command" || kind === "test";
}

/** A parameter of a function, with its type and default as they are written. */
export interface Parameter {
  name: string;
  type?: string;
  default?: string;
}

/** What is written of a definition, beside its name and place. */
export interface SymbolDetails {
  signature?: string;
  parameters?: Parameter[];
  /** The declared type of a variable or field, or a function's return type. */
  type?: string;
  /** A variable's initial value. */
  value?: string;
  bases?: string[];
  decorators?: string[];
  docstring?: string;
  is_async?: true;
  /** It has no body of its own: a prototype, an overload signature, an abstract method. */
  is_declaration?: true;
  /** Its body does nothing, or only says that it is not implemented. */
  is_stub?: true;
  /** A test that its name and file do not give away. */
  is_test?: true;
  /** Its module's default export, which other code can use without its name. */
  is_default?: true;
  /** A member of an unnamed object or type. */
  is_inline?: true;
  /** A tool or the compiler writes it, for the field or the annotation at its place. */
  is_generated?: true;
}

export interface OutlineSymbol extends SymbolDetails {
  /** Unique in the file, and unchanged when the symbol only moves. */
  key: number;
  name: string;
  /** The qualified name less the module's part, which depends on where the file is. */
  local_name: string;
  kind: SymbolKind;
  /** Index of the enclosing symbol; -1 for the module, which is first. */
  parent: number;
  line: number;
  end_line: number;
  /** Offsets in the decoded source. `start` takes in decorators. */
  start: number;
  body_start: number;
  end: number;
}

export interface Import {
  module: string;
  names: string[];
  line: number;
}

/** A syntax error. Definitions near it may be missing from the graph. */
export interface ParseError {
  line: number;
  message: string;
}

/** What a reader sees of a file. */
/** The lines of an import statement that takes several, or that is of types alone. */
export type ImportSpan = [line: number, endLine: number, isTypeOnly: boolean];

export interface Outline {
  symbols: OutlineSymbol[];
  imports: Import[];
  import_spans: ImportSpan[];
  statement_count: number;
  parse_errors: ParseError[];
  /** The start and the end of each comment and docstring, in turn. */
  comments: number[];
  loose: LooseWords;
}

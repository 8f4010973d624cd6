import { hash } from "node:crypto";
import { groupBy } from "@worklore/kernel";
import type { SymbolKind } from "../../facts/outline.js";
import { SLOTS, type Statement } from "../../facts/statements.js";
import type { SerializedModule, SerializedSymbol } from "../../serialization/serialized-module.js";

/** One definition: overloads and accessors share a name, but not a key. */
export interface Target {
  path: string;
  key: number;
  kind: SymbolKind;
  qualified_name: string;
}

/** What a module's names lead to. `owner` is the key of a definition in the module, or 0 for the module itself. */
export interface ModuleLinks {
  calls: { owner: number; func: string; line: number; target: Target }[];
  bases: { owner: number; target: Target }[];
  /** The types of members that are written outside them, as in Go, Rust and C++. */
  types: { owner: number; target: Target }[];
  imports: { path: string; names: string[] }[];
  /** The specifiers of its imports from outside the codebase. */
  libraries: string[];
}

export interface LinkedModule extends SerializedModule {
  links: ModuleLinks;
}

export interface ModuleEntry {
  path: string;
  name: string;
  /** Changes whenever the module or its links do, and costs far less than `load`. Empty where there is none. */
  stamp(): string;
  /** With `skipsCalls`, its lists of calls may be empty, which halves the work. */
  load(skipsCalls?: boolean): LinkedModule;
}

export interface ClassHead extends Pick<SerializedSymbol, "name" | "qualified_name" | "key" | "line" | "end_line"> {
  file: string;
  /** The files that have members written outside it. */
  member_files: string[];
}

/** One state of a codebase, for the length of a synchronous reader. */
export interface Snapshot {
  modules: ModuleEntry[];
  /** In order of place, without loading any module. Forward declarations are left out. */
  classes(): ClassHead[];
  /** The qualified names of the classes that descend from a Pydantic model. */
  pydantic: ReadonlySet<string>;
}

/** A checkout's index or a serialized AST, read in the same way. */
export interface Codebase {
  name: string;
  read<Result>(reader: (snapshot: Snapshot) => Result): Promise<Result>;
}

export const digest = (text: string): string => hash("sha1", text).slice(0, 16);

export function symbolsOf(module: SerializedModule): SerializedSymbol[] {
  const members = module.classes.flatMap(({ methods, class_vars }) => [...methods, ...class_vars]);
  return [...module.classes, ...module.functions, ...module.module_vars, ...members];
}

/** The statements and all that they hold, parents first. */
export function flatten(statements: Statement[], all: Statement[] = []): Statement[] {
  for (const statement of statements) {
    all.push(statement);
    for (const slot of SLOTS) flatten(statement[slot] ?? [], all);
  }
  return all;
}

const PYDANTIC_BASE = /^(pydantic[\w.]*\.)?(BaseModel|BaseSettings|RootModel|GenericModel)$/;

/** A base is a qualified name where it is the project's own, so a project's own `BaseModel` does not count. */
export function pydanticClasses(inheritance: { type: string; base: string }[]): Set<string> {
  const heirs = groupBy(inheritance, ({ base }) => base);
  const found = new Set(inheritance.filter(({ base }) => PYDANTIC_BASE.test(base)).map(({ type }) => type));
  for (const name of found) for (const { type } of heirs.get(name) ?? []) found.add(type);
  return found;
}

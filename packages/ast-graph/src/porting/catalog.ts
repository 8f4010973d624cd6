import { groupBy, WorkloreError } from "@worklore/kernel";
import type { Statement } from "../facts/statements.js";
import type { SerializedFunction, SerializedSymbol } from "../serialization/serialized-module.js";
import {
  type ClassFacts,
  type Field,
  inSourceOrder,
  lineageOf,
  type Routine,
  type StatementFacts,
} from "./class-facts.js";
import {
  type ClassHead,
  flatten,
  type LinkedModule,
  type ModuleEntry,
  type Snapshot,
  type Target,
} from "./codebase/codebase.js";
import { distinctNames, nameFinder } from "./codebase/names.js";

type CatalogEntry = ClassHead & { id: string };

const idOf = ({ path, key }: Pick<Target, "path" | "key">): string => `${path}#${key}`;

/** The classes of a snapshot. A module is loaded when a class first needs it. */
export class Catalog {
  readonly classes: CatalogEntry[];
  readonly #snapshot: Snapshot;
  readonly #entries: Map<string, ModuleEntry>;
  readonly #heads: Map<string, CatalogEntry>;
  readonly #modules = new Map<string, LinkedModule>();
  readonly #facts = new Map<string, ClassFacts>();
  readonly #nested = new Map<LinkedModule, Map<number, SerializedFunction[]>>();
  readonly #skipsCalls: boolean;

  constructor(snapshot: Snapshot, skipsCalls = false) {
    this.#skipsCalls = skipsCalls;
    this.#snapshot = snapshot;
    this.#entries = new Map(snapshot.modules.map((entry) => [entry.path, entry]));
    this.classes = snapshot.classes().map((head) => ({ ...head, id: idOf({ path: head.file, key: head.key }) }));
    this.#heads = new Map(this.classes.map((head) => [head.id, head]));
  }

  module(path: string): LinkedModule {
    const module = this.#modules.get(path) ?? (this.#entries.get(path) as ModuleEntry).load(this.#skipsCalls);
    this.#modules.set(path, module);
    return module;
  }

  facts(id: string): ClassFacts | undefined {
    const head = this.#heads.get(id);
    if (head && !this.#facts.has(id)) this.#facts.set(id, this.#gather(head));
    return this.#facts.get(id);
  }

  lineage(id: string): ClassFacts[] {
    return lineageOf(this.facts(id) as ClassFacts, (base) => this.facts(base));
  }

  /** The functions at the top of a module, or in its namespaces. */
  functions(path: string): Routine[] {
    const module = this.module(path);
    const tops = new Set([0, ...module.module_vars.filter(({ kind }) => kind === "namespace").map(({ key }) => key)]);
    return module.functions
      .filter(({ kind, parent_key, is_declaration }) => kind === "function" && tops.has(parent_key) && !is_declaration)
      .map((each) => this.#routine(module, each));
  }

  #gather({ id, file, key, member_files }: CatalogEntry): ClassFacts {
    const module = this.module(file);
    const type = module.classes.find((each) => each.key === key) as LinkedModule["classes"][number];
    const outOfLine = member_files.flatMap((path) => {
      const other = this.module(path);
      const keys = new Set(other.links.types.filter(({ target }) => idOf(target) === id).map(({ owner }) => owner));
      return other.functions.filter((each) => keys.has(each.key)).map((each) => this.#routine(other, each));
    });
    const { qualified_name, end_line, docstring = null, bases = [] } = type;
    return inSourceOrder({
      ...headingOf(type, file),
      id,
      end_line,
      docstring,
      bases,
      is_pydantic: this.#snapshot.pydantic.has(qualified_name),
      base_ids: module.links.bases.filter(({ owner }) => owner === key).map(({ target }) => idOf(target)),
      fields: type.class_vars.map(toField),
      methods: [...type.methods.map((method) => this.#routine(module, method)), ...outOfLine],
    });
  }

  #routine(module: LinkedModule, written: SerializedFunction): Routine {
    const nested = this.#nested.get(module) ?? groupBy(module.functions, ({ parent_key }) => parent_key);
    this.#nested.set(module, nested);
    const parts = new Set([written]);
    for (const { key } of parts) for (const inner of nested.get(key) ?? []) parts.add(inner);
    return {
      ...headingOf(written, module.file_path),
      decorators: written.decorators ?? [],
      parameters: (written.parameters ?? []).map(({ name, type_annotation = null, default: value = null }) => ({
        name,
        type_annotation,
        default: value,
      })),
      is_stub: written.is_stub === true,
      is_declaration: written.is_declaration === true,
      statements: [...parts].flatMap(({ body_statements }) => flatten(body_statements).map(statementFacts)),
      calls: [...parts].flatMap(({ calls }) => calls.map(({ func, target }) => ({ func, target }))),
    };
  }
}

function headingOf({ name, qualified_name, line, kind, signature = name }: SerializedSymbol, file: string) {
  return { name, qualified_name, file, line, kind, signature };
}

function toField({ name, line, type_annotation, value }: SerializedSymbol): Field {
  return { name, line, type_annotation: type_annotation ?? null, value: value ?? null };
}

export function statementFacts(statement: Statement): StatementFacts {
  const { type, line, col_offset, test, subject, value, exception = null, func = null, items = [] } = statement;
  const text = [test, subject, value, exception, ...items].filter(Boolean).join("; ");
  return { type, line, col_offset, text, exception, func, is_docstring: statement.is_docstring === true };
}

type Head = Pick<ClassFacts, "qualified_name" | "file" | "line" | "end_line">;

export function parsePlace(symbol: string): { file: string; line: number } | undefined {
  const [, file, line] = /^(.*[^:]):(\d+)$/.exec(symbol) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

/** The class that a qualified name, the end of one, or `path:line` means. */
export function chooseClass<Class extends Head>(classes: Class[], symbol: string): Class {
  const place = parsePlace(symbol);
  const length = ({ line, end_line }: Head): number => end_line - line;
  const found = place
    ? classes
        .filter(({ file, line, end_line }) => file === place.file && line <= place.line && place.line <= end_line)
        .sort((a, b) => length(a) - length(b))
        .slice(0, 1)
    : nameFinder(classes)(symbol);
  if (found.length === 0) {
    throw new WorkloreError("symbol_not_found", `There is no class "${symbol}".`, "Look for it with search_symbols.");
  }
  if (distinctNames(found).length > 1 || found.some(({ file }) => file !== found[0]?.file)) {
    const choices = found.slice(0, 10).map(({ qualified_name, file, line }) => `${qualified_name} (${file}:${line})`);
    const nextStep = `Use one of: ${choices.join(", ")}`;
    throw new WorkloreError("ambiguous_symbol", `"${symbol}" names ${found.length} classes.`, nextStep);
  }
  // Of an interface and a class of one name, or of conditional definitions, the longest says most.
  return found.sort((a, b) => length(b) - length(a))[0] as Class;
}

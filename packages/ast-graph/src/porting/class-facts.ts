import { byPlace, groupBy } from "@worklore/kernel";
import type { Statement } from "../facts/statements.js";
import { compareText } from "../queries/symbols.js";
import type { SerializedSymbol } from "../serialization/serialized-module.js";
import { withoutLastName } from "./codebase/names.js";

export interface Placed {
  name: string;
  qualified_name: string;
  file: string;
  line: number;
}

export type StatementFacts = Pick<Statement, "type" | "line" | "col_offset"> & {
  /** Its expressions as written, joined. */
  text: string;
  exception: string | null;
  func: string | null;
  is_docstring: boolean;
};

export interface CallFacts {
  func: string;
  /** The qualified name of what it resolves to, in the project. */
  target: string | null;
}

/** A method or function, with the statements and calls of the functions nested in it. */
export interface Routine extends Placed {
  kind: string;
  signature: string;
  decorators: string[];
  parameters: { name: string; type_annotation: string | null; default: string | null }[];
  is_stub: boolean;
  is_declaration: boolean;
  statements: StatementFacts[];
  calls: CallFacts[];
}

export interface Field {
  name: string;
  line: number;
  type_annotation: string | null;
  value: string | null;
}

/** A class as the index and Neo4j both give it. */
export interface ClassFacts extends Placed {
  id: string;
  end_line: number;
  kind: SerializedSymbol["kind"];
  signature: string;
  docstring: string | null;
  is_pydantic: boolean;
  /** As written. */
  bases: string[];
  /** Those of the bases that are in the project. */
  base_ids: string[];
  fields: Field[];
  methods: Routine[];
}

/** Puts lists in source order, and drops the prototypes and overload signatures of methods that have a body. */
export function inSourceOrder(facts: ClassFacts): ClassFacts {
  const defined = new Set(facts.methods.filter(({ is_declaration }) => !is_declaration).map(({ name }) => name));
  const methods = facts.methods.filter(({ name, is_declaration }) => !is_declaration || !defined.has(name));
  for (const { statements, calls } of methods) {
    statements.sort((a, b) => a.line - b.line || a.col_offset - b.col_offset || compareText(a.type, b.type));
    calls.sort((a, b) => compareText(`${a.func} ${a.target}`, `${b.func} ${b.target}`));
  }
  const fields = facts.fields.sort((a, b) => a.line - b.line || compareText(a.name, b.name));
  return { ...facts, fields, methods: methods.sort((a, b) => byPlace(a, b) || compareText(a.signature, b.signature)) };
}

/** The class, then its ancestors in the project, nearest first and in the order in which bases are written. */
export function lineageOf(facts: ClassFacts, byId: (id: string) => ClassFacts | undefined): ClassFacts[] {
  const lineage = new Set([facts]);
  for (const { base_ids, bases } of lineage) {
    const place = ({ name }: ClassFacts): number => bases.findIndex((written) => written.split(/\W+/).includes(name));
    const found = base_ids.flatMap((id) => byId(id) ?? []);
    for (const base of found.sort((a, b) => place(a) - place(b))) lineage.add(base);
  }
  return [...lineage];
}

/** The methods of a lineage, less those that a nearer class overrides. */
export function effectiveMethods(lineage: ClassFacts[]): Routine[] {
  const seen = new Set<string>();
  const slot = ({ kind, name }: Routine): string => (kind === "constructor" ? "" : name);
  return lineage.flatMap(({ methods }) => {
    const visible = methods.filter((method) => !seen.has(slot(method)));
    for (const method of methods) seen.add(slot(method));
    return visible;
  });
}

export function placeOf({ name, qualified_name, file, line }: Placed): Placed {
  return { name, qualified_name, file, line };
}

/** The parameters that a caller passes. */
export function passedParameters({ parameters }: Routine): Routine["parameters"] {
  return parameters.filter(
    ({ name }, index) => !/^[*/]$/.test(name) && (index > 0 || !/^(&?(mut )?self|cls|this)$/.test(name)),
  );
}

/** Tells which of the classes one of them calls, and which of them the declared types of some values name. */
export function classReferences<Class extends ClassFacts>(classes: Class[]) {
  const byQualifiedName = new Map(classes.map((type) => [type.qualified_name, type]));
  const byName = groupBy(classes, ({ name }) => name);
  const ownerOf = (target: string) => byQualifiedName.get(target) ?? byQualifiedName.get(withoutLastName(target));
  const isAmbiguous = (name: string): boolean => (byName.get(name)?.length ?? 0) > 1;
  return {
    isAmbiguous,
    calledBy: ({ methods }: ClassFacts): Class[] =>
      methods.flatMap(({ calls }) => calls).flatMap(({ target }) => (target && ownerOf(target)) || []),
    typesOf: (values: Pick<Field, "type_annotation">[]): Class[] =>
      values
        .flatMap(({ type_annotation }) => type_annotation?.split(/\W+/) ?? [])
        .flatMap((name) => (isAmbiguous(name) ? [] : (byName.get(name) ?? []))),
  };
}

import { type CallOptions, type Context, defineOperation, invoke, WorkloreError } from "@worklore/kernel";
import * as z from "zod";
import { scopeFields } from "../../operations/porting.js";
import { Catalog, chooseClass } from "../catalog.js";
import type { ClassFacts } from "../class-facts.js";
import type { ClassHead } from "../codebase/codebase.js";
import { nameFinder, plainName } from "../codebase/names.js";
import { openCodebase } from "../codebase/open-codebase.js";
import { readMapping } from "../mapping.js";
import { type Counterpart, Scope } from "./scope.js";

export type ScopeInput = z.output<z.ZodObject<ReturnType<typeof scopeFields>>>;

export function invokeLoadScope(input: ScopeInput, options?: CallOptions): Promise<Scope> {
  const operation = defineOperation({
    name: "load_scope",
    summary: "Load a class's scope.",
    toolset: "porting",
    effect: "read",
    input: z.object(scopeFields()),
    load: async () => loadScope,
    render: ({ facts }) => facts.qualified_name,
  });
  return invoke(operation, input, options) as Promise<Scope>;
}

export async function loadScope(input: ScopeInput, context: Context): Promise<Scope> {
  if (input.neo4j_project !== undefined) {
    if (input.source ?? input.target ?? input.mapping) {
      const nextStep = "Leave out source, target and mapping.";
      throw new WorkloreError("invalid_input", "neo4j_project takes the class and its mapping from Neo4j.", nextStep);
    }
    return (await import("../../neo4j/read-scope.js")).readScope(input.neo4j_project, input.symbol);
  }
  const codebase = await openCodebase(context, input.source);
  const lineage = await codebase.read((snapshot) => {
    const catalog = new Catalog(snapshot);
    return catalog.lineage(chooseClass(catalog.classes, input.symbol).id);
  });
  return new Scope(lineage, await findCounterparts(lineage[0] as ClassFacts, input, context));
}

async function findCounterparts(facts: ClassFacts, input: ScopeInput, context: Context): Promise<Counterpart[]> {
  const mapping = input.mapping === undefined ? undefined : await readMapping(context, input.mapping);
  const names = nameFinder([facts]);
  const mapped = (mapping?.classes ?? []).filter(({ source }) => names(source).length > 0).map(({ target }) => target);
  const target = input.target === undefined ? undefined : await openCodebase(context, input.target);
  const classes = (await target?.read((snapshot) => snapshot.classes())) ?? [];
  const project = target?.name ?? mapping?.target_project ?? null;
  const written = ({ qualified_name, file, line }: ClassHead): Counterpart => ({ qualified_name, project, file, line });
  if (mapped.length === 0) return classes.filter(({ name }) => plainName(name) === plainName(facts.name)).map(written);
  const find = nameFinder(classes);
  return mapped.flatMap((name) =>
    find(name).length > 0 ? find(name).map(written) : { qualified_name: name, project, file: null, line: null },
  );
}

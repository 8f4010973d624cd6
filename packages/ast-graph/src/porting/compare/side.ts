import type { Context } from "@worklore/kernel";
import { isTestOrSupport } from "../../languages/classify-file.js";
import { Catalog } from "../catalog.js";
import type { ClassFacts, Routine } from "../class-facts.js";
import type { LinkedModule } from "../codebase/codebase.js";
import { openCodebase } from "../codebase/open-codebase.js";
import { type Mapping, NO_MAPPING, readMapping } from "../mapping.js";

export interface SidesInput {
  source: string;
  target?: string;
  mapping?: string;
  skip_tests?: boolean;
}

export interface SideClass extends ClassFacts {
  module: LinkedModule;
  lineage: ClassFacts[];
}

/** One of the two codebases, whole in memory. */
export interface Side {
  name: string;
  modules: LinkedModule[];
  classes: SideClass[];
  functions: (Routine & { module: LinkedModule })[];
}

export type Sides = { source: Side; target: Side; mapping: Mapping };

export async function readSides(input: SidesInput, context: Context, { skipsCalls = false } = {}): Promise<Sides> {
  const mapping = input.mapping === undefined ? NO_MAPPING : await readMapping(context, input.mapping);
  const isKept = (path: string): boolean => !input.skip_tests || !isTestOrSupport(path);
  const read = async (location: string | undefined): Promise<Side> => {
    const codebase = await openCodebase(context, location);
    return codebase.read((snapshot) => {
      const catalog = new Catalog(snapshot, skipsCalls);
      const modules = snapshot.modules.filter(({ path }) => isKept(path)).map(({ path }) => catalog.module(path));
      const classes = catalog.classes
        .filter(({ file }) => isKept(file))
        .map(({ id, file }) => ({
          ...(catalog.facts(id) as ClassFacts),
          module: catalog.module(file),
          lineage: catalog.lineage(id),
        }));
      const functions = modules.flatMap((module) =>
        catalog.functions(module.file_path).map((each) => ({ ...each, module })),
      );
      return { name: codebase.name, modules, classes, functions };
    });
  };
  return { source: await read(input.source), target: await read(input.target), mapping };
}

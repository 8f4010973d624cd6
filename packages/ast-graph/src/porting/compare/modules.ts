import { groupBy } from "@worklore/kernel";
import { compareText } from "../../queries/symbols.js";
import type { LinkedModule } from "../codebase/codebase.js";
import { plainName } from "../codebase/names.js";
import { translate } from "../mapping.js";
import type { ClassPairs } from "./pair-classes.js";
import type { Side, Sides } from "./side.js";

export type ModulePairs = Map<LinkedModule, LinkedModule>;

export interface ImportTranslation {
  source: string;
  /** What to import in its place; null if nothing corresponds yet. */
  target: string | null;
  is_library: boolean;
  importers: number;
}

export interface DependencyDifference {
  only_in: "source" | "target";
  /** Null for a library, which is compared over the whole codebase. */
  module: string | null;
  depends_on: string;
}

/** By the module map or the same name, then by where a module's classes went, then by a name that is unique. */
export function pairModules({ source, target, mapping }: Sides, classes: ClassPairs): ModulePairs {
  const stem = ({ file_path }: LinkedModule): string =>
    plainName(file_path.replace(/(\/(__init__|index|mod))?\.\w+$/, "").replace(/.*\//, ""));
  const byName = new Map<string, LinkedModule>();
  for (const module of target.modules) byName.set(module.file_path, module).set(module.name, module);
  const ownStems = groupBy(source.modules, stem);
  const stems = groupBy(target.modules, stem);
  const moved = groupBy(classes, ([from]) => from.module);
  const pairs: ModulePairs = new Map();
  for (const module of source.modules) {
    const homes = groupBy(moved.get(module) ?? [], ([, pair]) => pair.target.module);
    const [commonest] = [...homes].sort((a, b) => b[1].length - a[1].length);
    const namesakes = ownStems.get(stem(module))?.length === 1 ? stems.get(stem(module)) : undefined;
    const found =
      byName.get(translate(mapping, module.name)) ??
      byName.get(translate(mapping, module.file_path)) ??
      commonest?.[0] ??
      (namesakes?.length === 1 ? namesakes[0] : undefined);
    if (found) pairs.set(module, found);
  }
  return pairs;
}

function importedModules(side: Side): (module: LinkedModule) => LinkedModule[] {
  const byPath = new Map(side.modules.map((module) => [module.file_path, module]));
  return (module) => module.links.imports.flatMap(({ path }) => byPath.get(path) ?? []);
}

function librariesOf(side: Side): Map<string, string[]> {
  const imported = side.modules.flatMap(({ links }) => [...new Set(links.libraries)]);
  return groupBy(imported, (name) => name);
}

/** What the source imports, most used first, and what stands for it in the target. */
export function translateImports({ source, target, mapping }: Sides, pairs: ModulePairs): ImportTranslation[] {
  const available = librariesOf(target);
  const imported = groupBy(source.modules.flatMap(importedModules(source)), (module) => module);
  const own = [...imported].map(([module, uses]) => {
    return { source: module.name, target: pairs.get(module)?.name ?? null, is_library: false, importers: uses.length };
  });
  const libraries = [...librariesOf(source)].map(([name, uses]) => {
    const translated = translate(mapping, name);
    const isKnown = translated !== name || available.has(name);
    return { source: name, target: isKnown ? translated : null, is_library: true, importers: uses.length };
  });
  return [...own, ...libraries].sort((a, b) => b.importers - a.importers || compareText(a.source, b.source));
}

export function dependencyDifferences({ source, target, mapping }: Sides, pairs: ModulePairs): DependencyDifference[] {
  const wanted = new Map([...librariesOf(source).keys()].map((name) => [translate(mapping, name), name]));
  const available = librariesOf(target);
  const differences: DependencyDifference[] = [];
  for (const [translated, name] of [...wanted].sort()) {
    if (!available.has(translated)) differences.push({ only_in: "source", module: null, depends_on: name });
  }
  for (const name of [...available.keys()].sort()) {
    if (!wanted.has(name)) differences.push({ only_in: "target", module: null, depends_on: name });
  }
  const inSource = importedModules(source);
  const inTarget = importedModules(target);
  for (const [counterpart, group] of groupBy(pairs, ([, to]) => to)) {
    const present = new Set(inTarget(counterpart));
    const expected = new Set<LinkedModule | undefined>();
    for (const [module] of group) {
      for (const imported of inSource(module)) {
        const translated = pairs.get(imported);
        expected.add(translated);
        if (translated === counterpart || (translated && present.has(translated))) continue;
        differences.push({ only_in: "source", module: module.name, depends_on: imported.name });
      }
    }
    for (const { name } of [...present].filter((imported) => !expected.has(imported))) {
      differences.push({ only_in: "target", module: counterpart.name, depends_on: name });
    }
  }
  return differences;
}

import { getOrInsert } from "@worklore/kernel";
import type { Language, ModuleTarget } from "../languages/language.js";
import { resolveFile } from "../resolution/resolve-file.js";
import type { Unit, UnitSource } from "../resolution/unit.js";
import { type Sources, World } from "../resolution/world.js";
import { type ResolutionRows, resolutionRows, type Values } from "../store/resolution-rows.js";
import type { RulesOf } from "./layout.js";

/** All the files of a checkout, wherever they are kept. */
export interface SourceStore extends Pick<Sources, "file" | "sharing"> {
  preludes: Map<Language, UnitSource>;
  rulesOf: RulesOf;
}

/** Resolves one file at each step. Its rows include the imports that were first followed on the way. */
export function* resolveFiles(store: SourceStore, paths: Iterable<string>): Generator<ResolutionRows> {
  const targets = new Map<string, ModuleTarget>();
  let imports: Values = [];
  const world = new World({
    file: store.file,
    sharing: store.sharing,
    prelude: (language) => store.preludes.get(language) as UnitSource,
    resolveImport: (specifier, fromPath, language) =>
      getOrInsert(targets, `${fromPath}\0${specifier}`, () => {
        const target = store.rulesOf(language).resolve(specifier, fromPath);
        imports.push(fromPath, specifier, language.name, target);
        return target;
      }),
  });
  for (const path of paths) {
    const unit = world.unit(path) as Unit;
    yield { ...resolutionRows(unit.fileId, resolveFile(unit)), imports };
    imports = [];
  }
}

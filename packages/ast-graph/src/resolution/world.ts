import type { Language, ModuleTarget } from "../languages/language.js";
import { fileKey, importKey, sharedKey } from "./dependency-keys.js";
import { Memo } from "./memo.js";
import type { Entity, Unit } from "./unit.js";

/** Where the resolver gets files from. */
export interface Sources {
  unit(path: string): Unit | undefined;
  prelude(language: Language): Unit;
  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget;
  /** The files that declare a shared name, sorted; those that only reopen it as a namespace are not listed. */
  sharing(sharedName: string): { paths: readonly string[]; isNamespace: boolean };
}

/** What the files of one update share: their memo, and their way to each other. Each read is recorded, found or not. */
export class World {
  readonly memo: Memo = new Memo();
  readonly #sources: Sources;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  unit(path: string): Unit | undefined {
    this.memo.track(fileKey(path));
    return this.#sources.unit(path);
  }

  prelude(language: Language): Unit {
    return this.#sources.prelude(language);
  }

  shared(sharedName: string): { entities: Entity[]; isNamespace: boolean } {
    this.memo.track(sharedKey(sharedName));
    const { paths, isNamespace } = this.#sources.sharing(sharedName);
    const entities = paths.flatMap((path) => this.unit(path)?.sharedAs(sharedName) ?? []);
    return { entities: entities.filter((entity) => entity.read().declaration.kind !== "namespace"), isNamespace };
  }

  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget {
    this.memo.track(importKey(fileKey(fromPath), specifier));
    return this.#sources.resolveImport(specifier, fromPath, language);
  }
}

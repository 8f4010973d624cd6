import type { Ref } from "../facts/semantics.js";
import type { Language, ModuleTarget } from "../languages/language.js";
import { fileKey, importKey, includesKey, memberKey, sharedKey, valueKey } from "./dependency-keys.js";
import { Cell, Memo } from "./memo.js";
import type { Entity, Unit } from "./unit.js";

/** Where the resolver gets files from. */
export interface Sources {
  unit(path: string): Unit | undefined;
  prelude(language: Language): Unit;
  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget;
  /** The files that declare a shared name, sorted; those that only reopen it as a namespace are not listed. */
  sharing(sharedName: string): { paths: readonly string[]; isNamespace: boolean };
}

const NO_UNITS: ReadonlySet<Unit> = new Set();

/**
 * The resolver's only way to facts. Each read is recorded, found or not, which is how an update knows exactly the
 * files that an edit can affect.
 */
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

  entity(unit: Unit, index: number): Entity {
    return this.#read(unit.entity(index));
  }

  parentOf({ unit, declaration }: Entity): Entity | undefined {
    return declaration.parent < 0 ? undefined : this.entity(unit, declaration.parent);
  }

  valueRef({ unit, declaration }: Entity): Ref {
    if (!unit.isPrelude) this.memo.track(valueKey(unit.key, declaration));
    return declaration.value ?? 0;
  }

  /** The members of this name that are declared right inside `owner`. */
  membersOf(owner: Entity, name: string): readonly Entity[] {
    const { unit } = owner;
    if (!unit.isPrelude) this.memo.track(memberKey(unit.key, owner.declaration, name));
    const members = unit.membersOf(owner, name);
    for (const member of members) this.#read(member);
    return members;
  }

  shared(sharedName: string): { entities: Entity[]; isNamespace: boolean } {
    this.memo.track(sharedKey(sharedName));
    const { paths, isNamespace } = this.#sources.sharing(sharedName);
    const entities = paths.flatMap((path) => this.unit(path)?.sharedAs(sharedName) ?? []);
    return { entities: entities.filter((entity) => this.#read(entity).declaration.kind !== "namespace"), isNamespace };
  }

  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget {
    this.memo.track(importKey(fileKey(fromPath), specifier));
    return this.#sources.resolveImport(specifier, fromPath, language);
  }

  /** A file and all that it includes, directly or not. */
  included(unit: Unit): ReadonlySet<Unit> {
    unit.included ??= new Cell();
    return this.memo.get(unit.included, NO_UNITS, () => {
      const units = new Set([unit]);
      for (const { key, semantics, path, language } of units) {
        this.memo.track(includesKey(key));
        for (const specifier of semantics.includes) {
          const target = this.resolveImport(specifier, path, language);
          const header = target.startsWith("file:") ? this.unit(target.slice("file:".length)) : undefined;
          if (header) units.add(header);
        }
      }
      return units;
    });
  }

  #read(entity: Entity): Entity {
    if (!entity.unit.isPrelude) this.memo.track(entity.key);
    return entity;
  }
}

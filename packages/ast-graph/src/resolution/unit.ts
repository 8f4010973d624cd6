import type { Declaration, Expression, Ref, Semantics } from "../facts/semantics.js";
import type { Language } from "../languages/language.js";
import { fileKey, headKey } from "./dependency-keys.js";
import type { Lineage } from "./lineage.js";
import type { Cell, DependencyKey } from "./memo.js";
import { memberName, namespacePaths, sharedNames } from "./shared-names.js";
import type { Found, Value } from "./values.js";

/** A declaration of a particular file, with what has been worked out about it. */
export class Entity {
  readonly unit: Unit;
  readonly index: number;
  readonly declaration: Declaration;
  /** Whether an edge can end here. */
  readonly isSymbol: boolean;
  /** What reading it is recorded as. */
  readonly key: DependencyKey;
  value: Cell<Value> | undefined = undefined;
  typeParameters: Cell<Entity[]> | undefined = undefined;
  lineage: Cell<Lineage> | undefined = undefined;
  members: Map<string, Cell<Found>> | undefined = undefined;

  constructor(unit: Unit, index: number, declaration: Declaration) {
    this.unit = unit;
    this.index = index;
    this.declaration = declaration;
    this.isSymbol = declaration.line !== undefined && !unit.isPrelude;
    this.key = headKey(unit.key, declaration);
  }
}

export interface UnitSource {
  /** 0 for a prelude. */
  fileId: number;
  path: string;
  language: Language;
  namespace: string | null;
  semantics: Semantics;
}

const NO_ENTITIES: readonly Entity[] = [];

/** A file as the resolver sees it. */
export class Unit {
  readonly fileId: number;
  readonly path: string;
  readonly language: Language;
  readonly semantics: Semantics;
  readonly key: DependencyKey;
  readonly isPrelude: boolean;
  readonly namespacePaths: (string | undefined)[];
  values: (Cell<Value> | undefined)[];
  lookups: (Cell<Found> | undefined)[];
  included: Cell<ReadonlySet<Unit>> | undefined = undefined;
  readonly #entities: (Entity | undefined)[];
  #members: (Map<string, Entity[]> | undefined)[] | undefined;
  #shared: Map<string, Entity[]> | undefined;

  constructor({ fileId, path, language, namespace, semantics }: UnitSource) {
    this.fileId = fileId;
    this.path = path;
    this.language = language;
    this.semantics = semantics;
    this.key = fileKey(path);
    this.isPrelude = fileId === 0;
    this.namespacePaths = namespacePaths(semantics.declarations, namespace);
    this.#entities = new Array(semantics.declarations.length);
    this.values = new Array(semantics.expressions.length);
    this.lookups = new Array(semantics.expressions.length);
  }

  expression(ref: Ref): Expression {
    return this.semantics.expressions[ref] as Expression;
  }

  entity(index: number): Entity {
    this.#entities[index] ??= new Entity(this, index, this.semantics.declarations[index] as Declaration);
    return this.#entities[index];
  }

  membersOf(owner: Entity, name: string): readonly Entity[] {
    this.#members ??= this.#indexMembers();
    return this.#members[owner.index]?.get(name) ?? NO_ENTITIES;
  }

  sharedAs(sharedName: string): readonly Entity[] {
    if (!this.#shared) {
      this.#shared = new Map();
      const names = sharedNames(this.semantics.declarations, this.language.name, this.namespacePaths[0] ?? null);
      for (const { name, index } of names) append(this.#shared, name, this.entity(index));
    }
    return this.#shared.get(sharedName) ?? NO_ENTITIES;
  }

  /** Most of a file's expressions matter only to its own edges; dropping them keeps memory flat. */
  forgetExpressions(): void {
    this.values.fill(undefined);
    this.lookups.fill(undefined);
  }

  #indexMembers(): (Map<string, Entity[]> | undefined)[] {
    const members = new Array<Map<string, Entity[]> | undefined>(this.#entities.length);
    const { declarations } = this.semantics;
    for (let index = 1; index < declarations.length; index++) {
      const declaration = declarations[index] as Declaration;
      const { parent, kind, local } = declaration;
      const name = kind === "exports" ? EXPORTS : memberName(declaration);
      if ((local && kind !== "exports") || kind === "extension") continue;
      members[parent] ??= new Map();
      append(members[parent], name, this.entity(index));
    }
    return members;
  }
}

/** The member under which a module keeps what it shows to importers. */
export const EXPORTS = "<exports>";

function append(map: Map<string, Entity[]>, name: string, entity: Entity): void {
  const known = map.get(name);
  if (known) known.push(entity);
  else map.set(name, [entity]);
}

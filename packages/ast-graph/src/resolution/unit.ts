import type { Declaration, Expression, Ref, Semantics } from "../facts/semantics.js";
import type { Language } from "../languages/language.js";
import { fileKey, headKey, includesKey, memberKey, valueKey } from "./dependency-keys.js";
import type { Found } from "./found.js";
import type { Lineage } from "./lineage.js";
import { Cell, type Memo } from "./memo.js";
import type { DependencyKey } from "./read-log.js";
import { memberName, namespacePaths, sharedNames } from "./shared-names.js";
import type { Value } from "./values.js";
import type { World } from "./world.js";

/**
 * A declaration of a particular file, with what has been worked out about it. Its methods record what they read,
 * found or not, which is how an update knows exactly the files that an edit can affect.
 */
export class Entity {
  readonly unit: Unit;
  readonly index: number;
  readonly declaration: Declaration;
  /** Whether an edge can end here. */
  readonly isSymbol: boolean;
  readonly #key: DependencyKey;
  value: Cell<Value> | undefined = undefined;
  typeParameters: Cell<Entity[]> | undefined = undefined;
  lineage: Cell<Lineage> | undefined = undefined;
  members: Map<string, Cell<Found>> | undefined = undefined;

  constructor(unit: Unit, index: number, declaration: Declaration) {
    this.unit = unit;
    this.index = index;
    this.declaration = declaration;
    this.isSymbol = declaration.line !== undefined && !unit.isPrelude;
    this.#key = headKey(unit.key, declaration);
  }

  /** Records that the current answer rests on this declaration. */
  read(): this {
    if (!this.unit.isPrelude) this.unit.memo.track(this.#key);
    return this;
  }

  parent(): Entity | undefined {
    const { parent } = this.declaration;
    return parent < 0 ? undefined : this.unit.read(parent);
  }

  valueRef(): Ref {
    const { unit, declaration } = this;
    if (!unit.isPrelude) unit.memo.track(valueKey(unit.key, declaration));
    return declaration.value ?? 0;
  }

  /** The members of this name that are declared right inside it. */
  membersNamed(name: string): readonly Entity[] {
    const { unit, declaration } = this;
    if (!unit.isPrelude) unit.memo.track(memberKey(unit.key, declaration, name));
    const members = unit.membersOf(this, name);
    for (const member of members) member.read();
    return members;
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
const NO_UNITS: ReadonlySet<Unit> = new Set();

/** A file as the resolver sees it. */
export class Unit {
  readonly world: World;
  readonly memo: Memo;
  readonly fileId: number;
  readonly path: string;
  readonly language: Language;
  readonly semantics: Semantics;
  readonly key: DependencyKey;
  readonly isPrelude: boolean;
  readonly namespacePaths: (string | undefined)[];
  values: (Cell<Value> | undefined)[];
  lookups: (Cell<Found> | undefined)[];
  readonly #included = new Cell<ReadonlySet<Unit>>();
  readonly #entities: (Entity | undefined)[];
  /** By their owner's index: the indexes of its members, until one of them is first asked for. */
  #members: (number[] | Map<string, Entity[]> | undefined)[] | undefined;
  #shared: Map<string, Entity[]> | undefined;

  constructor({ fileId, path, language, namespace, semantics }: UnitSource, world: World) {
    this.world = world;
    this.memo = world.memo;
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

  /** Like `entity`, and recorded as read. */
  read(index: number): Entity {
    return this.entity(index).read();
  }

  /** What the language's prelude declares under a name. */
  builtins(name: string): readonly Entity[] {
    return this.world.prelude(this.language).entity(0).membersNamed(name);
  }

  /** This file and all that it includes, directly or not. */
  included(): ReadonlySet<Unit> {
    return this.memo.get(this.#included, NO_UNITS, () => {
      const units = new Set<Unit>([this]);
      for (const { key, semantics, path, language } of units) {
        this.memo.track(includesKey(key));
        for (const specifier of semantics.includes) {
          const target = this.world.resolveImport(specifier, path, language);
          const header = target.startsWith("file:") && this.world.unit(target.slice("file:".length));
          if (header) units.add(header);
        }
      }
      return units;
    });
  }

  membersOf(owner: Entity, name: string): readonly Entity[] {
    this.#members ??= this.#indexMembers();
    let members = this.#members[owner.index];
    if (Array.isArray(members)) {
      const byName = new Map<string, Entity[]>();
      for (const index of members) append(byName, memberName(this.entity(index).declaration), this.entity(index));
      members = this.#members[owner.index] = byName;
    }
    return members?.get(name) ?? NO_ENTITIES;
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

  #indexMembers(): (number[] | undefined)[] {
    const members = new Array<number[] | undefined>(this.#entities.length);
    const { declarations } = this.semantics;
    for (let index = 1; index < declarations.length; index++) {
      const { parent, kind, local } = declarations[index] as Declaration;
      if (local || kind === "extension") continue;
      members[parent] ??= [];
      members[parent].push(index);
    }
    return members;
  }
}

function append(map: Map<string, Entity[]>, name: string, entity: Entity): void {
  const known = map.get(name);
  if (known) known.push(entity);
  else map.set(name, [entity]);
}

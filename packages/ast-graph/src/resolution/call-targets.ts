import { DESCRIBED } from "../facts/edge-kinds.js";
import { isClassLike } from "../facts/outline.js";
import type { Ref } from "../facts/semantics.js";
import type { Language } from "../languages/language.js";
import { type Arguments, bestSignatures } from "./calls.js";
import { asValues, isFunction, valueOfFound, valueOfMatch } from "./evaluate.js";
import type { Match } from "./found.js";
import { find } from "./lookup.js";
import { declaredOn } from "./members.js";
import { acceptsCount, implementationOf } from "./overloads.js";
import { alternativesOf } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import { type FunctionValue, type InstanceValue, type LibraryValue, NOTHING, UNKNOWN, type Value } from "./values.js";

export interface CallTargets {
  /** What the call names. */
  named: Entity[];
  /** What else it is known to run: a constructor, or the function that a variable holds. */
  implied: Entity[];
  /** It may go to a library; to a parameter or other computed value; or to something that could not be worked out. */
  open: "library" | "indirect" | "unresolved" | undefined;
  /** The path of what it calls in a library, if that is known. */
  library: string | undefined;
}

export function callTargets(unit: Unit, call: Ref): CallTargets {
  const expression = unit.expression(call);
  const written = unit.expression(expression[2] ?? 0);
  const found = find(unit, (written[0] === "specialize" ? written[2] : expression[2]) ?? 0);
  const search = new TargetSearch({ unit, refs: expression.slice(3) as Ref[] });
  for (const match of found.matches) search.addMatch(match);
  if (found.other) search.addValue(found.other, search.targets.named);
  const { targets } = search;
  if (targets.named.length === 0) targets.open ??= "unresolved";
  return targets;
}

/** A member goes by the type that it is called on, and not by the base that declares it. */
function describedPath(entity: Entity, receiver: Value | undefined): string {
  const owner = receiver?.kind === "type" ? receiver.of : receiver;
  const ownerName = owner?.kind === "instance" ? `${owner.entity.declaration.name.replace(/Methods$/, "")}.` : "";
  return DESCRIBED + ownerName + entity.declaration.name;
}

class TargetSearch {
  readonly targets: CallTargets = { named: [], implied: [], open: undefined, library: undefined };
  readonly #args: Arguments;
  readonly #language: Language;

  constructor(args: Arguments) {
    this.#args = args;
    this.#language = args.unit.language;
  }

  addMatch(match: Match): void {
    const { named, implied } = this.targets;
    const entities = asValues(match.entities);
    const holders = entities.filter(
      (entity) => entity.isSymbol && !isFunction(entity) && !isClassLike(entity.declaration.kind),
    );
    if (entities.every(({ unit }) => unit.isPrelude) && entities[0]?.declaration.kind !== "field") {
      if (entities[0]) this.targets.library ??= describedPath(entities[0], match.receiver);
      this.#leaveOpen("library");
    } else if (
      holders.length === 0 ||
      (holders[0]?.declaration.kind === "type" && this.#language.constructsThroughAliases)
    ) {
      this.addValue(valueOfMatch(match), named);
    } else {
      named.push(...holders);
      const { open } = this.targets;
      this.addValue(valueOfMatch(match), implied);
      this.targets.open = open;
    }
  }

  addValue(callee: Value, into: Entity[]): void {
    for (const value of alternativesOf(callee)) {
      if (value.kind === "function") this.#add(this.#overloadsCalled(value), into);
      else if (value.kind === "type") this.#addConstruction(value.of, into);
      else if (value.kind === "intersection") this.addValue(value.members[0] ?? UNKNOWN, into);
      else if (value.kind === "instance") this.#addCallOperator(value);
      else if (value.kind === "library") this.#addLibrary(value);
      else if (value !== NOTHING && value.kind !== "module")
        this.#leaveOpen(value === UNKNOWN ? "unresolved" : "indirect");
    }
  }

  #addConstruction(made: Value, into: Entity[]): void {
    if (made.kind !== "instance") {
      if (made.kind === "library") this.#addLibrary(made);
      else this.#leaveOpen("indirect");
      return;
    }
    const { overloads, protocol } = this.#language;
    const maker = this.#method(made, protocol.construct);
    const declared = maker?.overloads ?? [];
    const constructors = maker ? this.#overloadsCalled(maker) : [];
    // With overloads, which constructor runs is part of the answer. They are not inherited there.
    const isOwn = (entity: Entity): boolean => entity.declaration.name === made.entity.declaration.name;
    // None fits what the compiler writes itself, such as a copy constructor.
    const fitsCount = (entity: Entity): boolean => acceptsCount(entity, this.#args.refs.length);
    const namesConstructor = overloads && declared.some(isOwn) && declared.some(fitsCount);
    this.#add(namesConstructor ? constructors : [made.entity], into);
    if (!overloads) this.#imply(constructors);
  }

  #addLibrary({ path }: LibraryValue): void {
    this.targets.library ??= path;
    this.#leaveOpen("library");
  }

  #addCallOperator(value: InstanceValue): void {
    const operator = this.#method(value, this.#language.protocol.call);
    if (operator) this.#imply(this.#overloadsCalled(operator));
    this.#leaveOpen("indirect");
  }

  #imply(entities: readonly Entity[]): void {
    this.targets.implied.push(...entities.filter(({ isSymbol }) => isSymbol));
  }

  #method(of: InstanceValue, name: string | undefined): FunctionValue | undefined {
    const value = name ? valueOfFound(declaredOn(of, name)) : UNKNOWN;
    return value.kind === "function" ? value : undefined;
  }

  #overloadsCalled(value: FunctionValue): readonly Entity[] {
    const { overloads } = value;
    if (overloads.length === 1) return overloads;
    if (!this.#language.overloads) {
      // Conditional definitions are all targets; signatures stand for their implementation.
      const implementations = overloads.filter(({ declaration }) => !declaration.signature);
      return implementations.length > 0 ? implementations : overloads.slice(0, 1);
    }
    const best = bestSignatures(value, this.#args).map(({ entity }) => entity);
    const shapes = new Set(best.map(({ declaration }) => declaration.overloadKey));
    if (shapes.size > 1) {
      this.#leaveOpen("unresolved");
      return [];
    }
    return [implementationOf(best[0] as Entity, overloads)];
  }

  #add(entities: readonly Entity[], into: Entity[]): void {
    for (const entity of entities) {
      if (entity.isSymbol) into.push(entity);
      else this.#leaveOpen(entity.unit.isPrelude ? "library" : "indirect");
    }
  }

  #leaveOpen(reason: NonNullable<CallTargets["open"]>): void {
    if (this.targets.open !== "unresolved") this.targets.open = reason;
  }
}

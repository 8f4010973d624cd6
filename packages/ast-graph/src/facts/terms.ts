import type { LexicalScope } from "./lexical-scope.js";
import { ELEMENT, type Operator, type Ref } from "./semantics.js";

/** An expression while a file is being read: a tree, whose names are not yet matched to local variables. */
export class Term {
  readonly operator: Operator;
  readonly label: string | number;
  readonly operands: readonly Term[];
  /** Where a name is used. */
  use: { scope: LexicalScope; position: number; key: string } | undefined = undefined;
  /** Its place in the table that it was last added to. A constant is added to many. */
  ref: Ref = 0;
  table: object | undefined = undefined;

  constructor(operator: Operator, label: string | number = "", operands: readonly Term[] = NO_OPERANDS) {
    this.operator = operator;
    this.label = label;
    this.operands = operands;
  }

  member(name: string): Term {
    return derived("member", name, [this]);
  }

  /** The member of a member, and so on, as in `a.b.c`. */
  path(names: string[]): Term {
    return names.reduce<Term>((scope, name) => scope.member(name), this);
  }

  /** What iterating or indexing this container gives. */
  element(): Term {
    return this.member(ELEMENT);
  }

  call(...args: Term[]): Term {
    return derived("call", "", [this, ...args]);
  }

  callMethod(name: string, ...args: Term[]): Term {
    return this.member(name).call(...args);
  }

  /** A value of this type. */
  instance(...typeArguments: Term[]): Term {
    return derived("instance", "", [this, ...typeArguments]);
  }

  specialize(typeArguments: Term[]): Term {
    return typeArguments.length === 0 ? this : derived("specialize", "", [this, ...typeArguments]);
  }

  /** The class of this value. */
  asClass(): Term {
    return new Term("class-of", "", [this]);
  }

  unwrap(through: string): Term {
    return derived("unwrap", through, [this]);
  }

  item(index: number, otherwise: Term): Term {
    return new Term("item", index, [this, otherwise]);
  }

  indexed(key: Term): Term {
    return derived("index", "", [this, key]);
  }

  /** The type of a parameter of this function type. */
  parameter(position: number): Term {
    return derived("parameter", position, [this]);
  }

  /** The type that this call expects of an argument. */
  expected(position: number): Term {
    return new Term("expected", position, [this]);
  }
}

const NO_OPERANDS: readonly Term[] = [];

export const UNKNOWN = new Term("unknown");
export const NOTHING = new Term("nothing");

export const library = (typeName: string): Term => new Term("library", typeName);
export const moduleNamed = (specifier: string): Term => new Term("module", specifier);
export const intersection = (members: Term[]): Term => new Term("intersection", "", members);
export const tuple = (items: Term[]): Term => new Term("tuple", "", items);
export const firstKnown = (...choices: Term[]): Term => new Term("first", "", choices);
/** A value of one of the prelude's types. */
export const builtin = (name: string, ...args: Term[]): Term => new Term("builtin", name).instance(...args);

/** Nothing is known of what comes from the unknown. */
function derived(operator: Operator, label: string | number, operands: Term[]): Term {
  return operands[0] === UNKNOWN ? UNKNOWN : new Term(operator, label, operands);
}

/** More alternatives than this tell nothing, and would make long literals costly. */
const MAX_ALTERNATIVES = 24;

export function union(alternatives: Term[]): Term {
  const distinct = [...new Set(alternatives)].filter((term) => term !== NOTHING);
  if (distinct.length <= 1) return distinct[0] ?? NOTHING;
  const kept = distinct.length > MAX_ALTERNATIVES ? [...distinct.slice(0, MAX_ALTERNATIVES), UNKNOWN] : distinct;
  return new Term("union", "", kept);
}

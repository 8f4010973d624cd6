import type { Draft } from "./draft.js";
import { hashText } from "./hash-text.js";
import { holdsMembers } from "./outline.js";
import type { RoutePart } from "./route-parts.js";
import type { Declaration, Expression, Ref } from "./semantics.js";
import { NOTHING, type Term, UNKNOWN } from "./terms.js";

export interface ScopingRules {
  /** A local name is local in all of its scope, not only after its declaration. */
  hoists?: true;
  /** A class's members can be named without a receiver inside it. */
  implicitMembers?: true;
}

export const UNKNOWN_REF = 0;
const NOTHING_REF = 1;

/** Flattens terms into a file's table: local names become their values, and equal expressions one entry. */
export class ExpressionTable {
  readonly expressions: Expression[] = [
    ["unknown", ""],
    ["nothing", ""],
  ];
  readonly #refs = new Map<number, Ref[]>();
  readonly #rules: ScopingRules;

  constructor(rules: ScopingRules) {
    this.#rules = rules;
  }

  add(term: Term): Ref {
    if (term === UNKNOWN) return UNKNOWN_REF;
    if (term === NOTHING) return NOTHING_REF;
    if (term.table !== this) {
      term.table = this;
      // A variable that is defined through itself reads as unknown inside its own definition.
      term.ref = UNKNOWN_REF;
      term.ref = term.use ? this.#addName(term, term.use) : this.#addCompound(term);
    }
    return term.ref;
  }

  /** Whether a term is the name of a local variable or parameter, whose uses are no edges. */
  isLocalVariable({ use }: Term): boolean {
    return use?.scope.resolve(use.key, use.position, this.#rules.hoists)?.isAlias === false;
  }

  addDeclaration(draft: Draft): Declaration {
    // Spelled out, since copying with a spread takes several times as long; `satisfies` keeps the list whole.
    return {
      key: draft.key,
      name: draft.name,
      kind: draft.kind,
      parent: draft.parent?.index ?? -1,
      line: draft.symbol?.line,
      value: draft.value && this.add(draft.value),
      asType: draft.asType && this.add(draft.asType),
      parameters: draft.parameters?.map(({ name, value, optional, rest }) => ({
        name,
        value: this.add(value),
        optional,
        rest,
      })),
      typeParameters: this.#addAll(draft.typeParameters),
      bases: this.#addAll(draft.bases),
      wildcards: this.#addAll(draft.wildcards),
      uses: this.#addAll(draft.uses),
      typed: draft.typed,
      static: draft.static,
      assigned: draft.assigned,
      getter: draft.getter,
      setter: draft.setter,
      signature: draft.signature,
      private: draft.private,
      global: draft.global,
      const: draft.const,
      local: draft.local,
      variant: draft.variant,
      usesByBase: draft.usesByBase,
      memberName: draft.memberName,
      overloadKey: draft.overloadKey,
      publicNames: draft.publicNames,
      text: draft.text,
    } satisfies Record<keyof Declaration, unknown>;
  }

  addRoutePart({ node, parent, path, ...plain }: RoutePart<Term>): RoutePart<Ref> {
    const parts = path.map((part) => (typeof part === "string" ? part : this.add(part)));
    return { ...plain, node: this.add(node), parent: parent && this.add(parent), path: parts };
  }

  #addAll(terms: Term[] | undefined): Ref[] | undefined {
    return terms?.map((term) => this.add(term));
  }

  #addName(term: Term, { scope, key, position }: NonNullable<Term["use"]>): Ref {
    const local = scope.resolve(key, position, this.#rules.hoists);
    if (local) return this.add(local.value);
    let from = scope.owner;
    while (from.parent && !this.#holdsNames(from)) from = from.parent;
    return this.#intern([term.operator, term.label, this.add(from.term)]);
  }

  #holdsNames({ kind, const: isConst }: Draft): boolean {
    // Members that are named in a const method are used through a const receiver.
    if (isConst || kind === "namespace") return true;
    return this.#rules.implicitMembers === true && holdsMembers(kind);
  }

  #addCompound({ operator, label, operands }: Term): Ref {
    const expression: Expression = [operator, label];
    for (const operand of operands) {
      const ref = this.add(operand);
      const staysUnknown = operator === "member" || operator === "call";
      if (ref === UNKNOWN_REF && staysUnknown && expression.length === 2) return UNKNOWN_REF;
      expression.push(ref);
    }
    return this.#intern(expression);
  }

  #intern(expression: Expression): Ref {
    // Filed by label and operands, so that no string is built for a key.
    let operands = 0;
    for (let index = 2; index < expression.length; index++)
      operands = (operands * 31 + (expression[index] as Ref)) & 0x3fffffff;
    const key = hashText(String(expression[1]), operands + expression[0].length) >>> 1;
    const alike = this.#refs.get(key);
    const known = alike?.find((ref) => isSame(this.expressions[ref] as Expression, expression));
    if (known !== undefined) return known;
    const ref = this.expressions.push(expression) - 1;
    if (alike) alike.push(ref);
    else this.#refs.set(key, [ref]);
    return ref;
  }
}

function isSame(a: Expression, b: Expression): boolean {
  return a.length === b.length && a.every((part, index) => part === b[index]);
}

import type { Draft } from "./draft.js";
import { firstKnown, NOTHING, type Term, UNKNOWN, union } from "./terms.js";

/** One way in which a local name gets its value. */
export interface Binding {
  /**
   * `variable` and `alias` (an import or a nested definition) introduce the name. `assignment` changes the value of
   * an untyped variable. `narrowing` holds only up to `end`.
   */
  kind: "variable" | "alias" | "assignment" | "narrowing";
  value: Term;
  /** From where it applies. */
  position: number;
  /** The end of the branch that it is in: past that, it may not have run. */
  end: number;
  typed?: boolean;
}

/** `members` holds no local names. `class-body` does, but hides them from the functions inside it, as Python's. */
export type ScopeKind = "members" | "function" | "block" | "class-body";

/** What a local type is filed under, in languages where it may share its name with a value. */
export const typeKey = (name: string): string => `type ${name}`;

// How many bindings before a use, and after it, are looked at.
const LOOK_BACK = 32;
const LOOK_AHEAD = 8;

export class LexicalScope {
  readonly kind: ScopeKind;
  readonly parent: LexicalScope | undefined;
  /** The innermost declaration around it. */
  readonly owner: Draft;
  #bindings: Map<string, Binding[]> | undefined;

  constructor(kind: ScopeKind, owner: Draft, parent?: LexicalScope) {
    this.kind = kind;
    this.owner = owner;
    this.parent = parent;
  }

  bind(name: string, binding: Binding): void {
    this.#bindings ??= new Map();
    const bindings = this.#bindings.get(name);
    if (bindings) bindings.splice(countUpTo(bindings, binding.position), 0, binding);
    else this.#bindings.set(name, [binding]);
  }

  /** The scope, from this one outwards, that has introduced the name so far. */
  declaring(name: string): LexicalScope | undefined {
    return this.#bindings?.has(name) ? this : this.parent?.declaring(name);
  }

  /**
   * What a name holds at a position, if it is local. In a language that hoists, a name is local throughout its
   * scope; in others only after its declaration.
   */
  resolve(name: string, position: number, hoists = false): { value: Term; isAlias: boolean } | undefined {
    let inClosure = false;
    for (let scope: LexicalScope | undefined = this; scope; scope = scope.parent) {
      const bindings = scope.#bindings?.get(name);
      const isClassBody = scope.kind === "class-body";
      if (bindings && !(isClassBody && inClosure)) {
        const earlier = countUpTo(bindings, position);
        if (earlier > 0 || (hoists && !isClassBody)) {
          const value = reachingValue(bindings, earlier, position, hoists && (inClosure || earlier === 0));
          return { value, isAlias: bindings[Math.max(0, earlier - 1)]?.kind === "alias" };
        }
      }
      if (scope.kind === "function") inClosure = true;
    }
    return undefined;
  }
}

function countUpTo(bindings: Binding[], position: number): number {
  let low = 0;
  let high = bindings.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((bindings[middle] as Binding).position <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `mayRunLater` is for uses that later bindings reach too, such as those in a closure. */
function reachingValue(bindings: Binding[], earlier: number, position: number, mayRunLater: boolean): Term {
  const first = bindings[0] as Binding;
  if (bindings.length === 1) return first.value;
  const ignoresAssignments = first.typed === true;
  const values: Term[] = [];
  const take = (binding: Binding): boolean => {
    const applies =
      binding.kind === "narrowing"
        ? binding.position <= position && position <= binding.end
        : !(binding.kind === "assignment" && ignoresAssignments);
    if (applies) values.push(binding.value);
    return applies;
  };

  let index = earlier - 1;
  for (const last = Math.max(0, earlier - LOOK_BACK); index >= last; index--) {
    const binding = bindings[index] as Binding;
    if (!take(binding) || position > binding.end) continue;
    if (binding.kind === "narrowing" || binding.typed) return union(values);
    index = -1;
    break;
  }
  if (index >= 0) values.push(ignoresAssignments ? first.value : UNKNOWN);
  // A variable that starts empty and is filled further down a loop is read after that too.
  if (mayRunLater || values.every((value) => value === NOTHING)) {
    for (const binding of bindings.slice(earlier, earlier + LOOK_AHEAD)) take(binding);
  }
  return first.typed ? firstKnown(union(values), first.value) : union(values);
}

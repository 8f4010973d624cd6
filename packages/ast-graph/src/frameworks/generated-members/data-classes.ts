import type { Draft } from "../../facts/draft.js";

const GENERATING_DECORATOR = /^(\w+\.)*(\w*dataclass\w*|define|frozen|mutable|attrs|s)(\(|$)/;
/** How attrs and the ORMs declare a field with no annotation. */
const FIELD_CALL = /^(\w+\.)*(\w*Field|ForeignKey|Column|mapped_column|relationship|ib|attrib|field)\(/;
/** Bases that generate no constructor, though their subclasses annotate attributes. */
const PLAIN_BASE = /^(\w+\.)*(\w*(Error|Exception|Enum|TestCase|View|ViewSet)|Protocol|Generic|ABC|object)\b/;

/**
 * Marks the fields that constructing a class sets where no `__init__` is written: those of dataclasses and attrs, and
 * under a base such as pydantic's, `NamedTuple` or an ORM's. That base may be any number of files away, so every
 * class with a base counts, and the resolver looks for a library among them and for a written constructor.
 */
export function markGeneratedFields(variables: Iterable<Draft>): void {
  for (const { parent: owner, symbol, assigned, term } of variables) {
    if (owner?.kind !== "class" || !symbol || assigned) continue;
    const isField = symbol.type ? !/\bClassVar\b/.test(symbol.type) : FIELD_CALL.test(symbol.value ?? "");
    const { decorators = [], bases = [] } = owner.symbol ?? {};
    const isDecorated = decorators.some((each) => GENERATING_DECORATOR.test(each));
    if (!isField || !(isDecorated || bases.some((base) => !PLAIN_BASE.test(base)))) continue;
    if (!isDecorated) owner.usesByBase = true;
    owner.uses ??= [];
    owner.uses.push(term);
  }
}

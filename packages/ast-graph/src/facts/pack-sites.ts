import type { Draft } from "./draft.js";
import { type ExpressionTable, UNKNOWN_REF } from "./expression-table.js";
import type { Operator, Site, SiteKind } from "./semantics.js";
import type { SourceText } from "./source-text.js";
import { Term } from "./terms.js";

/** One use of an expression, while its file is being read. */
export interface SiteDraft {
  kind: SiteKind;
  term: Term;
  owner: Draft;
  name: string;
  position: number;
}

/** Without overloads the arguments have no bearing on a call's target, and need not be stored. */
export function packSites(
  drafts: SiteDraft[],
  table: ExpressionTable,
  text: SourceText,
  keepsArguments: boolean,
): Site[] {
  const sites: Site[] = [];
  // A symbol's sites come together, so the last site of an expression is nearly always the one to add to.
  const lastSites: (Site | undefined)[] = [];
  for (const { kind, term, owner, name, position } of drafts) {
    if (kind === "reference" && table.isLocalVariable(term)) continue;
    const isBare = kind === "call" && !keepsArguments;
    const ref = table.add(isBare ? new Term("call", term.label, term.operands.slice(0, 1)) : term);
    if (ref === UNKNOWN_REF && (kind === "import" || kind === "implied")) continue;

    const line = text.lineAt(position);
    const last = ref === UNKNOWN_REF ? undefined : lastSites[ref];
    if (last?.[2] !== owner.index || last[0] !== kind || last[3] !== name) {
      const site: Site = [kind, ref, owner.index, name, line];
      lastSites[ref] = site;
      sites.push(site);
    } else if (last.at(-1) !== line) {
      last.push(line);
    }
  }
  return sites;
}

/** A file's further calls of one name seldom pass anything new, and in tests there are thousands. */
const CALLS_PER_NAME = 4;

/** By the callee's name, the first calls that may hand it an object of the project. */
export function callsWithObjects(drafts: SiteDraft[], table: ExpressionTable): Map<string, Term[]> {
  const mayBeObject = (argument: Term): boolean => {
    const value = argument.operator === "keyword" ? (argument.operands[0] as Term) : argument;
    return !PLAIN_VALUES.has(value.operator) && !PLAIN_VALUES.has(table.expressions[table.add(value)]?.[0]);
  };
  const calls = new Map<string, Term[]>();
  for (const { kind, term, name } of drafts) {
    if (kind !== "call" || term.operands.length < 2) continue;
    const known = calls.get(name) ?? [];
    if (known.length === CALLS_PER_NAME || !term.operands.slice(1).some(mayBeObject)) continue;
    const ref = table.add(term);
    if (ref !== UNKNOWN_REF && !known.some((call) => call.ref === ref)) calls.set(name, [...known, term]);
  }
  return calls;
}

const PLAIN_VALUES = new Set<Operator | undefined>(["unknown", "nothing", "library", "text", "tuple"]);

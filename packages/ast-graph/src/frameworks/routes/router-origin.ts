import type { ScopingRules } from "../../facts/expression-table.js";
import type { Term } from "../../facts/terms.js";
import { calleeOf, receiverOf } from "../written-call.js";

/** Methods that give back the router that they are called on. */
export const CHAINING =
  /^(get|post|put|patch|delete|head|options|all|on|openapi|use|route|route_\w+|nest|merge|layer|with_state|fallback|Use|With|clone)$/;
const WRAPPERS = /^(union|unwrap|keyword|item)$/;
const MAX_STEPS = 500;

/** Follows local variables and chains of calls back to where a router comes from. */
export function originOf(start: Term, rules: ScopingRules, isOrigin: (term: Term) => boolean): Term {
  let term = start;
  for (let step = 0; step < MAX_STEPS && !isOrigin(term); step++) {
    const earlier = stepBack(term, rules);
    if (!earlier) break;
    term = earlier;
  }
  return term;
}

function stepBack(term: Term, { hoists }: ScopingRules): Term | undefined {
  const { use, operator, operands } = term;
  if (use) return use.scope.resolve(use.key, use.position, hoists)?.value;
  if (operator === "call") return CHAINING.test(String(calleeOf({ term }).label)) ? receiverOf({ term }) : undefined;
  // What a required module stands for is the resolver's to say.
  const isChoice = operator === "first" && operands[0]?.operator !== "member";
  return isChoice || WRAPPERS.test(operator) ? operands[0] : undefined;
}

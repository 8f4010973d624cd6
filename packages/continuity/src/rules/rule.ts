import { listSome } from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";

export const FORBIDDEN_KINDS = ["import", "call", "inherit", "statement", "text"] as const;
export type ForbiddenKind = (typeof FORBIDDEN_KINDS)[number];

/** What a rule of any type may have. */
interface Common {
  /** Where the rule does not hold. */
  except: string[];
  /** What to do instead, shown with each violation. */
  message?: string | null;
}

/** What a rule about one part of the code using another may have. */
export interface Crossings {
  /** Uses that are no violation: a target, or `place -> target`. */
  allow: string[];
  /** Whether an import of types alone is none. */
  allow_types: boolean;
  /** Whether a chain of imports through other files counts too. */
  indirect: boolean;
}

export type ForbidRule = Common &
  Crossings & { type: "forbid"; forbid: ForbiddenKind[]; target: string[]; in: string[] };
export type LayersRule = Common & Crossings & { type: "layers"; layers: string[][] };
export type IndependentRule = Common & Crossings & { type: "independent"; independent: string[] };
export type CyclesRule = Common & Omit<Crossings, "indirect"> & { type: "no_cycles"; no_cycles: string[] };
export type ChangeRule = Common & { type: "change"; change: string[]; needs: string[] };

/** One item of a `rules` block. */
export type RuleBody = ForbidRule | LayersRule | IndependentRule | CyclesRule | ChangeRule;

/** A rule with the decision that states it, and its line in that decision's file. */
export type Rule<Body extends RuleBody = RuleBody> = Body & { decision: Decision; line: number };

/** Something that is wrong or doubtful in a `rules` block. */
export interface RuleProblem {
  decision: string;
  /** Empty for a decision that is not in a file yet. */
  file: string;
  line: number;
  problem: string;
}

const MOST_NAMED = 5;

/** The rule in a few words. */
export function describeRule(rule: RuleBody): string {
  switch (rule.type) {
    case "forbid":
      return `forbid ${rule.forbid.join(", ")}: ${listSome(rule.target, MOST_NAMED)}`;
    case "layers":
      return `layers: ${rule.layers.map((layer) => layer.join(" + ")).join(" > ")}`;
    case "independent":
      return `independent: ${listSome(rule.independent, MOST_NAMED)}`;
    case "no_cycles":
      return `no cycles: ${listSome(rule.no_cycles, MOST_NAMED)}`;
    case "change":
      return `a change to ${listSome(rule.change, MOST_NAMED)} needs one to ${rule.needs.join(" or ")}`;
  }
}

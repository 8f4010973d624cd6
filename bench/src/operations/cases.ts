import type { AnyOperation } from "@worklore/kernel";
import { codeCases } from "./code-cases.js";
import { functionName, type Library } from "./library.js";
import { memoryCases } from "./memory-cases.js";
import { planCases } from "./plan-cases.js";
import type { Stage } from "./stage.js";
import { ticketCases } from "./ticket-cases.js";

/** Sets up what one call needs, which is not timed, and hands its arguments to `time`. It runs once for each sample. */
type Case<Input> = (time: (input: Input) => Promise<void>, stage: Stage) => Promise<void>;

export type Cases = {
  [Name in keyof Library]?: Library[Name] extends (input: infer Input) => unknown ? Case<NonNullable<Input>> : never;
};

const CASES: Cases = { ...codeCases, ...ticketCases, ...memoryCases, ...planCases };

export function caseOf(operation: AnyOperation): Case<Record<string, unknown>> | undefined {
  return CASES[functionName(operation)] as Case<Record<string, unknown>> | undefined;
}

export function reasonToLeaveOut({ name }: AnyOperation): string | undefined {
  if (name.endsWith("able_model") && !process.env.WORKLORE_TEST_MODEL) return "WORKLORE_TEST_MODEL is not set";
  return /^(neo4j_|query_graph$)/.test(name) && !process.env.NEO4J_URI ? "NEO4J_URI is not set" : undefined;
}

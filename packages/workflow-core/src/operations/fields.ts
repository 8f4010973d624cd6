import { oneLine } from "@worklore/kernel";
import * as z from "zod";

const MAX_TEXT_CHARACTERS = 1_000_000;
const MAX_LINE_CHARACTERS = 1_000;
const MAX_LIST_ITEMS = 1_000;

// Refinements stay out of the tools' schemas, which every client pays for in tokens.
export const atMost = (limit: number): [(value: { length: number }) => boolean, string] => [
  (value) => value.length <= limit,
  `is longer than the limit of ${limit}`,
];

export const text = z
  .string()
  .refine(...atMost(MAX_TEXT_CHARACTERS))
  .refine((value) => !value.includes("\0"), "holds a NUL character");

export const optionalLine = z
  .string()
  .refine(...atMost(MAX_LINE_CHARACTERS))
  .overwrite(oneLine);
export const line = optionalLine.refine((value) => value !== "", "must not be empty");
const isFilled = (value: string): boolean => value.trim() !== "";
export const prose = text.refine(isFilled, "must not be empty");
export const names = z.array(optionalLine).refine(...atMost(MAX_LIST_ITEMS));
export const texts = z.array(text).refine(...atMost(MAX_LIST_ITEMS));
export const paths = z.array(prose.refine(...atMost(MAX_LINE_CHARACTERS))).refine(...atMost(MAX_LIST_ITEMS));
export const agentType = line.refine((value) => !value.startsWith("@"), "must not start with @");

export const agentField = { agent_id: line.optional().describe("Default: you") };
export const ticketField = { ticket_id: line.optional().describe("Default: your claim's") };
export const claimFields = { phase_id: line.optional().describe("Default: your claim"), ...agentField };
export const sinceField = { since: line.optional().describe("Date, time, or age such as 7d") };
export const resultFields = {
  artifacts: paths.optional().describe("Files or links produced"),
  commit: line
    .refine((value) => /^[\da-f]{4,64}$/i.test(value), "must be a commit's SHA")
    .optional()
    .describe("SHA"),
};

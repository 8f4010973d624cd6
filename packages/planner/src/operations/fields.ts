import * as z from "zod";

const MAX_TEXT_CHARACTERS = 200_000;

/** Served by default. */
export const PLAN = "plan";
export const PLAN_EXTRAS = "plan-extras";

// Refinements stay out of the tools' schemas, which every client pays for in tokens.
export const text = (most = MAX_TEXT_CHARACTERS) =>
  z
    .string()
    .refine((value) => value.length <= most, `is longer than the limit of ${most} characters`)
    .refine((value) => !value.includes("\0"), "holds a NUL character");

export const prose = (most?: number) => text(most).refine((value) => value.trim() !== "", "must not be empty");
export const name = () => prose(1_000).trim();

export const requestFields = () => ({
  request_description: prose(),
  request_type: name().optional().describe("feature, bug_fix, refactor…; default: inferred"),
});
export const complexityField = () => ({ complexity_hint: z.int().min(1).max(10).optional() });

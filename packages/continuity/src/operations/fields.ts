import { oneLine } from "@worklore/kernel";
import * as z from "zod";

export const DAILY_TOOLSET = "memory";
export const FULL_TOOLSET = "memory-extras";

/** Clients cut a hook's context at 10,000 characters. */
export const BUDGET_RANGE = { min: 500, max: 10_000 };

const LIMITS = { prose: 100_000, line: 2_000, list: 200 };

// These are checks and not `max`, which would add to the schema that every client is sent.
function bounded(limit: number): z.ZodString {
  return z
    .string()
    .refine((text) => text.length <= limit, `is longer than ${limit} characters`)
    .refine((text) => text.replaceAll("\0", "").trim() !== "", "is empty");
}

/** PostgreSQL stores no NUL. */
export const prose = (): z.ZodString => bounded(LIMITS.prose).overwrite((text) => text.replaceAll("\0", ""));
export const line = (): z.ZodString => bounded(LIMITS.line).overwrite(oneLine);
export const path = (): z.ZodString => bounded(LIMITS.line);

export function list(item: z.ZodString = line()): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z
    .array(item)
    .refine((items) => items.length <= LIMITS.list, `has more than ${LIMITS.list} items`)
    .optional();
}

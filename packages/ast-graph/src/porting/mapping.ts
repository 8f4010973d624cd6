import type { Context } from "@worklore/kernel";
import * as z from "zod";
import { invalidFile, locate, readDataFile } from "./codebase/data-file.js";
import { isWithin } from "./codebase/names.js";

export type Tier = number | string;
export type Tiers = Record<string, Tier>;

/** What a person has said about how two codebases correspond. */
export type Mapping = Omit<z.output<typeof schema>, "tier_assignments"> & { tier_assignments: Tiers };

export const NO_MAPPING: Mapping = { classes: [], modules: [], tier_assignments: {} };

const MAX_MEBIBYTES = 4;
const name = z.string().trim().min(1);
/** `methods` are those that were renamed, from the source's name to the target's. */
const pair = z.strictObject({ source: name, target: name, methods: z.record(name, name).optional() });
const pairs = z.preprocess(
  (value) =>
    typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value ?? {}).map(([source, target]) => ({ source, target }))
      : value,
  z.array(pair).default([]),
);
const schema = z.strictObject({
  source_project: name.optional(),
  target_project: name.optional(),
  classes: pairs,
  modules: pairs,
  tier_assignments: z.record(name, z.union([z.int(), name, z.array(name)])).nullish(),
});

/** Reads YAML or JSON. */
export async function readMapping(context: Context, path: string): Promise<Mapping> {
  const file = locate(context, path);
  const { default: yaml } = await import("yaml");
  const parsed = schema.safeParse(readDataFile(file, MAX_MEBIBYTES, (text) => yaml.parse(text, { logLevel: "error" })));
  if (!parsed.success) {
    const problems = parsed.error.issues.slice(0, 5).map((issue) => [...issue.path, ` ${issue.message}`].join(":"));
    throw invalidFile(file, `${problems.join("; ").trim()}. Its keys are ${Object.keys(schema.shape).join(", ")}.`);
  }
  const assignments = Object.entries(parsed.data.tier_assignments ?? {}).flatMap(([key, value]) =>
    Array.isArray(value) ? value.map((member) => [member, /^\d+$/.test(key) ? Number(key) : key]) : [[key, value]],
  );
  return { ...parsed.data, tier_assignments: Object.fromEntries(assignments) };
}

/** The tier of the longest assigned name that holds any of the names. */
export function tierOf(tiers: Tiers, ...names: string[]): Tier | null {
  const holders = Object.keys(tiers).filter((prefix) => names.some((each) => isWithin(each, prefix)));
  const [longest] = holders.sort((a, b) => b.length - a.length);
  return longest === undefined ? null : (tiers[longest] as Tier);
}

/** A module's or library's name in the target, by the longest entry of the module map that holds it. */
export function translate({ modules }: Mapping, name: string): string {
  const [longest] = modules
    .filter(({ source }) => isWithin(name, source))
    .sort((a, b) => b.source.length - a.source.length);
  return longest ? longest.target + name.slice(longest.source.length) : name;
}

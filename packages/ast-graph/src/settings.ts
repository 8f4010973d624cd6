import { type Context, readConfigSection } from "@worklore/kernel";
import * as z from "zod";

const schema = z.object({
  exclude: z.union([z.array(z.string()), z.string().transform((glob) => [glob])]).default([]),
  max_file_kb: z.int().min(1).max(65_536).default(2_048),
  typescript_parser: z.enum(["oxc", "typescript-estree"]).default("oxc"),
});

/** The `graph` section of the config file. */
export type Settings = z.output<typeof schema>;

export function readSettings(context: Pick<Context, "project" | "session">): Promise<Settings> {
  return readConfigSection(context, "graph", schema);
}

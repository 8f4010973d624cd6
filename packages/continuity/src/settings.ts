import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type Context, type Project, projectPath, readConfigSection, WorkloreError } from "@worklore/kernel";
import * as z from "zod";
import { BUDGET_RANGE } from "./operations/fields.js";

const schema = z.object({
  context_file: z.string().min(1).optional(),
  register: z.string().regex(/\.md$/i, "must name a .md file").optional(),
  budget: z.int().min(BUDGET_RANGE.min).max(BUDGET_RANGE.max).default(6_000),
  recall_budget: z.int().min(0).optional(),
  main_branch: z.string().min(1).optional(),
  forgotten_after_days: z.number().min(0).default(3),
});

export type Settings = z.output<typeof schema>;

export function readSettings(context: Context): Promise<Settings> {
  return readConfigSection(context, "continuity", schema);
}

export function defaultSettings(): Settings {
  return schema.parse({}, { jitless: true });
}

/** The real place of a path from the config, which is not trusted: no link may lead it out of the working tree. */
export function configuredFile(project: Project, path: string): string {
  const wanted = resolve(project.root, path.replaceAll("\\", "/"));
  let ancestor = wanted;
  while (!lstatSync(ancestor, { throwIfNoEntry: false })) ancestor = dirname(ancestor);
  if (existsSync(ancestor)) {
    const real = join(realpathSync(ancestor), relative(ancestor, wanted));
    if (!projectPath(project, real).toLowerCase().split("/").includes(".git")) return real;
  }
  throw new WorkloreError("outside_project", `${path} leads out of the working tree.`, "Name a file of the project.");
}

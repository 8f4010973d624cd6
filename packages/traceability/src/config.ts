import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type Context, type Project, projectPath, readConfigSection, WorkloreError } from "@worklore/kernel";
import * as z from "zod";

const pattern = z.string().refine(compiles, "is not a regular expression");
const listOf = (item: z.ZodType<string>) =>
  z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(item));

const schema = z.object({
  db_path: z.string().min(1).optional(),
  codebase_db_path: z.string().min(1).optional(),
  source_directories: listOf(z.string()).default([]),
  design_directories: listOf(z.string()).default([]),
  index_on_completion: z.boolean().default(true),
  tree_sitter: z.boolean().default(true),
  ticket_patterns: listOf(pattern).optional(),
  phase_pattern: pattern.optional(),
});

export type Config = z.output<typeof schema>;

export async function readConfig(context: Context): Promise<Config> {
  const config = await readConfigSection(context, "traceability", schema);
  const normalise = (folder: string): string => projectPath(context.project, folder.replaceAll("\\", "/"));
  return {
    ...config,
    source_directories: config.source_directories.map(normalise),
    design_directories: config.design_directories.map(normalise),
  };
}

/** Whether a path is one of `folders` or lies below one. */
export function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => folder === "" || path === folder || path.startsWith(`${folder}/`));
}

export function inSourceDirectories(path: string, config: Config): boolean {
  return config.source_directories.length === 0 || isWithin(path, config.source_directories);
}

/** A file named by someone who is not trusted. Refuses one that leads, even by a link, outside the working tree. */
export function fileInProject(project: Project, path: string): string {
  const file = resolve(project.root, path);
  let present = file;
  while (!lstatSync(present, { throwIfNoEntry: false })) present = dirname(present);
  const real = existsSync(present) ? join(realpathSync(present), relative(present, file)) : undefined;
  if (real === undefined || /(^|\/)\.git(\/|$)/i.test(projectPath(project, real))) {
    throw new WorkloreError("outside_project", `${path} is not in the working tree.`, "Give a path in the project.");
  }
  return real;
}

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

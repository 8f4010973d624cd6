import { type Context, fileInProject, listFiles, projectPath, readConfigSection } from "@worklore/kernel";
import * as z from "zod";

const DATABASE_NAME = /\.(?:db|sqlite)3?$/i;
/** With the rest of a call, an answer then takes under five seconds. */
const DEFAULT_HISTORY_SECONDS = 4;
const MAX_HISTORY_SECONDS = 600;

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
  history_seconds: z.number().min(0).max(MAX_HISTORY_SECONDS).default(DEFAULT_HISTORY_SECONDS),
  ticket_patterns: listOf(pattern).optional(),
  phase_pattern: pattern.optional(),
});

export type Config = z.output<typeof schema>;

export async function readConfig(context: Context): Promise<Config> {
  const config = await readConfigSection(context, "traceability", schema);
  const normalise = (folder: string): string => projectPath(context.project, folder.replaceAll("\\", "/"));
  return {
    ...config,
    db_path: await usableDatabase(context, "db_path", config.db_path),
    codebase_db_path: await usableDatabase(context, "codebase_db_path", config.codebase_db_path),
    source_directories: config.source_directories.map(normalise),
    design_directories: config.design_directories.map(normalise),
  };
}

type DatabaseSetting = "db_path" | "codebase_db_path";

/** SQLite writes beside a database even to read it, and none of that may land on a file of the repository. */
async function usableDatabase({ project, session, signal }: Context, setting: DatabaseSetting, given?: string) {
  if (given === undefined || !project.git) return given;
  const path = projectPath(project, fileInProject(project, given));
  const written = [...(setting === "db_path" ? [""] : []), "-wal", "-shm", "-journal"];
  const pathspecs = written.map((suffix) => `:(literal,icase)${path}${suffix}`);
  const [tracked] = await listFiles({ cwd: project.root, signal, only: "tracked", pathspecs });
  if (!tracked && (setting !== "db_path" || DATABASE_NAME.test(path))) return given;
  const cause = tracked ? `it would write over ${tracked}` : `${given} does not end in .db or .sqlite`;
  session.warn(`traceability.${setting} is ignored: ${cause}.`);
  return undefined;
}

/** Whether a path is one of `folders` or lies below one. */
export function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => folder === "" || path === folder || path.startsWith(`${folder}/`));
}

export function inSourceDirectories(path: string, config: Config): boolean {
  return config.source_directories.length === 0 || isWithin(path, config.source_directories);
}

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

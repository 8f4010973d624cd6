import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type Backup,
  backupFolder,
  type Context,
  exportPrecious,
  importPrecious,
  type MergeCounts,
  type Page,
  type PageInput,
  paginate,
  projectPath,
  listBackups as readBackups,
  requireGit,
} from "@worklore/kernel";

const DEFAULT_FOLDER = ".workflow/export";

export async function exportData(
  { to }: { to?: string | undefined },
  context: Context,
): Promise<{ folder: string; rows: Record<string, number> }> {
  const folder = locate(to, context);
  return { folder, rows: await exportPrecious(context, await context.session.sections(), folder) };
}

export async function importData(
  { from, overwrite }: { from?: string | undefined; overwrite?: boolean | undefined },
  context: Context,
): Promise<MergeCounts> {
  const counts = await importPrecious(context, await context.session.sections(), locate(from, context), { overwrite });
  // An agent that was seen here more lately than there is no disagreement.
  return { ...counts, kept: counts.kept.filter((row) => !row.startsWith("agents ")) };
}

export function listBackups(input: PageInput, { project }: Context): Page<Backup> {
  requireGit(project);
  return paginate(readBackups(backupFolder(project)), input);
}

function locate(given: string | undefined, { project, session }: Context): string {
  if (given !== undefined) return resolve(session.cwd, given);
  // A cloned repository could have made either folder a link to one of the user's.
  const folders = [".workflow", DEFAULT_FOLDER].map((path) => join(project.root, path));
  for (const folder of folders.filter(existsSync)) projectPath(project, realpathSync(folder));
  return join(project.root, DEFAULT_FOLDER);
}

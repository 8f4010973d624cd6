import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type Backup,
  backupFolder,
  type Context,
  EXPORT_FOLDER,
  type ExportCounts,
  exportPrecious,
  importPrecious,
  type MergeCounts,
  type Page,
  type PageInput,
  paginate,
  projectPath,
  listBackups as readBackups,
} from "@worklore/kernel";
import { isPerson } from "../agents/identify.js";
import { ticketsChangedAfter } from "../reads/tickets.js";
import { workflowSection } from "../store/section.js";
import type { Ticket } from "../store/tables.js";
import { loadTickets } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { reconcile } from "./reconcile.js";

export async function exportData(
  { to, overwrite }: { to?: string; overwrite?: boolean },
  context: Context,
): Promise<ExportCounts & { folder: string }> {
  const folder = locate(to, context);
  const counts = await exportPrecious(context, await context.session.sections(), folder, { overwrite });
  return { folder, ...counts, conflicts: counts.conflicts.filter(isDisagreement) };
}

export async function importData(
  { from, overwrite }: { from?: string; overwrite?: boolean },
  context: Context,
): Promise<MergeCounts> {
  const sections = [...(await context.session.sections())];
  if (!isPerson({}, context)) {
    const before = await readWorkflow(context, allTickets);
    sections[sections.findIndex(({ name }) => name === workflowSection.name)] = {
      ...workflowSection,
      afterImport: (db, now) => reconcile(db, now, before),
    };
  }
  const counts = await importPrecious(context, sections, locate(from, context), { overwrite });
  return { ...counts, kept: counts.kept.filter(isDisagreement) };
}

export function listBackups(input: PageInput, { project }: Context): Page<Backup> {
  return paginate(readBackups(backupFolder(project)), input);
}

/** Two clones that last saw an agent at different times do not disagree. */
function isDisagreement(row: string): boolean {
  return !row.startsWith("agents ");
}

function locate(given: string | undefined, { project, session }: Context): string {
  if (given !== undefined) return resolve(session.cwd, given);
  // A cloned repository could have made either folder a link to one of the user's.
  const folders = [".workflow", EXPORT_FOLDER].map((path) => join(project.root, path));
  for (const folder of folders.filter(existsSync)) projectPath(project, realpathSync(folder));
  return join(project.root, EXPORT_FOLDER);
}

async function allTickets(state: WorkflowState): Promise<Ticket[]> {
  return loadTickets(state.db, await ticketsChangedAfter(state, undefined));
}

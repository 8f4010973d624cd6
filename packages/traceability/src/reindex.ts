import { resolve } from "node:path";
import { type Context, locateProject, WorkloreError } from "@worklore/kernel";
import { type History, withHistory } from "./commits/history.js";
import { selectCommits } from "./commits/list-commits.js";
import { readConfig } from "./config.js";
import { loadDecisions } from "./decisions/load-decisions.js";
import { commitsOfTicket, resolveTicket } from "./tickets/ticket-commits.js";

export type WorkEvent = "commit" | "completion";

interface ReindexInput {
  full?: boolean;
  ticket?: string;
  db_path?: string;
  project_root?: string;
}

export interface HistoryCounts {
  /** HEAD and its ancestors. */
  commits: number;
  new_commits: number;
  decisions: number;
  /** Commits whose symbol changes were worked out in this run. */
  compared_commits: number;
  milliseconds: number;
}

/** A hook that meets more new commits than this, as after a clone, leaves their symbols to the first request. */
const MAX_COMPARED_UNASKED = 20;

export async function reindex(input: ReindexInput, given: Context): Promise<HistoryCounts> {
  if (given.caller?.isClient && (input.db_path !== undefined || input.project_root !== undefined)) {
    const cause = "A server indexes only its own repository, into its own database.";
    throw new WorkloreError("invalid_input", cause, "Use db_path and project_root from the command line.");
  }
  const root = input.project_root === undefined ? undefined : resolve(given.session.cwd, input.project_root);
  const context = root === undefined ? given : { ...given, project: await locateProject(root) };
  return refresh(context, input);
}

/** The `history` stage of `index`: commits and decisions, with no parsing. */
export async function indexHistory(context: Context): Promise<HistoryCounts> {
  // Outside git there is a graph to index, and no history.
  if (!context.project.git) return { commits: 0, new_commits: 0, decisions: 0, compared_commits: 0, milliseconds: 0 };
  return refresh(context, { parsesCode: false });
}

export async function reindexAfter(event: WorkEvent, context: Context): Promise<HistoryCounts | undefined> {
  if (!context.project.git) return undefined;
  if (event === "completion" && !(await readConfig(context)).index_on_completion) return undefined;
  return reindex({}, context);
}

async function refresh(context: Context, input: ReindexInput & { parsesCode?: false }): Promise<HistoryCounts> {
  const started = performance.now();
  const index = async (history: History) => {
    const comparing = input.parsesCode === false ? 0 : compareSymbols(history, input);
    const [compared_commits, decisions] = await Promise.all([comparing, loadDecisions(context, input.db_path)]);
    const commits = countCommits(history);
    return { commits, new_commits: history.added.length, decisions: decisions.length, compared_commits };
  };
  const counts = await withHistory(context, index, { dbPath: input.db_path, rebuild: input.full });
  return { ...counts, milliseconds: Math.round(performance.now() - started) };
}

async function compareSymbols(history: History, { full, ticket }: ReindexInput): Promise<number> {
  const added = history.added.length > MAX_COMPARED_UNASKED ? [] : history.added;
  const ofTicket = ticket ? commitsOfTicket(history, resolveTicket(history, ticket)) : [];
  const ids = full ? await selectCommits(history, { merges: true }) : [...new Set([...ofTicket, ...added])];
  // The parsers are loaded only if there is a commit to compare.
  return ids.length > 0 ? (await import("./symbols/compare-commits.js")).compareCommits(history, ids) : 0;
}

function countCommits({ head, includes }: History): number {
  let commits = 0;
  for (let id = head?.id ?? 0; id > 0; id--) commits += Number(includes(id));
  return commits;
}

import { graphWrittenAt } from "@worklore/ast-graph";
import {
  type Context,
  clip,
  count,
  indexWrittenMs,
  listSome,
  listWorktrees,
  requireGit,
  statPath,
  worktreeRecords,
} from "@worklore/kernel";
import type { OpenPullRequest } from "@worklore/workflow-core/ledger";
import { closedSince, readWorkflow, wholeTickets } from "@worklore/workflow-core/ledger";
import { readWorkingState } from "../git/checkouts.js";
import { type Db, readMemory } from "../store/transactions.js";

export interface CompletedTicket {
  id: string;
  title: string;
  commits: string[];
}

/** The part of a handoff that nobody has to write. */
export interface GeneratedState {
  branch: string | null;
  head: string | null;
  uncommitted: { paths: string[]; total: number };
  worktrees: { path: string; branch: string | null }[];
  completed: { items: CompletedTicket[]; total: number };
  new_decisions: string[];
  /** Null where GitHub was not reached, and absent where it was not asked. */
  pull_requests?: OpenPullRequest[] | null;
  index: "current" | "behind" | "absent";
}

const MAX_PATHS = 50;
const MAX_COMPLETED = 25;
const SHOWN = { paths: 12, decisions: 30, worktrees: 8, commits: 5 };
const LONGEST = { path: 120, ticketTitle: 100, pullTitle: 60, sha: 10 };
const INDEX_STATES = {
  current: "current",
  behind: "older than the last change; the next query updates it",
  absent: "not built yet",
};

/** What git and the stores tell at once. A store that cannot be read adds nothing. */
export async function generateState(context: Context, since: string): Promise<GeneratedState> {
  const [{ branch, head, changed }, worktrees, completed, new_decisions] = await Promise.all([
    readWorkingState(context),
    otherWorktrees(context),
    completedSince(context, since).catch(() => ({ items: [], total: 0 })),
    readMemory(context, (db) => rulingsSince(db, since)).catch(() => []),
  ]);
  const uncommitted = { paths: changed.slice(0, MAX_PATHS), total: changed.length };
  return { branch, head, completed, new_decisions, index: indexFreshness(context, changed), uncommitted, worktrees };
}

async function rulingsSince(db: Db, since: string): Promise<string[]> {
  const rulings = db.selectFrom("rulings").select("id").where("status", "<>", "declined").orderBy("number");
  return (await rulings.where("created_at", ">", since).execute()).map(({ id }) => id);
}

async function otherWorktrees({ project, signal }: Context): Promise<GeneratedState["worktrees"]> {
  if (worktreeRecords(requireGit(project).commonDirectory).length === 0) return [];
  const worktrees = await listWorktrees({ cwd: project.root, signal });
  return worktrees.filter(({ path }) => path !== project.root).map(({ path, branch }) => ({ path, branch }));
}

function completedSince(context: Context, since: string): Promise<GeneratedState["completed"]> {
  return readWorkflow(context, async (state) => {
    const { items, total } = await closedSince(state, since, MAX_COMPLETED);
    const ids = items.map(({ id }) => id);
    const phases = (await wholeTickets(state, ids)).flatMap((ticket) => ticket.phases);
    const commitsOf = (id: string) =>
      new Set(phases.flatMap((each) => (each.ticket_id === id && each.commit_sha) || []));
    return { items: items.map(({ id, title }) => ({ id, title, commits: [...commitsOf(id)] })), total };
  });
}

/** By the times of files, so as not to open the index or wait for whoever is writing it. */
function indexFreshness({ project }: Context, changed: string[]): GeneratedState["index"] {
  const indexed = graphWrittenAt(project);
  if (indexed === undefined) return "absent";
  const times = changed.map((path) => statPath(project.root, path)?.mtimeMs);
  const isBehind = [indexWrittenMs(requireGit(project).directory), ...times].some((time = 0) => time > indexed);
  return isBehind ? "behind" : "current";
}

export function renderState(state: GeneratedState): string {
  const { branch, head, uncommitted, completed, new_decisions, pull_requests, index } = state;
  const worktrees = state.worktrees.map(({ path, branch }) => (branch ? `${path} (${branch})` : path));
  return [
    `Branch ${branch ?? "(detached)"} at ${head?.slice(0, LONGEST.sha) ?? "no commit yet"}.`,
    renderUncommitted(uncommitted),
    new_decisions.length > 0 && `New decisions: ${listSome(new_decisions.toReversed(), SHOWN.decisions)}`,
    worktrees.length > 0 && `Other worktrees: ${listSome(worktrees, SHOWN.worktrees)}`,
    pull_requests !== undefined && `Open pull requests: ${renderPullRequests(pull_requests)}`,
    `Code index: ${INDEX_STATES[index]}.`,
    completed.total > 0 && `Completed, ${count(completed.total, "ticket")}:`,
    ...completed.items.map(renderCompleted),
  ]
    .filter(Boolean)
    .join("\n");
}

function renderUncommitted({ paths, total }: GeneratedState["uncommitted"]): string {
  if (total === 0) return "No uncommitted work.";
  const shown = paths.slice(0, SHOWN.paths).map((path) => clip(path, LONGEST.path));
  return `Uncommitted, ${count(total, "path")}: ${shown.join(", ")}${total > shown.length ? ", …" : ""}`;
}

function renderPullRequests(pulls: OpenPullRequest[] | null): string {
  if (pulls === null) return "unknown, GitHub was not reached";
  const render = ({ number, title, branch, ci }: OpenPullRequest): string =>
    `#${number} ${clip(title, LONGEST.pullTitle)} (${branch}, CI ${ci})`;
  return pulls.map(render).join("; ") || "none";
}

function renderCompleted({ id, title, commits }: CompletedTicket): string {
  const shas = commits.map((sha) => sha.slice(0, LONGEST.sha));
  return `- ${id} ${clip(title, LONGEST.ticketTitle)}${shas.length > 0 ? ` (${listSome(shas, SHOWN.commits)})` : ""}`;
}

import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { blobId, type Context, gitText, readStatus } from "@worklore/kernel";
import { changePlan, listPlans, loadPlans, type PlanHead, readPlans, type StoredPlan } from "../store/stored-plans.js";

const MAX_HASHED_BYTES = 4 * 1024 * 1024;
const MAX_KEPT_FILES = 200;
/** For this long after a plan's end, what is uncommitted is still taken to be its work. */
const FRESH_MS = 5 * 60_000;

/** The files that differ from HEAD, each with a hash of its content. */
export async function dirtyFiles({ project, signal }: Context): Promise<Map<string, string>> {
  const changed = await readStatus({ cwd: project.root, signal });
  return new Map(changed.map(({ path }) => [path, fingerprint(project.root, path)]));
}

/** Notes what each completed plan really changed, where that is not yet known. */
export async function recordChangedFiles(context: Context): Promise<void> {
  const plans = await readPlans(context, async (state) => {
    const isUnmeasured = (plan: PlanHead): boolean => plan.status === "closed" && plan.changed_files === null;
    return loadPlans(state, (await listPlans(state)).filter(isUnmeasured));
  });
  for (const plan of plans) {
    const files = JSON.stringify((await changedBy(plan, context)).slice(0, MAX_KEPT_FILES));
    await changePlan(context, plan.row.ticket_id, async ({ row }) => {
      row.changed_files ??= files;
    });
  }
}

/** What its steps reported, what was committed while it ran, and what is uncommitted and was not so at its start. */
async function changedBy(plan: StoredPlan, context: Context): Promise<string[]> {
  const { row, ticket } = plan;
  const reported = ticket.phases.flatMap(({ artifacts }): string[] => JSON.parse(artifacts ?? "[]"));
  const before = new Map<string, string>(JSON.parse(row.dirty_files));
  const isFresh = Date.now() - Date.parse(ticket.row.finished_at ?? "") < FRESH_MS;
  const uncommitted = isFresh ? (await dirtyFiles(context)).keys() : [];
  const touched = [...(await committedFor(plan, context)), ...uncommitted].filter(
    (path) => !before.has(path) || before.get(path) !== fingerprint(context.project.root, path),
  );
  return [...new Set([...reported.filter((path) => !path.includes("://")), ...touched])].sort();
}

/** Merges, commits for other tickets and commits written outside the plan's time are other people's work. */
async function committedFor({ row, ticket }: StoredPlan, { project, signal }: Context): Promise<string[]> {
  const format = "--format=%x01%at %(trailers:key=Ticket,valueonly,separator=%x20)";
  const options = ["--first-parent", "--no-merges", "--no-renames", "--name-only", "-z", "-500", format];
  const since = /^[\da-f]+$/.test(row.base_commit ?? "") ? [`^${row.base_commit}`] : [];
  const log = await gitText(["log", ...options, "--ignore-missing", "HEAD", ...since, "--"], {
    cwd: project.root,
    signal,
  });
  // Git counts whole seconds.
  const start = Date.parse(ticket.row.created_at) - 1000;
  const end = Date.parse(ticket.row.finished_at ?? "");
  return log.split("\x01").flatMap((commit) => {
    const [header = "", ...paths] = commit.split(/\0\n?/);
    const [seconds, ...tickets] = header.trim().split(" ");
    const time = Number(seconds) * 1000;
    const isOurs = tickets.length > 0 ? tickets.includes(row.ticket_id) : time > start && time <= end;
    return isOurs ? paths.filter(Boolean) : [];
  });
}

function fingerprint(root: string, path: string): string {
  const file = join(root, path);
  try {
    const stats = lstatSync(file);
    return stats.isFile() && stats.size <= MAX_HASHED_BYTES ? blobId(readFileSync(file)) : String(stats.mtimeMs);
  } catch {
    return "";
  }
}

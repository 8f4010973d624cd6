import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import {
  type Context,
  gitAnswer,
  gitText,
  listSome,
  type Page,
  type PageInput,
  paginate,
  readReflog,
  resolveCommit,
  unfinishedOperation,
  WorkloreError,
} from "@worklore/kernel";
import { heldPhases, isHeldIn, readWorkflow } from "@worklore/workflow-core/ledger";
import { inCheckout } from "../git/checkouts.js";
import { readSettings } from "../settings.js";
import { findBelongings, findLastWays, processWithin } from "./belongings.js";
import { findBases, type Landing, proveLanding } from "./landing.js";
import { type LinkedWorktree, listLinkedWorktrees } from "./linked-worktrees.js";

export interface AuditInput {
  base?: string;
  disposable?: string[];
  only?: string[];
}

export interface AuditedWorktree {
  path: string;
  branch: string | null;
  head: string | null;
  /** Only `landed` is ever pruned. `unknown` is one that git cannot read. */
  state: "landed" | "unlanded" | "dirty" | "in_use" | "missing" | "unknown";
  /** How its commits have landed, whatever its state. */
  landed_by: Landing | null;
  reason: string;
  last_used: string;
}

export interface Pruning {
  dry_run: boolean;
  /** In a dry run, those that would be. */
  removed: AuditedWorktree[];
  kept: AuditedWorktree[];
}

/** What every worktree of one call is judged by. */
interface Audit {
  all: LinkedWorktree[];
  bases: string[];
  disposable: string[];
  context: Context;
}

type Verdict = Pick<AuditedWorktree, "landed_by" | "state" | "reason">;

const LOSSES_SHOWN = 5;
const MAKES_COMMITS = /^(?:commit|merge|cherry-pick|rebase|revert|am|pull)/;
const NEW_FOR_MS = 24 * 3_600_000;
const LANDINGS = { merged: "merged", replayed: "cherry-picked or rebased", squashed: "squashed" };

export async function auditWorktrees(input: AuditInput & PageInput, context: Context): Promise<Page<AuditedWorktree>> {
  const audited: AuditedWorktree[] = [];
  for await (const each of auditEach(input, context)) audited.push(each);
  return paginate(audited, input);
}

/** Branches are never deleted, so even a wrong proof would lose no commit of one. */
export async function pruneWorktrees(input: AuditInput & { confirm: boolean }, context: Context): Promise<Pruning> {
  const pruning: Pruning = { dry_run: !input.confirm, removed: [], kept: [] };
  // Each is removed straight after its own audit, and without --force, so git checks it once more.
  for await (const audited of auditEach(input, context)) {
    if (audited.state === "landed" && input.confirm) {
      await gitText(["worktree", "remove", "--", audited.path], inCheckout(context)).catch((error: Error) =>
        Object.assign(audited, { state: "unknown", reason: error.message }),
      );
    }
    (audited.state === "landed" ? pruning.removed : pruning.kept).push(audited);
  }
  return pruning;
}

function findNamed(all: LinkedWorktree[], given: string, { project }: Context): LinkedWorktree {
  const path = resolve(project.root, given);
  const found = all.find((each) => each.path === (existsSync(path) ? realpathSync(path) : path));
  if (found) return found;
  throw new WorkloreError("unknown_worktree", `${given} is not a linked worktree.`, "List them with audit_worktrees.");
}

async function* auditEach(input: AuditInput, context: Context): AsyncGenerator<AuditedWorktree> {
  const all = await listLinkedWorktrees(context);
  const chosen = new Set(input.only?.map((given) => findNamed(all, given, context)) ?? all);
  if (chosen.size === 0) return;
  const bases = await findBases(context, input.base ?? (await readSettings(context)).main_branch);
  const audit: Audit = { all, bases, disposable: input.disposable ?? [], context };
  for (const worktree of chosen) {
    const { path, branch, head, last_used } = worktree;
    const verdict = await judge(worktree, audit).catch((error: unknown): Verdict => {
      if (!(error instanceof WorkloreError)) throw error;
      return { landed_by: null, state: "unknown", reason: error.message };
    });
    yield { path, branch, head, ...verdict, last_used };
  }
}

async function judge(worktree: LinkedWorktree, audit: Audit): Promise<Verdict> {
  const { bases, disposable, context } = audit;
  const { path, head } = worktree;
  let landed_by: Landing | null = null;
  for (const base of bases) landed_by ??= head === null ? null : await proveLanding(inCheckout(context), head, base);
  const verdict = (state: Verdict["state"], reason: string): Verdict => ({ landed_by, state, reason });
  const dirty = (losses: string[]): Verdict => verdict("dirty", `would lose ${listSome(losses, LOSSES_SHOWN)}`);
  if (!worktree.exists) return verdict("missing", "its folder is gone; if for good, run `git worktree prune`");
  const use = await findUse(worktree, audit);
  if (use) return verdict("in_use", use);
  const belongings = await findBelongings(context, path, disposable);
  if (belongings.length > 0) return dirty(belongings);
  const base = bases[0]?.replace(/^refs\/\w+\//, "");
  if (landed_by === null) {
    const ahead = head && (await gitAnswer(["rev-list", "--count", head, "--not", ...bases], inCheckout(context)));
    return verdict("unlanded", `commits not proven to be in ${base}: ${ahead ?? 0}`);
  }
  const lastWays = await findLastWays(context, path);
  if (lastWays.length > 0) return dirty(lastWays);
  if (await isNew(worktree, context)) return verdict("in_use", "it was made in the last day, and has no commit yet");
  // The audit of those before it took a while, in which somebody may have committed here.
  if ((await resolveCommit("HEAD", { cwd: path })) !== head) return verdict("in_use", "its HEAD has just moved");
  return verdict("landed", `${LANDINGS[landed_by]} into ${base}`);
}

async function findUse(worktree: LinkedWorktree, { all, bases, context }: Audit): Promise<string | undefined> {
  const { path, directory, branch, isLocked } = worktree;
  if (path === context.project.root) return "it is the current worktree";
  if (isLocked) return "it is locked";
  if (bases.includes(`refs/heads/${branch}`)) return "work lands on its branch";
  const operation = await unfinishedOperation(directory, { cwd: path, signal: context.signal });
  if (operation) return `${operation} is under way`;
  const claim = (await readWorkflow(context, heldPhases)).find((held) => isHeldIn(context, held, path));
  if (claim) return `${claim.agent_id} holds ${claim.ticket_id} there`;
  const inner = all.find((other) => other.path.startsWith(path + sep) && existsSync(other.path));
  if (inner) return `the worktree ${inner.path} is inside it`;
  const process = processWithin(path);
  return process && `process ${process} runs there`;
}

/** A worktree that an agent has only just been given looks merged. */
async function isNew({ path, last_used }: LinkedWorktree, { signal }: Context): Promise<boolean> {
  if (Date.now() - Date.parse(last_used) >= NEW_FOR_MS) return false;
  return !(await readReflog("HEAD", { cwd: path, signal })).some(({ message }) => MAKES_COMMITS.test(message));
}

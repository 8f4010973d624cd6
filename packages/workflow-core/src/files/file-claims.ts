import { type Context, expandBraces, type Project, projectPath, WorkloreError } from "@worklore/kernel";
import { claimedProject } from "../agents/attend.js";
import { type ClaimInput, type ClaimRef, callersClaim, candidateClaims } from "../agents/callers-claim.js";
import { readSettings } from "../config/settings.js";
import { selectClaims } from "../store/queries.js";
import { readWorkflow, withLedger } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { overlap } from "./patterns.js";

export interface FileConflict extends ClaimRef {
  /** What was asked about. */
  file: string;
  /** What the other agent has declared. */
  declared: string;
}

export interface ConflictReport {
  mode: "advisory" | "blocking";
  files: string[];
  conflicts: FileConflict[];
}

const CONFLICTS_SHOWN = 20;

export function declareFiles(
  input: ClaimInput & { files: string[]; replace?: boolean },
  context: Context,
): Promise<ConflictReport> {
  return withLedger(context, async (ledger) => {
    const { mode } = await readSettings(context, "file_conflicts");
    const { agent, ticket, phase } = await callersClaim(ledger, input, context);
    const declared = toPatterns(await claimedProject(context, phase.worktree), input.files);
    const conflicts = await findConflicts(ledger, declared, [agent.id]);
    if (mode === "blocking") refuseConflicts(conflicts);
    const files = [...new Set([...(input.replace ? [] : (JSON.parse(phase.files ?? "[]") as string[])), ...declared])];
    phase.files = JSON.stringify(files);
    ledger.record("files_declared", { ticket, phase, details: { files: declared } });
    return { mode, files, conflicts };
  });
}

export async function checkConflicts(
  input: ClaimInput & { files?: string[] },
  context: Context,
): Promise<ConflictReport> {
  const { mode } = await readSettings(context, "file_conflicts");
  return readWorkflow(context, async (state) => {
    const { held } = await candidateClaims(state, input, context);
    const agents = [...new Set(held.map((claim) => claim.agent_id))];
    // Where the caller could be any of several agents, none of their claims is left out.
    const own = agents.length === 1 ? agents : [];
    if (input.files) {
      const files = toPatterns(context.project, input.files);
      return { mode, files, conflicts: await findConflicts(state, files, own) };
    }
    const declarations = (await liveDeclarations(state)).filter(
      ({ agent_id }) => own.length === 0 || own.includes(agent_id),
    );
    const conflicts: FileConflict[] = [];
    for (const { agent_id, files } of declarations) conflicts.push(...(await findConflicts(state, files, [agent_id])));
    return { mode, files: declarations.flatMap(({ files }) => files), conflicts };
  });
}

/** Where the paths or globs meet what other agents have declared. A declaration lapses with its lease. */
export async function findConflicts(
  state: WorkflowState,
  files: readonly string[],
  ownAgents: readonly string[],
): Promise<FileConflict[]> {
  return (await liveDeclarations(state))
    .filter(({ agent_id }) => !ownAgents.includes(agent_id))
    .flatMap(({ files: patterns, ...holder }) =>
      files.flatMap((file) => {
        const declared = patterns.find((pattern) => overlap(file, pattern));
        return declared === undefined ? [] : [{ file, declared, ...holder }];
      }),
    );
}

export function refuseConflicts(conflicts: FileConflict[]): void {
  if (conflicts.length === 0) return;
  const listed = conflicts.slice(0, CONFLICTS_SHOWN).map((each) => `${each.file} (${each.agent_id}, ${each.phase_id})`);
  const cause = `Other agents have declared: ${listed.join(", ")}.`;
  throw new WorkloreError("file_conflict", cause, "Wait for them, or work on other files.");
}

async function liveDeclarations({ db, now }: WorkflowState): Promise<(ClaimRef & { files: string[] })[]> {
  const rows = await selectClaims(db)
    .select(["agents.id as agent_id", "ticket_id", "phases.id as phase_id", "files"])
    .where("files", "is not", null)
    .where("expires_at", ">", now)
    .orderBy("rank")
    .execute();
  return rows.map((row) => ({ ...row, files: JSON.parse(String(row.files)) }));
}

function toPatterns(project: Project, files: string[]): string[] {
  const patterns = files.map((file) => projectPath(project, file.replaceAll("\\", "/")).normalize() || "**");
  // One that cannot be expanded is refused now, and not when another agent's files are compared with it.
  for (const pattern of patterns) expandBraces(pattern);
  return [...new Set(patterns)];
}

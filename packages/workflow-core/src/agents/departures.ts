import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  type Caller,
  type Context,
  cloneId,
  getOrInsert,
  holdLifeSign,
  isLifeSignDropped,
  type Project,
} from "@worklore/kernel";
import { selectClaims } from "../store/queries.js";
import type { Place } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";

/** A claim that a client left behind when it ended. */
export interface LeftClaim {
  agent_id: string;
  phase_id: string;
  ticket_id: string;
  queue: string | null;
}

const signed = new WeakMap<Caller, Set<string>>();

/** Ties the agent to its client's life. One that goes on by other means, such as commands, has only its lease again. */
export function notePresence({ project, session }: Place, caller: Caller, agentId: string): void {
  const file = signOf(project, agentId);
  const own = getOrInsert(signed, caller, () => new Set());
  if (own.has(file) || caller.gone.aborted) return;
  try {
    if (caller.hasOwnServer) {
      caller.gone.addEventListener("abort", holdLifeSign(file));
      own.add(file);
    } else if (isLifeSignDropped(file)) rmSync(file, { force: true });
  } catch (error) {
    session.warn(`If this session ends, its claims are held until their lease does: ${(error as Error).message}`);
  }
}

/** The claims in the caller's worktree, or made from it, whose client has gone. The most urgent comes first. */
export async function leftClaims({ db }: WorkflowState, context: Pick<Context, "project">): Promise<LeftClaim[]> {
  const { project } = context;
  const claims = await selectClaims(db)
    .select(["agents.id as agent_id", "phases.id as phase_id", "ticket_id", "queue", "agents.clone_id"])
    .where((eb) => eb("agents.worktree", "=", project.root).or("phases.worktree", "=", project.root))
    .orderBy("rank")
    .execute();
  const isOfThisClone = (clone: string | null): boolean => clone === null || clone === cloneId(project);
  return claims.filter((claim) => isOfThisClone(claim.clone_id) && isLifeSignDropped(signOf(project, claim.agent_id)));
}

/** Removes the signs of clients that have gone and hold nothing. It runs under the write lock, as every signing does. */
export async function forgetDeparted({ db }: WorkflowState, project: Project): Promise<void> {
  const holders = await selectClaims(db).select("agents.id").execute();
  const needed = new Set(holders.map(({ id }) => signOf(project, id)));
  const folder = signFolder(project);
  const files = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  for (const file of files) if (!needed.has(file) && isLifeSignDropped(file)) rmSync(file, { force: true });
}

function signFolder({ sharedDataFolder }: Project): string {
  return join(sharedDataFolder, "clients");
}

function signOf(project: Project, agentId: string): string {
  return join(signFolder(project), createHash("sha1").update(agentId).digest("hex"));
}

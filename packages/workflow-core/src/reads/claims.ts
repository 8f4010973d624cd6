import { type Context, cloneId } from "@worklore/kernel";
import { candidateClaims } from "../agents/callers-claim.js";
import { selectClaims } from "../store/queries.js";
import type { TicketRow } from "../store/tables.js";
import { readWorkflow } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { ticketsById } from "./tickets.js";

/** A claim whose lease still runs. */
export interface HeldPhase {
  ticket_id: string;
  name: string;
  agent_id: string;
  worktree: string | null;
  clone_id: string | null;
}

/** The claims whose lease still runs. */
export function heldPhases({ db, now }: WorkflowState): Promise<HeldPhase[]> {
  return selectClaims(db)
    .select(["ticket_id", "name", "agents.id as agent_id", "phases.worktree", "agents.clone_id"])
    .where("expires_at", ">", now)
    .execute();
}

/** Whether a claim is in a worktree of this clone. On a shared database, the same path may be on another machine. */
export function isHeldIn({ project }: Context, held: HeldPhase, worktree: string = project.root): boolean {
  return held.worktree === worktree && [null, held.clone_id].includes(cloneId(project));
}

/** The ticket that the caller holds, else the one that the branch is named for, else the one claimed in this worktree. */
export function activeTicket(context: Context, branch: string | null): Promise<TicketRow | undefined> {
  return readWorkflow(context, async (state) => {
    const live = await heldPhases(state);
    const held = live.length > 0 ? (await candidateClaims(state, {}, context)).held : [];
    const here = live.filter((phase) => isHeldIn(context, phase));
    const words = branch?.split("/").at(-1)?.split("-") ?? [];
    const prefixes = words.map((_, index) => words.slice(0, words.length - index).join("-"));
    const ofBranch = prefixes.flatMap((prefix) => [prefix, prefix.toUpperCase()]);
    return (await ticketsById(state, [...soleTicket(held), ...ofBranch, ...soleTicket(here)]))[0];
  });
}

function soleTicket(claims: { ticket_id: string }[]): string[] {
  const ids = [...new Set(claims.map(({ ticket_id }) => ticket_id))];
  return ids.length === 1 ? ids : [];
}

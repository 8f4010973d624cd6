import { type Context, clip } from "@worklore/kernel";
import {
  closedSince,
  heldPhases,
  isHeldIn,
  isPlan,
  leftClaims,
  readWorkflow,
  startedTickets,
  type TicketHead,
} from "@worklore/workflow-core/ledger";
import { day } from "../text/wording.js";
import { listLinkedWorktrees } from "../worktrees/linked-worktrees.js";
import type { Sections } from "./sections.js";

const MAX_IN_PROGRESS = 25;
const MAX_DONE = 20;
const DAY_MS = 24 * 3_600_000;

export function ticketSections(context: Context, since: string): Promise<Sections> {
  return readWorkflow(context, async (state) => {
    const held = await heldPhases(state);
    const started = await startedTickets(state, MAX_IN_PROGRESS);
    const isHeld = ({ id }: { id: string }): number => Number(held.some(({ ticket_id }) => ticket_id === id));
    const gone = new Set(held.length > 0 ? (await leftClaims(state, context)).map(({ agent_id }) => agent_id) : []);
    const describeClaim = (phase: (typeof held)[number]): string => {
      const place = isHeldIn(context, phase) ? "here" : `in ${phase.worktree}`;
      return gone.has(phase.agent_id)
        ? `${phase.name} left ${place} by a session that has ended; claim_phase carries it on`
        : `${phase.name} held by ${phase.agent_id} ${place}`;
    };
    const describe = (ticket: TicketHead): string => {
      const claims = held.filter(({ ticket_id }) => ticket_id === ticket.id).map(describeClaim);
      return `${headline(ticket)} (${isPlan(ticket) ? "a plan; " : ""}${clip(claims.join("; "), 200) || "nobody holds it"})`;
    };
    const heldFirst = started.items.toSorted((a, b) => isHeld(b) - isHeld(a));
    const done = await closedSince(state, since, MAX_DONE);
    const doneHeading = "Done since the last session (do not redo)";
    return {
      "tickets in progress": { heading: "Tickets in progress", items: heldFirst.map(describe), total: started.total },
      "done tickets": { heading: doneHeading, items: done.items.map(headline), total: done.total },
    };
  });
}

function headline({ id, title }: TicketHead): string {
  return `${id} ${clip(title, 120)}`;
}

/** Worktrees that nobody has claimed, and that git has not been used in for some days. */
export async function worktreeSection(context: Context, afterDays: number): Promise<Sections> {
  const unused = await listLinkedWorktrees(context, Date.now() - afterDays * DAY_MS);
  const idle = unused.filter(({ path, isLocked }) => !isLocked && path !== context.project.root);
  const held = idle.length > 0 ? await readWorkflow(context, heldPhases) : [];
  const items = idle
    .filter(({ path }) => !held.some((phase) => isHeldIn(context, phase, path)))
    .map(({ path, branch, exists, last_used }) =>
      clip(`${path} (${branch ?? "detached"}): ${exists ? `last used ${day(last_used)}` : "its folder is gone"}`, 300),
    );
  return { worktrees: { heading: "Forgotten worktrees (`worklore audit-worktrees` tells which have landed)", items } };
}

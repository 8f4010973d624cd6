import { type Context, clip } from "@worklore/kernel";
import {
  closedSince,
  heldPhases,
  isHeldIn,
  isPlan,
  readWorkflow,
  startedTickets,
  type TicketHead,
} from "@worklore/workflow-core/ledger";
import { day } from "../text/wording.js";
import { idleWorktrees } from "../worktrees/linked-worktrees.js";
import type { Section } from "./fit-budget.js";

const MAX_IN_PROGRESS = 25;
const MAX_DONE = 20;
const DAY_MS = 24 * 3_600_000;

export function ticketSections(context: Context, since: string): Promise<Section[]> {
  return readWorkflow(context, async (state) => {
    const held = await heldPhases(state);
    const started = await startedTickets(state, MAX_IN_PROGRESS);
    const isHeld = ({ id }: { id: string }): number => Number(held.some(({ ticket_id }) => ticket_id === id));
    const describe = ({ id, title, labels }: TicketHead): string => {
      const claims = held
        .filter(({ ticket_id }) => ticket_id === id)
        .map((phase) => {
          const { name, agent_id, worktree } = phase;
          return `${name} held by ${agent_id} ${isHeldIn(context, phase) ? "here" : `in ${worktree}`}`;
        });
      const plan = isPlan({ labels }) ? "a plan; " : "";
      return `${id} ${clip(title, 120)} (${plan}${clip(claims.join("; "), 200) || "nobody holds it"})`;
    };
    const done = await closedSince(state, since, MAX_DONE);
    return [
      {
        name: "tickets in progress",
        heading: "Tickets in progress",
        share: 0.07,
        items: started.items.toSorted((a, b) => isHeld(b) - isHeld(a)).map(describe),
        total: started.total,
      },
      {
        name: "done tickets",
        heading: "Done since the last session (do not redo)",
        share: 0.07,
        total: done.total,
        items: done.items.map(({ id, title }) => `${id} ${clip(title, 120)}`),
      },
    ];
  });
}

/** Worktrees that nobody has claimed, and that git has not been used in for some days. */
export async function worktreeSection(context: Context, afterDays: number): Promise<Section> {
  const idle = await idleWorktrees(context, Date.now() - afterDays * DAY_MS);
  const held = idle.length > 0 ? await readWorkflow(context, heldPhases) : [];
  const items = idle
    .filter(({ path }) => !held.some((phase) => isHeldIn(context, phase, path)))
    .map(({ path, branch, exists, last_used }) =>
      clip(`${path} (${branch ?? "detached"}): ${exists ? `last used ${day(last_used)}` : "its folder is gone"}`, 300),
    );
  return {
    name: "worktrees",
    heading: "Forgotten worktrees (`worklore audit-worktrees` tells which have landed)",
    share: 0.02,
    cap: 700,
    items,
  };
}

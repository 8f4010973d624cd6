import { existsSync } from "node:fs";
import { selectClaims } from "../store/queries.js";
import { type Place, readWorkflow, withLedger } from "../store/transactions.js";
import { renewLeases } from "./leases.js";

const RENEWAL_PAUSE_MS = 1_000;

/** Renews the leases of agents that hold claims, and finds the one worktree in which all those claims are. */
export async function attend(
  place: Place,
  agents: string[],
  { renews, findsWorktree }: { renews: boolean; findsWorktree: boolean },
): Promise<{ worktree?: string }> {
  if (!renews && !findsWorktree) return {};
  try {
    const claims = await readWorkflow(place, async ({ db, now }) => {
      const own = selectClaims(db)
        .select(["agents.id", "last_seen_at", "phases.worktree"])
        .where("agent_id", "in", agents);
      return (await own.distinct().execute()).map((claim) => ({
        ...claim,
        age: Date.parse(now) - Date.parse(claim.last_seen_at),
      }));
    });
    const due = claims.filter(({ age }) => age >= RENEWAL_PAUSE_MS).map(({ id }) => id);
    if (renews && due.length > 0) await withLedger(place, (ledger) => renewLeases(ledger, due));
    const [worktree, another] = new Set(claims.map((claim) => claim.worktree));
    if (!findsWorktree || !worktree || another) return {};
    return { worktree: (await claimedProject(place, worktree)).root };
  } catch (error) {
    // Trouble with tickets must not stop a query about code.
    place.session.warn(`The lease could not be renewed: ${(error as Error).message}`);
    return {};
  }
}

/** The checkout of a claim, or the session's own if that one is gone or on another machine. */
export function claimedProject({ session }: Place, worktree: string | null): Promise<Place["project"]> {
  return worktree && existsSync(worktree)
    ? session.project(worktree).catch(() => session.project())
    : session.project();
}

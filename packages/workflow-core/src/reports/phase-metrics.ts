import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { storedTicketId } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import { parseSince } from "../tickets/times.js";

export interface PhaseMetrics {
  phase: string;
  claims: number;
  completed: number;
  failed: number;
  /** Claims that were given back or ran out. */
  released: number;
  /** From claim to completion; for a gate, from its opening to its approval. */
  median_seconds: number | null;
  longest_seconds: number | null;
}

type Tally = Pick<PhaseMetrics, "claims" | "completed" | "failed" | "released"> & { seconds: number[] };

const COUNTED = ["phase_claimed", "phase_completed", "phase_failed", "phase_available", "gate_opened"];

/** From the audit log, which keeps every attempt where a phase keeps only its last. */
export function getPhaseMetrics(
  input: PageInput & { ticket_id?: string; since?: string },
  context: Context,
): Promise<Page<PhaseMetrics>> {
  return readWorkflow(context, async ({ db, now }) => {
    let query = db
      .selectFrom("audit")
      .innerJoin("phases", (join) =>
        join.onRef("phases.ticket_id", "=", "audit.ticket_id").onRef("phases.id", "=", "audit.phase_id"),
      )
      .select(["phases.id", "name", "agent_type", "action", "at"])
      .where("action", "in", COUNTED)
      .where((eb) => eb("attempts", ">", 0).or("agent_type", "is", null));
    if (input.ticket_id !== undefined)
      query = query.where("audit.ticket_id", "=", await storedTicketId(db, input.ticket_id));
    if (input.since !== undefined) query = query.where("at", ">=", parseSince(input.since, now));

    const tallies = new Map<string, Tally>();
    const begun = new Map<string, number>();
    for (const { id, name, agent_type, action, at } of await query.orderBy("sequence").execute()) {
      const tally = tallies.get(name) ?? { claims: 0, completed: 0, failed: 0, released: 0, seconds: [] };
      tallies.set(name, tally);
      const start = begun.get(id);
      if (action === "phase_claimed") tally.claims++;
      if (action === "phase_failed") tally.failed++;
      if (action === "phase_completed") tally.completed++;
      if (action === "phase_available" && start !== undefined) tally.released++;
      if (action === "phase_completed" && start !== undefined) tally.seconds.push((Date.parse(at) - start) / 1000);
      if (action === (agent_type === null ? "gate_opened" : "phase_claimed")) begun.set(id, Date.parse(at));
      else if (action !== "gate_opened") begun.delete(id);
    }
    const metrics = [...tallies].map(([phase, { seconds, ...counts }]) => {
      seconds.sort((a, b) => a - b);
      const median_seconds = seconds[Math.floor(seconds.length / 2)] ?? null;
      return { phase, ...counts, median_seconds, longest_seconds: seconds.at(-1) ?? null };
    });
    return paginate(metrics, input);
  });
}

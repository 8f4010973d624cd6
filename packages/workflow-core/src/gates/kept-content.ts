import { type Context, WorkloreError } from "@worklore/kernel";
import type { Ledger } from "../store/ledger.js";
import type { GateRow, Ticket } from "../store/tables.js";
import { type Db, loadTicket } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import type { GateContent } from "./gate-content.js";
import { readTrail, type Trail } from "./work-under-review.js";

export interface StoredGate {
  gate: GateRow;
  ticket: Ticket;
  trail: Trail;
  /** The work as it was when the gate opened or, once that is decided, as the reviewer saw it. */
  kept: GateContent | undefined;
}

/** Lines of a patch that have the same first character, without it. */
type Run = [mark: string, text: string];

export function readGate(id: string, place: Pick<Context, "project" | "session">): Promise<StoredGate> {
  return readWorkflow(place, async ({ db }) => {
    const gate = await findGate(db, id);
    const ticket = await loadTicket(db, gate.ticket_id);
    const contents = db.selectFrom("gate_contents").select("content").where("ticket_id", "=", gate.ticket_id);
    const stored = await contents.where("gate_id", "=", id).executeTakeFirst();
    const kept = stored && JSON.parse(stored.content, (key, value) => (key === "patch" ? joinRuns(value) : value));
    return { gate, ticket, trail: await readTrail(db, ticket), kept };
  });
}

export async function findGate(db: Db, id: string): Promise<GateRow> {
  const gate = await db.selectFrom("gates").selectAll().where("id", "=", id).executeTakeFirst();
  if (gate) return gate;
  throw new WorkloreError("gate_not_found", `There is no gate ${id}.`, "Find its id with list_gates.");
}

export async function keepContent(ledger: Ledger, gate: GateRow, kept: GateContent): Promise<void> {
  const content = JSON.stringify(kept, (key, value) => (key === "patch" ? splitRuns(value) : value));
  await ledger.db
    .insertInto("gate_contents")
    .values({ ticket_id: gate.ticket_id, gate_id: gate.id, content })
    .onConflict((conflict) => conflict.columns(["ticket_id", "gate_id"]).doUpdateSet({ content }))
    .execute();
  const details = { gate_id: gate.id, revision: kept.revision };
  ledger.record("work_kept", { ticket: await ledger.ticket(gate.ticket_id), details });
}

/** The store must see lines as their file has them, or a `+` before each would hide a credential from it. */
function splitRuns(patch: string): Run[] {
  const runs: Run[] = [];
  for (const line of patch.split("\n")) {
    const last = runs.at(-1);
    if (last?.[0] === line.charAt(0)) last[1] += `\n${line.slice(1)}`;
    else runs.push([line.charAt(0), line.slice(1)]);
  }
  return runs;
}

function joinRuns(runs: Run[]): string {
  return runs.flatMap(([mark, text]) => text.split("\n").map((line) => mark + line)).join("\n");
}

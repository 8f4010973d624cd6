import { batches, insertRows, WorkloreError } from "@worklore/kernel";
import { randomToken } from "../model/ids.js";
import type { Entry, Journal } from "../model/journal.js";
import { schedule } from "../model/schedule.js";
import { FINISHED } from "../model/statuses.js";
import { gateObjection } from "./gate-guard.js";
import type { AuditRow, GateRow, PhaseRow, Ticket } from "./tables.js";
import { copyTicket, insertTickets, loadTickets, storedTicketId, updateTicketRows } from "./ticket-rows.js";
import { WorkflowState } from "./workflow-state.js";

/**
 * One write transaction. Tickets are changed in memory and each change is recorded;
 * `settle` then works out the consequences and stores all of it with its audit entries.
 */
export class Ledger extends WorkflowState implements Journal {
  /** The agent or person in whose name changes are recorded. */
  actor: string | null = null;
  byPerson = false;
  /** The tickets whose gates this transaction may withdraw, though no person makes it. */
  readonly unguarded = new Set<Ticket>();
  /** The phases whose holders have handed in work that a person is to see. */
  readonly handedIn: PhaseRow[] = [];
  /** The gates that have opened on a ticket that was worked on. */
  readonly openedGates: GateRow[] = [];
  readonly #origin = randomToken(8);
  readonly #tickets = new Map<string, Ticket>();
  readonly #stored = new Map<string, Ticket>();
  readonly #unsettled = new Set<Ticket>();
  #entries: Omit<AuditRow, "sequence">[] = [];

  async ticket(id: string): Promise<Ticket> {
    const [exact] = await this.tickets([id]);
    return exact ?? this.ticket(await storedTicketId(this.db, id));
  }

  /** Those of the tickets that exist. */
  async tickets(ids: readonly string[]): Promise<Ticket[]> {
    const missing = ids.filter((id) => !this.#tickets.has(id));
    for (const ticket of await loadTickets(this.db, missing)) {
      this.#tickets.set(ticket.row.id, ticket);
      this.#stored.set(ticket.row.id, copyTicket(ticket));
    }
    return ids.flatMap((id) => this.#tickets.get(id) ?? []);
  }

  add(ticket: Ticket): void {
    this.#tickets.set(ticket.row.id, ticket);
    this.#unsettled.add(ticket);
  }

  /** Has the ticket scheduled again, though nothing of it was changed. */
  reconsider(ticket: Ticket): void {
    this.#unsettled.add(ticket);
  }

  record(action: string, { ticket, phase, details }: Entry): void {
    if (ticket) {
      this.#unsettled.add(ticket);
      // A new ticket keeps the times that it came with.
      if (this.#stored.has(ticket.row.id)) ticket.row.updated_at = this.now;
      if (!ticket.row.lineage.endsWith(this.#origin)) ticket.row.lineage += this.#origin;
    }
    this.#entries.push({
      origin: this.#origin,
      at: this.now,
      actor: this.actor,
      action,
      ticket_id: ticket?.row.id ?? null,
      phase_id: phase?.id ?? null,
      details: details ? JSON.stringify(details) : null,
    });
  }

  /** For one of many changes: makes it, unless it is an agent's and passes a gate. Then it tells why not. */
  async attempt(ticket: Ticket, change: () => unknown): Promise<string | undefined> {
    const [before, recorded] = [copyTicket(ticket), this.#entries.length];
    await change();
    const objection = this.byPerson ? undefined : await gateObjection(this.db, before, ticket);
    if (objection) {
      Object.assign(ticket, before);
      this.#entries.length = recorded;
    }
    return objection;
  }

  /** Applies the consequences of what was recorded, and stores it. Queries see the changes only after this. */
  async settle(): Promise<void> {
    if (this.#unsettled.size === 0 && this.#entries.length === 0) return;
    const newest = this.db.selectFrom("audit").select("sequence").orderBy("sequence", "desc").limit(1);
    const first = ((await newest.executeTakeFirst())?.sequence ?? 0) + 1;
    let created = 0;
    while (this.#unsettled.size > 0) {
      const tickets = [...this.#unsettled];
      const added = tickets.filter(({ row }) => !this.#stored.has(row.id));
      for (const { row } of added) row.sequence = first + created++;
      const unfinished = await this.#unfinishedDependencies(tickets);
      for (const ticket of tickets) {
        const waits = ticket.dependencies.some((link) => unfinished.has(link.depends_on));
        schedule(this, ticket, waits);
        if (!this.byPerson && !this.unguarded.has(ticket)) await this.#refusePassingGates(ticket);
      }
      this.#unsettled.clear();
      await insertTickets(this.db, added);
      const turned: string[] = [];
      for (const ticket of tickets) {
        const { id } = ticket.row;
        const before = this.#stored.get(id);
        if (before) await updateTicketRows(this.db, before, ticket);
        const wasFinished = before ? isFinished(before) : !unfinished.has(id) && isFinished(ticket);
        if (wasFinished !== isFinished(ticket)) turned.push(id);
        if (ticket.phases.some(({ attempts }) => attempts > 0)) {
          this.openedGates.push(...ticket.gates.slice(before?.gates.length));
        }
        this.#stored.set(id, copyTicket(ticket));
      }
      for (const dependent of await this.#dependents(turned)) this.reconsider(dependent);
    }
    await insertRows(
      this.db,
      "audit",
      this.#entries.map((entry, index) => ({ sequence: first + index, ...entry })),
    );
    this.#entries = [];
  }

  /** Every write of a ticket comes through here, so no operation or interface has a rule of its own about gates. */
  async #refusePassingGates(ticket: Ticket): Promise<void> {
    const before = this.#stored.get(ticket.row.id);
    const objection = before && (await gateObjection(this.db, before, ticket));
    if (!objection) return;
    throw new WorkloreError("needs_person", objection, "Nothing was changed. Ask a person to decide it.");
  }

  async #unfinishedDependencies(tickets: Ticket[]): Promise<Set<string>> {
    const ids = [...new Set(tickets.flatMap((ticket) => ticket.dependencies.map((link) => link.depends_on)))];
    const rows = ids.flatMap((id): { id: string; status: Ticket["row"]["status"] }[] => {
      const known = this.#tickets.get(id);
      return known ? [known.row] : [];
    });
    for (const batch of batches(ids.filter((id) => !this.#tickets.has(id)))) {
      rows.push(...(await this.db.selectFrom("tickets").select(["id", "status"]).where("id", "in", batch).execute()));
    }
    return new Set(rows.filter((row) => !FINISHED.includes(row.status)).map((row) => row.id));
  }

  async #dependents(ids: string[]): Promise<Ticket[]> {
    const dependents = new Set<string>();
    for (const batch of batches(ids)) {
      const links = this.db.selectFrom("dependencies").select("ticket_id").where("depends_on", "in", batch);
      for (const link of await links.execute()) dependents.add(link.ticket_id);
    }
    return this.tickets([...dependents]);
  }
}

function isFinished(ticket: Ticket): boolean {
  return FINISHED.includes(ticket.row.status);
}

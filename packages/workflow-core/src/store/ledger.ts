import { insertRows, WorkloreError } from "@worklore/kernel";
import { randomToken } from "../model/ids.js";
import type { Entry, Journal } from "../model/journal.js";
import { schedule } from "../model/schedule.js";
import { FINISHED } from "../model/statuses.js";
import { lastChange } from "../reads/tickets.js";
import { gateObjection } from "./gate-guard.js";
import { selectByIds, unfinishedAmong } from "./queries.js";
import type { AuditRow, GateRow, PhaseRow, Ticket } from "./tables.js";
import {
  copyTicket,
  dependencyIds,
  insertTickets,
  loadTickets,
  storedTicketId,
  updateTicketRows,
} from "./ticket-rows.js";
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
    const before = copyTicket(ticket);
    const recorded = this.#entries.length;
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
    const first = (await lastChange(this)) + 1;
    let created = 0;
    while (this.#unsettled.size > 0) {
      const tickets = [...this.#unsettled];
      const added = tickets.filter(({ row }) => !this.#stored.has(row.id));
      for (const { row } of added) row.sequence = first + created++;
      const unfinished = await this.#unfinishedDependencies(tickets);
      for (const ticket of tickets) {
        const waits = dependencyIds(ticket).some((id) => unfinished.has(id));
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
    const entries = this.#entries.map((entry, index) => ({ sequence: first + index, ...entry }));
    await insertRows(this.db, "audit", entries);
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
    const ids = [...new Set(tickets.flatMap(dependencyIds))];
    const notLoaded = ids.filter((id) => !this.#tickets.has(id));
    const unfinished = await unfinishedAmong(this.db, notLoaded);
    for (const id of ids) {
      const loaded = this.#tickets.get(id);
      if (loaded && !isFinished(loaded)) unfinished.add(id);
    }
    return unfinished;
  }

  async #dependents(ids: string[]): Promise<Ticket[]> {
    const links = this.db.selectFrom("dependencies").select("ticket_id");
    const rows = await selectByIds(ids, (batch) => links.where("depends_on", "in", batch));
    return this.tickets([...new Set(rows.map((link) => link.ticket_id))]);
  }
}

function isFinished(ticket: Ticket): boolean {
  return FINISHED.includes(ticket.row.status);
}

import { type Context, WorkloreError } from "@worklore/kernel";
import { candidateClaims } from "../agents/callers-claim.js";
import { identify } from "../agents/identify.js";
import { readLifecycle, readPriorities } from "../config/settings.js";
import { type CriteriaEdit, editCriteria } from "../model/criteria.js";
import { applySettings } from "../model/metadata.js";
import { choosePriority } from "../model/priority.js";
import { replan } from "../model/replan.js";
import type { TicketStatus } from "../model/statuses.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket, TicketRow } from "../store/tables.js";
import { storedTicketId } from "../store/ticket-rows.js";
import { withLedger } from "../store/transactions.js";
import { afterWork, type Reindexing } from "../work/after-work.js";
import { refuseFinished } from "../work/phase-operations.js";
import { changeStatus } from "./change-status.js";
import { link } from "./dependencies.js";
import { addComment, personsName } from "./discussion.js";
import { describeTicket, meantTicket, type TicketDetail } from "./get-ticket-status.js";
import { listColumn } from "./new-ticket.js";
import { parseUntil } from "./times.js";

export interface UpdateTicketInput extends CriteriaEdit {
  ticket_id?: string;
  title?: string;
  description?: string;
  priority?: string;
  status?: Exclude<TicketStatus, "in_progress">;
  reason?: string;
  components?: string[];
  labels?: string[];
  add_labels?: string[];
  remove_labels?: string[];
  parent?: string;
  add_depends_on?: string[];
  metadata?: string[];
  reserved_for?: string;
  comment?: string;
  defer_until?: string;
  agent_id?: string;
}

const READ_BY_CONDITIONS = ["priority", "components", "labels", "metadata"];

export async function updateTicket(
  input: UpdateTicketInput,
  context: Context,
): Promise<TicketDetail & Partial<Reindexing>> {
  const person = input.comment === undefined ? undefined : await personsName(input, context);
  const { detail, wasClosed } = await withLedger(context, async (ledger) => {
    await identify(ledger, input, context);
    const ticket = await ledger.ticket(input.ticket_id ?? (await meantTicket(ledger, input, context)).row.id);
    const before = ticket.row.status;
    const changed = setColumns(ledger, ticket, await wantedColumns(ledger, ticket.row, input, context));
    for (const id of input.add_depends_on ?? []) await link(ledger, ticket, await storedTicketId(ledger.db, id));
    if (input.comment !== undefined) {
      const [own] = (await candidateClaims(ledger, { ...input, phase_id: ticket.row.id }, context)).held;
      const holder = input.ticket_id === undefined ? own?.agent_id : undefined;
      await addComment(ledger, ticket, input.comment, ledger.actor ?? holder ?? person ?? own?.agent_id ?? "an agent");
    }
    if (input.status) {
      // A holder who closes its own ticket by command has not lost its claim to anyone.
      const [own] = (await candidateClaims(ledger, { ...input, phase_id: ticket.row.id }, context)).held;
      ledger.actor ??= own?.agent_id ?? null;
      // A call that names no ticket is about the caller's own claim, so it is an agent's.
      if (input.ticket_id === undefined) ledger.byPerson = false;
      await changeStatus(ledger, ticket, input.status, input.reason);
    }
    await defer(ledger, ticket, input);
    if (input.reason && ticket.row.status === before) {
      ledger.record("ticket_noted", { ticket, details: { reason: input.reason } });
    }
    if (changed.some((column) => READ_BY_CONDITIONS.includes(column)))
      replan(ledger, ticket, await readLifecycle(context));
    await ledger.settle();
    return { detail: await describeTicket(ledger.db, ticket), wasClosed: before === "closed" };
  });
  return detail.status === "closed" && !wasClosed ? { ...detail, ...(await afterWork("completion", context)) } : detail;
}

async function defer(
  ledger: Ledger,
  ticket: Ticket,
  { status, defer_until, reason }: UpdateTicketInput,
): Promise<void> {
  if (!defer_until) {
    if (status === "deferred" || defer_until === "") setColumns(ledger, ticket, { defer_until: null });
    return;
  }
  if (status !== undefined && status !== "deferred") {
    throw new WorkloreError("invalid_input", `A ticket cannot be both ${status} and deferred.`, "Choose one.");
  }
  refuseFinished(ticket);
  await changeStatus(ledger, ticket, "deferred", reason);
  setColumns(ledger, ticket, { defer_until: parseUntil(defer_until, ledger.now) });
}

/** Sets and records the columns that differ, and returns their names. The log keeps each earlier value. */
export function setColumns(ledger: Ledger, ticket: Ticket, wanted: Partial<TicketRow>): string[] {
  const changes = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && value !== Reflect.get(ticket.row, name),
  );
  if (changes.length === 0) return [];
  const was = Object.fromEntries(changes.map(([name]) => [name, Reflect.get(ticket.row, name)]));
  Object.assign(ticket.row, Object.fromEntries(changes));
  ledger.record("ticket_updated", { ticket, details: { was } });
  return Object.keys(was);
}

async function wantedColumns(
  ledger: Ledger,
  row: TicketRow,
  input: UpdateTicketInput,
  context: Context,
): Promise<Partial<TicketRow>> {
  const { add_labels = [], remove_labels = [] } = input;
  const labels = [...(input.labels ?? (JSON.parse(row.labels) as string[])), ...add_labels];
  const contested = [...(input.labels ?? []), ...add_labels].find((label) => remove_labels.includes(label));
  if (contested) {
    throw new WorkloreError("invalid_input", `The label "${contested}" is both given and removed.`, "Choose one.");
  }
  const metadata =
    input.metadata && applySettings(JSON.parse(row.metadata), input.metadata, (await readLifecycle(context)).fields);
  return {
    title: input.title,
    description: input.description,
    ...(input.priority !== undefined && choosePriority(await readPriorities(context), input.priority)),
    components: input.components && listColumn(input.components),
    labels: listColumn(labels.filter((label) => !remove_labels.includes(label))),
    metadata: metadata && JSON.stringify(metadata),
    parent_id: input.parent === undefined ? undefined : await checkedParent(ledger, row.id, input.parent),
    criteria: JSON.stringify(editCriteria(JSON.parse(row.criteria), input)),
    reserved_for: input.reserved_for === "" ? null : input.reserved_for,
  };
}

async function checkedParent({ db }: Ledger, child: string, given: string): Promise<string | null> {
  if (given === "") return null;
  const parent = await storedTicketId(db, given);
  const line = new Set([parent]);
  for (const id of line) {
    if (id === child)
      throw new WorkloreError("parent_cycle", `${child} cannot be part of itself.`, "Choose a parent outside it.");
    const above = await db.selectFrom("tickets").select("parent_id").where("id", "=", id).executeTakeFirst();
    if (above?.parent_id) line.add(above.parent_id);
  }
  return parent;
}

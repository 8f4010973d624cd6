import type { Context } from "@worklore/kernel";
import { chooseAgent, enlist } from "../agents/enlist.js";
import { attribute } from "../agents/identify.js";
import { readLifecycle, readPriorities } from "../config/settings.js";
import { editCriteria } from "../model/criteria.js";
import { newTicketId } from "../model/ids.js";
import { applySettings, type Metadata } from "../model/metadata.js";
import { inSequence, type OwnPhase } from "../model/plan-phases.js";
import { choosePriority } from "../model/priority.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket } from "../store/tables.js";
import { storedTicketId } from "../store/ticket-rows.js";
import { withLedger } from "../store/transactions.js";
import { describeTicket, type TicketDetail } from "./get-ticket-status.js";
import { listColumn, newTicket } from "./new-ticket.js";
import { parseUntil } from "./times.js";

export interface TicketDraft {
  title: string;
  description?: string;
  priority?: string;
  components?: string[];
  labels?: string[];
  parent?: string;
  depends_on?: string[];
  criteria?: string[];
  defer_until?: string;
  metadata?: Metadata;
  /** In place of the project's phases. */
  phases?: OwnPhase[];
  /** Lets only the creator claim it, whatever agent types its phases name. */
  reserved?: boolean;
  agent_id?: string;
}

type CreateTicketInput = Omit<TicketDraft, "metadata" | "phases"> & {
  metadata?: string[];
  phases?: string[];
};

export async function createTicket(input: CreateTicketInput, context: Context): Promise<TicketDetail> {
  const metadata = applySettings({}, input.metadata ?? [], (await readLifecycle(context)).fields);
  const draft = { ...input, metadata, phases: input.phases?.map(parseOwnPhase) };
  return withLedger(context, async (ledger) => describeTicket(ledger.db, await addTicket(ledger, draft, context)));
}

/** Creates and schedules a ticket in this transaction. */
export async function addTicket(ledger: Ledger, draft: TicketDraft, context: Context): Promise<Ticket> {
  if (draft.reserved) await enlist(ledger, await chooseAgent(ledger, draft, context), context);
  else await attribute(ledger, draft, context);
  const own = draft.phases?.length ? { phases: inSequence(draft.phases), fields: [] } : undefined;
  let id = newTicketId();
  while (await ledger.db.selectFrom("tickets").select("id").where("id", "=", id).executeTakeFirst()) id = newTicketId();
  const fields = {
    id,
    title: draft.title,
    description: draft.description ?? "",
    ...choosePriority(await readPriorities(context), draft.priority),
    components: listColumn(draft.components ?? []),
    labels: listColumn(draft.labels ?? []),
    metadata: JSON.stringify(draft.metadata ?? {}),
    parent_id: draft.parent ? await storedTicketId(ledger.db, draft.parent) : null,
    reserved_for: draft.reserved ? ledger.actor : null,
    own_phases: Number(own !== undefined),
    criteria: JSON.stringify(editCriteria([], draft)),
    ...(draft.defer_until && { status: "deferred" as const, defer_until: parseUntil(draft.defer_until, ledger.now) }),
  };
  const ticket = newTicket(ledger, fields, own ?? (await readLifecycle(context)));
  const dependencies = new Set<string>();
  for (const each of draft.depends_on ?? []) dependencies.add(await storedTicketId(ledger.db, each));
  ticket.dependencies = [...dependencies].map((depends_on) => ({ ticket_id: id, depends_on, implied: 0 }));
  ledger.add(ticket);
  ledger.record("ticket_created", { ticket, details: { title: draft.title } });
  await ledger.settle();
  return ticket;
}

/** `Design`, `Design=architect`, or `Review=human` for a gate. */
function parseOwnPhase(text: string): OwnPhase {
  const [name = "", type] = text.split(/=(?=[^=]*$)/).map((part) => part.trim().replace(/\s+/g, " "));
  return { name, agent_type: type?.toLowerCase() === "human" ? null : type || undefined };
}

import { type Context, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { ticketIdOf } from "../agents/callers-claim.js";
import type { AgentInput } from "../agents/enlist.js";
import { namedAgent } from "../agents/presence.js";
import { countRows, selectByIds } from "../store/queries.js";
import type { Db } from "../store/ticket-rows.js";
import { readCurrent } from "../store/transactions.js";
import { abandonedWork, availableWork, queuesOf } from "./queues.js";

export interface WorkItem {
  ticket_id: string;
  phase_id: string;
  phase: string;
  agent_type: string | null;
  priority: string;
  title: string;
  /** The holder whose lease has run out, if it is such a claim. */
  expired_holder?: string;
}

/** In the order in which it would be claimed. With neither an agent nor a type, all that is not reserved. */
export function listAvailableWork(input: AgentInput & PageInput, context: Context): Promise<Page<WorkItem>> {
  return readCurrent(context, async ({ db, now }) => {
    const id = namedAgent(input) ?? "";
    const agent = await db.selectFrom("agents").select("agent_type").where("id", "=", id).executeTakeFirst();
    const agent_type = input.agent_type ?? agent?.agent_type ?? null;
    const queues = agent || agent_type ? queuesOf({ id, agent_type }) : undefined;
    const { offset, limit } = pageWindow(input);
    const heads: { id: string; rank: string }[][] = [];
    let total = 0;
    for (const source of [availableWork(db), abandonedWork(db, now)]) {
      const offered = queues ? source.where("queue", "in", queues) : source.where("queue", "not like", "@%");
      const upToPage = offered.orderBy("rank").limit(offset + limit);
      heads.push(await upToPage.execute());
      total += await countRows(offered);
    }
    const inOrder = heads.flat().sort((a, b) => (a.rank < b.rank ? -1 : 1));
    const ids = inOrder.slice(offset, offset + limit).map((head) => head.id);
    return toPage(await viewWork(db, ids), total, input);
  });
}

async function viewWork(db: Db, phaseIds: string[]): Promise<WorkItem[]> {
  const phases = db
    .selectFrom("phases")
    .innerJoin("tickets", "tickets.id", "phases.ticket_id")
    .select(["ticket_id", "phases.id as phase_id", "name as phase", "agent_type", "priority", "title", "agent_id"]);
  const items = new Map<string, WorkItem>();
  const rows = await selectByIds(phaseIds.map(ticketIdOf), (batch) => phases.where("ticket_id", "in", batch));
  for (const { agent_id, ...item } of rows)
    items.set(item.phase_id, agent_id ? { ...item, expired_holder: agent_id } : item);
  return phaseIds.flatMap((id) => items.get(id) ?? []);
}

import { batches, type Context, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { ticketIdOf } from "../agents/callers-claim.js";
import type { AgentInput } from "../agents/enlist.js";
import { namedAgent } from "../agents/presence.js";
import { readWorkflow } from "../store/transactions.js";
import { abandonedWork, queuesOf } from "./queues.js";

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
  return readWorkflow(context, async ({ db, now }) => {
    const id = namedAgent(input) ?? "";
    const agent = await db.selectFrom("agents").select("agent_type").where("id", "=", id).executeTakeFirst();
    const queues =
      agent || input.agent_type
        ? queuesOf({ id, agent_type: input.agent_type ?? agent?.agent_type ?? null })
        : undefined;
    const { offset, limit } = pageWindow(input);
    const available = db.selectFrom("phases").select(["id", "rank"]).where("status", "=", "available");
    const heads: { id: string; rank: string }[][] = [];
    let total = 0;
    for (const source of [available, abandonedWork(db, now)]) {
      const offered = queues ? source.where("queue", "in", queues) : source.where("queue", "not like", "@%");
      heads.push(
        await offered
          .orderBy("rank")
          .limit(offset + limit)
          .execute(),
      );
      total += Number(
        (await offered.clearSelect().select(db.fn.countAll().as("total")).executeTakeFirstOrThrow()).total,
      );
    }
    const ids = heads
      .flat()
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .slice(offset, offset + limit)
      .map((head) => head.id);
    const items = new Map<string, WorkItem>();
    for (const batch of batches(ids)) {
      const rows = await db
        .selectFrom("phases")
        .innerJoin("tickets", "tickets.id", "phases.ticket_id")
        .select(["ticket_id", "phases.id as phase_id", "name as phase", "agent_type", "priority", "title", "agent_id"])
        .where("ticket_id", "in", batch.map(ticketIdOf))
        .execute();
      for (const { agent_id, ...item } of rows)
        items.set(item.phase_id, { ...item, ...(agent_id && { expired_holder: agent_id }) });
    }
    return toPage(
      ids.map((each) => items.get(each) as WorkItem),
      total,
      input,
    );
  });
}

import { decisionKeysIn } from "../decisions/decision-ids.js";
import { type MessageFacts, messageReader } from "../tickets/read-message.js";
import type { History } from "./history.js";
import { type LoggedCommit, readLog } from "./read-log.js";

type Stored = { id: number; generation: number };

// Small transactions let a server answer other calls meanwhile, and an interrupted run keep its work.
const COMMITS_PER_WRITE = 500;

/** Stores the commits that `head` reaches and that are not stored yet. Returns their ids. */
export async function indexCommits(history: History, head: string): Promise<number[]> {
  const { store, context } = history;
  const tips = store.all(store.build.selectFrom("tips").select("sha")).map((tip) => tip.sha);
  const storeCommit = commitWriter(history);
  const readMessages = messageReader(history.ticketIds, history.config.phase_pattern);
  const added: number[] = [];
  let batch: LoggedCommit[] = [];
  const flush = async (): Promise<void> => {
    const commits = readMessages(batch);
    added.push(...(await history.write(() => commits.flatMap(storeCommit))));
    batch = [];
    context.progress({ message: `Reading commits (${added.length})`, done: added.length, total: 0 });
  };
  for await (const commit of readLog(head, tips, history.git)) {
    if (batch.push(commit) === COMMITS_PER_WRITE) await flush();
  }
  await flush();
  return added;
}

function commitWriter(history: History): (commit: LoggedCommit & MessageFacts) => number[] {
  const { connection } = history.store;
  const find = connection.prepare<[string], Stored>("SELECT id, generation FROM commits WHERE sha = ?");
  const insertCommit = connection.prepare("INSERT INTO commits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
  const insertChange = connection.prepare("INSERT INTO file_changes VALUES (?, ?, ?, ?, ?, ?)");
  const insertTicket = connection.prepare("INSERT OR IGNORE INTO commit_tickets VALUES (?, ?, ?, ?)");
  const insertDecision = connection.prepare("INSERT OR IGNORE INTO commit_decisions VALUES (?, ?)");
  const insertTip = connection.prepare("INSERT INTO tips VALUES (?)");
  const deleteTip = connection.prepare("DELETE FROM tips WHERE sha = ?");
  const hasOwnTicket = connection.prepare(
    "SELECT 1 FROM commit_tickets WHERE commit_id = ? AND via IN ('trailer', 'subject') AND ticket NOT LIKE '#%'",
  );

  return ({ sha, parents: parentShas, time, author, subject, body, changes, tickets, phase, merged }) => {
    if (find.get(sha)) return [];
    const parents = parentShas.flatMap((parent) => find.get(parent) ?? []);
    const parentIds = parents.map((parent) => parent.id);
    const generation = Math.max(0, ...parents.map((parent) => parent.generation)) + 1;
    const row = [sha, JSON.stringify(parentIds), generation, time, phase, author, subject, body];
    const id = Number(insertCommit.run(row).lastInsertRowid);
    history.graph.add(id, parentIds);
    for (const parent of parentShas) deleteTip.run(parent);
    insertTip.run(sha);

    for (const { path, blob, before } of changes) {
      for (const [parent, old] of before.entries()) {
        insertChange.run(id, path, parent, old?.path ?? null, old?.blob ?? null, blob);
      }
    }
    for (const ticket of tickets) insertTicket.run(id, ticket.id, ticket.via, id);
    for (const key of decisionKeysIn(`${subject}\n${body}`)) insertDecision.run(key, id);
    if (parentIds.length > 1 && (merged.request || merged.tickets.length > 0)) {
      for (const member of history.graph.mergedBy(parentIds)) {
        const inherited = merged.tickets.length === 0 || hasOwnTicket.get(member) ? [] : merged.tickets;
        for (const ticket of merged.request ? [...inherited, merged.request] : inherited) {
          insertTicket.run(member, ticket, "branch", id);
        }
      }
    }
    return [id];
  };
}

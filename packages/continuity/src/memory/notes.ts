import { type Context, currentBranch, hasPreciousData, WorkloreError } from "@worklore/kernel";
import { activeTicket } from "@worklore/workflow-core/ledger";
import { inCheckout } from "../git/checkouts.js";
import { forgetVectors } from "../meaning/current-vectors.js";
import { refreshIndex } from "../search/current-index.js";
import { type Link, memoryId, putMemory } from "../store/memories.js";
import type { MemoryRow } from "../store/tables.js";
import { writeMemory } from "../store/transactions.js";
import { linkSubjects } from "./subjects.js";

export interface Stored {
  id: string;
  /** What it is tied to. */
  about: string[];
}

export async function remember(input: { text: string; about?: string[] }, context: Context): Promise<Stored> {
  const text = input.text.trim();
  const links = await linkSubjects(context, input.about ?? [], text);
  const about = links.map(({ name }) => name);
  const id = memoryId("note", [text, about.toSorted()]);
  await storeMemory(context, { id, kind: "note", text, details: null }, links);
  return { id, about };
}

/** Stores it with where it was written, and makes it searchable. */
export async function storeMemory(
  context: Context,
  memory: Pick<MemoryRow, "id" | "kind" | "text" | "details">,
  links: Link[] = [],
): Promise<void> {
  const branch = await currentBranch(inCheckout(context));
  const ticket_id =
    links.find(({ kind }) => kind === "ticket")?.name ?? (await activeTicket(context, branch))?.id ?? null;
  const place = { branch, ticket_id, worktree: context.project.root };
  await writeMemory(context, (db, now) => putMemory(db, { ...memory, ...place, written_at: now }, links));
  await refreshIndex(context);
}

export async function forget({ id }: { id: string }, context: Context): Promise<{ id: string; kind: string }> {
  const nextStep = "Find its id with recall. A decision is superseded, and a ticket is cancelled.";
  const missing = new WorkloreError("memory_not_found", `There is no note, retro or handoff "${id}".`, nextStep);
  if (!hasPreciousData(context.project)) throw missing;
  const kind = await writeMemory(context, async (db, now) => {
    const row = await db.selectFrom("memories").select("kind").where("id", "=", id).executeTakeFirst();
    if (!row || row.kind === "forgotten") throw missing;
    const blank = { text: "", details: null, branch: null, worktree: "", ticket_id: null };
    await putMemory(db, { id, kind: "forgotten", written_at: now, ...blank });
    return row.kind;
  });
  await refreshIndex(context);
  await forgetVectors(context);
  return { id, kind };
}

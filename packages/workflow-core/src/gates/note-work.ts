import { relative } from "node:path";
import { listWorktrees } from "@worklore/kernel";
import { Checkout } from "../git/checkout.js";
import type { Ledger } from "../store/ledger.js";
import type { GateRow, PhaseRow } from "../store/tables.js";
import { type Place, withLedger } from "../store/transactions.js";
import { isTopicBranch } from "./branch-range.js";
import { readContent } from "./gate-content.js";
import { findGate, keepContent, readGate } from "./kept-content.js";

/**
 * Follows a transaction that handed in work or opened gates. It asks git, which must not happen under the write lock.
 * Should it fail, a gate with changes behind it can be approved only by naming their revision.
 */
export async function noteWork({ handedIn, openedGates }: Ledger, place: Place): Promise<void> {
  const signal = new AbortController().signal;
  try {
    for (const phase of handedIn) await locateWork(phase, new Checkout(place.project.root, { signal }), place);
    for (const gate of openedGates) await keepOpeningContent(gate, { ...place, signal });
  } catch (error) {
    place.session.warn(`The work behind a gate could not be read: ${(error as Error).message}`);
  }
}

/** Plain git tells nobody which branch is a ticket's, so it is the one on which the holder left its worktree. */
async function locateWork({ worktree, ticket_id }: PhaseRow, checkout: Checkout, place: Place): Promise<void> {
  const worktrees = await listWorktrees({ cwd: checkout.root });
  const { branch, head } = worktrees.find(({ path }) => worktree !== null && relative(worktree, path) === "") ?? {};
  if (!head || (branch && !(await isTopicBranch(branch, checkout)))) return;
  await withLedger(place, async (ledger) => {
    const details = branch ? { branch } : { commit: head };
    ledger.record("work_located", { ticket: await ledger.ticket(ticket_id), details });
  });
}

async function keepOpeningContent(gate: GateRow, place: Place & { signal: AbortSignal }): Promise<void> {
  const content = await readContent(await readGate(gate.id, place), place);
  await withLedger(place, async (ledger) => {
    if ((await findGate(ledger.db, gate.id)).status === "pending") await keepContent(ledger, gate, content);
  });
}

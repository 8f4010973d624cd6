import { relative } from "node:path";
import { listWorktrees, readReflog } from "@worklore/kernel";
import { Checkout } from "../git/checkout.js";
import type { Ledger } from "../store/ledger.js";
import type { GateRow, PhaseRow } from "../store/tables.js";
import { type Place, withLedger } from "../store/transactions.js";
import { isTopicBranch } from "./branch-range.js";
import { readContent } from "./gate-content.js";
import { findGate, keepContent, readGate } from "./kept-content.js";

const MAKES_COMMIT = /^(commit|cherry-pick|revert)|^[^:]*\((pick|reword|squash|fixup|continue)\):/;

/**
 * Follows a transaction that handed in work or opened gates. It asks git, which must not happen under the write lock.
 * Should it fail, a gate with changes behind it can be approved only by naming their revision.
 */
export async function noteWork({ handedIn, openedGates }: Ledger, place: Place): Promise<void> {
  try {
    for (const phase of handedIn) await locateWork(phase, new Checkout(place.project.root), place);
    for (const gate of openedGates) await keepOpeningContent(gate, place);
  } catch (error) {
    place.session.warn(`The work behind a gate could not be read: ${(error as Error).message}`);
  }
}

/** Plain git tells nobody which branch is a ticket's, so it is the one on which the holder left its worktree. */
async function locateWork(phase: PhaseRow, checkout: Checkout, place: Place): Promise<void> {
  const worktrees = await listWorktrees(checkout.options);
  const own = worktrees.find(({ path }) => phase.worktree !== null && relative(phase.worktree, path) === "");
  if (!own?.head) return;
  let places: ({ branch: string } | { commit: string })[];
  if (!own.branch) places = [{ commit: own.head }];
  else if (await isTopicBranch(own.branch, checkout)) places = [{ branch: own.branch }];
  else places = (await commitsDuringClaim(phase, new Checkout(own.path))).map((commit) => ({ commit }));
  if (places.length === 0) return;
  await withLedger(place, async (ledger) => {
    const ticket = await ledger.ticket(phase.ticket_id);
    for (const details of places) ledger.record("work_located", { ticket, details });
  });
}

/** The default branch holds everyone's work. The holder's is what was committed here, and not for another ticket. */
async function commitsDuringClaim({ claimed_at, ticket_id }: PhaseRow, checkout: Checkout): Promise<string[]> {
  const since = Math.ceil(Date.parse(String(claimed_at)) / 1000);
  const format = "--format=%H %(trailers:key=Ticket,valueonly,separator=%x20)";
  const recent = await checkout.lines("log", "--reverse", "--no-merges", `--max-age=${since}`, format, "HEAD", "--");
  if (recent.length === 0) return [];
  const log = await readReflog("HEAD", checkout.options);
  const madeHere = new Set(log.filter(({ message }) => MAKES_COMMIT.test(message)).map(({ commit }) => commit));
  return recent.flatMap((line) => {
    const [commit = "", ...tickets] = line.trim().split(" ");
    return tickets.includes(ticket_id) || (tickets.length === 0 && madeHere.has(commit)) ? commit : [];
  });
}

async function keepOpeningContent(gate: GateRow, place: Place): Promise<void> {
  const content = await readContent(await readGate(gate.id, place), { project: place.project });
  await withLedger(place, async (ledger) => {
    if ((await findGate(ledger.db, gate.id)).status === "pending") await keepContent(ledger, gate, content);
  });
}

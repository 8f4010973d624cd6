import { type Context, type PreciousSection, readPrecious, writePrecious } from "@worklore/kernel";
import { dueTickets, endDeferrals } from "./deferrals.js";
import { Ledger } from "./ledger.js";
import { workflowSection } from "./section.js";
import type { WorkflowTables } from "./tables.js";
import type { Db } from "./ticket-rows.js";
import { WorkflowState } from "./workflow-state.js";

export type Place = Pick<Context, "project" | "session" | "caller" | "redactions" | "mustNotWait">;

/** Runs `work` and its consequences in one transaction. `otherSections` are those whose tables it also uses. */
export async function withLedger<Result>(
  place: Place,
  work: (ledger: Ledger) => Promise<Result>,
  otherSections: readonly PreciousSection[] = [],
): Promise<Result> {
  const { ledger, result } = await writePrecious(place, [workflowSection, ...otherSections], async (db: Db, now) => {
    const ledger = new Ledger(db, now);
    const result = await work(ledger);
    await ledger.settle();
    return { ledger, result };
  });
  if (ledger.handedIn.length > 0 || ledger.openedGates.length > 0) {
    await (await import("../gates/note-work.js")).noteWork(ledger, place);
  }
  return result;
}

/** Reads one state of the tickets. It creates no database. */
export async function readWorkflow<Result>(
  place: Place,
  work: (state: WorkflowState) => Promise<Result>,
  otherSections: readonly PreciousSection[] = [],
): Promise<Result> {
  const reader = await readPrecious<WorkflowTables>(place, [workflowSection, ...otherSections]);
  return reader.read((db, now) => work(new WorkflowState(db, now)));
}

/** For an answer about what is open or offered: the tickets whose deferral is over are opened first. */
export async function readCurrent<Result>(
  place: Place,
  work: (state: WorkflowState) => Promise<Result>,
): Promise<Result> {
  const answer = await readWorkflow(place, async (state) =>
    place.mustNotWait || (await dueTickets(state)).length === 0 ? { result: await work(state) } : undefined,
  );
  if (answer) return answer.result;
  await withLedger(place, endDeferrals);
  return readWorkflow(place, work);
}

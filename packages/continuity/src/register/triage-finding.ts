import { type Context, clip, currentBranch, WorkloreError } from "@worklore/kernel";
import { activeTicket, addTicket, changeStatus, withLedger } from "@worklore/workflow-core/ledger";
import { inCheckout } from "../git/checkouts.js";
import { remember } from "../memory/notes.js";
import { recordDecision } from "./record-decision.js";

export type Disposition = "subtask" | "roadmap" | "backlog" | "no_action" | "wont_fix";

export interface TriageInput {
  finding: string;
  disposition: Disposition;
  reason?: string;
  parent?: string;
  affects?: string[];
}

export interface Triaged {
  disposition: Disposition;
  kind: "ticket" | "note" | "decision";
  id: string;
}

const TITLE_CHARACTERS = 120;

export async function triageFinding(input: TriageInput, context: Context): Promise<Triaged> {
  const { finding, disposition, reason, affects } = input;
  const title = clip(finding.trim().split("\n", 1)[0] as string, TITLE_CHARACTERS);
  const paragraphs = (...texts: (string | undefined | false)[]): string => texts.filter(Boolean).join("\n\n");
  const detail = title !== finding.trim() && finding;
  if (disposition === "wont_fix") {
    if (!reason) throw new WorkloreError("invalid_input", "A won't-fix ruling needs a reason.", "Give `reason`.");
    const ruling = { title: `Won't fix: ${title}`, rationale: paragraphs(reason, detail), affects };
    const { id } = await recordDecision({ ...ruling, ticket_id: input.parent }, context);
    return { disposition, kind: "decision", id };
  }
  if (disposition === "no_action") {
    const text = paragraphs(`Triaged, no action needed: ${finding}`, reason);
    const about = input.parent === undefined ? affects : [...(affects ?? []), input.parent];
    const { id } = await remember({ text, about }, context);
    return { disposition, kind: "note", id };
  }
  const isSubtask = disposition === "subtask";
  let { parent } = input;
  if (isSubtask) parent ??= (await activeTicket(context, await currentBranch(inCheckout(context))))?.id;
  if (isSubtask && !parent) {
    const nextStep = "Give `parent`.";
    throw new WorkloreError("invalid_input", "A subtask needs a parent, and no ticket is active here.", nextStep);
  }
  const description = paragraphs(detail, reason, affects?.length ? `Affects: ${affects.join(", ")}` : undefined);
  const id = await withLedger(context, async (ledger) => {
    const labels = isSubtask ? ["finding"] : ["finding", disposition];
    const ticket = await addTicket(ledger, { title, description, parent, labels }, context);
    if (disposition === "roadmap") await changeStatus(ledger, ticket, "deferred", "On the roadmap");
    return ticket.row.id;
  });
  return { disposition, kind: "ticket", id };
}

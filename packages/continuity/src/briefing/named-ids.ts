import { type Context, clip } from "@worklore/kernel";
import { type Decision, decisionIdsIn, decisionKey } from "@worklore/traceability";
import { readWorkflow, type TicketRow, ticketsById } from "@worklore/workflow-core/ledger";

const ISSUED_TICKET = /^wl-[\da-hjkmnp-tv-z]{9}$/;
const MAX_IDS = 200;

/** A line for each ticket and decision that a text names, with the status that it has now. */
export async function checkNamedIds(
  context: Context,
  text: string,
  decisions: readonly Decision[] | undefined,
): Promise<string[]> {
  const words = (text.match(/\w+(?:[-.:]\w+)*/g) ?? []).filter((word) => /\d|^wl-/i.test(word) && word.length > 2);
  const named = [...new Set(words)].slice(0, MAX_IDS);
  const spellings = [...new Set(named.flatMap((word) => [word, word.toLowerCase(), word.toUpperCase()]))];
  const tickets = spellings.length > 0 ? await readWorkflow(context, (state) => ticketsById(state, spellings)) : [];
  const unknown = named.filter((word) => ISSUED_TICKET.test(word) && !tickets.some(({ id }) => id === word));
  return [
    ...tickets.map(describeTicket),
    ...unknown.map((id) => `${id} is not a known ticket`),
    ...(decisions ? describeDecisions([...new Set(decisionIdsIn(text))].slice(0, MAX_IDS), decisions) : []),
  ];
}

function describeTicket({ id, status, title }: TicketRow): string {
  return `${id} is ${status === "closed" ? "already done" : status.replace("_", " ")}: ${clip(title, 80)}`;
}

function describeDecisions(named: string[], decisions: readonly Decision[]): string[] {
  return named.map((id) => {
    const key = decisionKey(id);
    const found = decisions.findLast(({ keys }) => keys.includes(key));
    if (!found) return `${id} is not a known decision`;
    const by = found.superseded_by.length > 0 ? ` by ${found.superseded_by.join(", ")}` : "";
    return `${id} is ${found.status === "accepted" ? "in force" : found.status.replace("_", " ")}${by}`;
  });
}

import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import {
  type Decision,
  type DecisionStatus,
  type DecisionSummary,
  gist,
  summariseDecision,
} from "../decisions/decision.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { rankDecisions } from "../decisions/rank-decisions.js";
import { isSameTicket } from "../tickets/ticket-ids.js";

interface DecisionFilter extends PageInput {
  ticket?: string | undefined;
  status?: DecisionStatus | undefined;
}

export interface FoundDecision extends DecisionSummary {
  /** The start of it. */
  rationale: string;
}

const SEARCH_RESULTS = 10;
const GIST_LENGTH = 280;

export async function listDecisions(
  input: Omit<DecisionFilter, "ticket"> & { ticket_id?: string | undefined },
  context: Context,
): Promise<Page<DecisionSummary>> {
  const filter = { ticket: input.ticket_id, status: input.status };
  const decisions = (await loadDecisions(context)).filter((decision) => passes(decision, filter));
  return paginate(decisions.map(summariseDecision), input);
}

export async function searchDecisions(
  input: DecisionFilter & { query: string },
  context: Context,
): Promise<Page<FoundDecision>> {
  const ranked = rankDecisions(await loadDecisions(context), input.query);
  const decisions = ranked.map(({ decision }) => decision).filter((decision) => passes(decision, input));
  const page = paginate(decisions, { ...input, limit: input.limit ?? SEARCH_RESULTS });
  const items = page.items.map((decision) => ({
    ...summariseDecision(decision),
    rationale: gist(decision, GIST_LENGTH),
  }));
  return { ...page, items };
}

function passes(decision: Decision, { ticket, status }: DecisionFilter): boolean {
  return (!ticket || isSameTicket(ticket, decision.ticket)) && (!status || decision.status === status);
}

import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { type Decision, type DecisionSummary, gist, summariseDecision } from "../decisions/decision.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { rankDecisions } from "../decisions/rank-decisions.js";
import { isSameTicket } from "../tickets/ticket-ids.js";

type Filter = PageInput & { status?: Decision["status"] };
type ListInput = Filter & { ticket_id?: string };
type SearchInput = Filter & { query: string; ticket?: string };

export interface FoundDecision extends DecisionSummary {
  /** The start of it. */
  rationale: string;
}

const SEARCH_RESULTS = 10;
const GIST_LENGTH = 280;

export async function listDecisions(input: ListInput, context: Context): Promise<Page<DecisionSummary>> {
  const decisions = (await loadDecisions(context)).filter(having(input.ticket_id, input.status));
  return paginate(decisions.map(summariseDecision), input);
}

export async function searchDecisions(input: SearchInput, context: Context): Promise<Page<FoundDecision>> {
  const ranked = rankDecisions(await loadDecisions(context), input.query);
  const decisions = ranked.map(({ decision }) => decision).filter(having(input.ticket, input.status));
  const page = paginate(decisions, { ...input, limit: input.limit ?? SEARCH_RESULTS });
  return { ...page, items: page.items.map((decision) => withGist(decision, GIST_LENGTH)) };
}

export function withGist(decision: Decision, length: number): FoundDecision {
  return { ...summariseDecision(decision), rationale: gist(decision, length) };
}

function having(ticket?: string, status?: string): (decision: Decision) => boolean {
  return (decision) => (!ticket || isSameTicket(ticket, decision.ticket)) && (!status || decision.status === status);
}

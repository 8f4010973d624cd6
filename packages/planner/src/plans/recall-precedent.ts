import { type RejectedApproach, rejectedApproaches } from "@worklore/continuity";
import type { Context } from "@worklore/kernel";
import { type GoverningDecision, gist, governingDecisions } from "@worklore/traceability";
import { newestTickets, readWorkflow } from "@worklore/workflow-core/ledger";
import type { Request } from "../locate/read-request.js";
import { closest, likenessTo } from "../search/likeness.js";

export interface BindingDecision {
  id: string;
  title: string;
  gist: string;
  source_file: string;
  line: number;
  reason: string;
}

export interface SimilarTicket {
  id: string;
  title: string;
}

/** What the project has already settled, turned down or done. */
export interface Precedent {
  decisions: BindingDecision[];
  /** How many more bear on it than `decisions` lists. */
  more_decisions: number;
  rejected_approaches: RejectedApproach[];
  finished_tickets: SimilarTicket[];
  /** Unfinished tickets for what may be the same job. */
  open_tickets: SimilarTicket[];
}

const MAX_LISTED = 5;
const MAX_REASONS = 3;
const GIST_CHARACTERS = 160;
const MAX_SIMILAR_TICKETS = 3;
const LEAST_TICKET_LIKENESS = 0.5;
const MAX_TICKETS_READ = 10_000;

export async function recallPrecedent(context: Context, request: Request, files: string[]): Promise<Precedent> {
  const [governing, rejected_approaches, tickets] = await Promise.all([
    governingDecisions(context, { text: request.whole, files }, { bindingOnly: true }),
    rejectedApproaches(context, { text: request.text, files, limit: MAX_LISTED }),
    similarTickets(context, request),
  ]);
  const decisions = governing.slice(0, MAX_LISTED).map(summarise);
  return { decisions, more_decisions: governing.length - decisions.length, rejected_approaches, ...tickets };
}

function summarise({ decision, reasons }: GoverningDecision): BindingDecision {
  const { id, title, source_file, line } = decision;
  const reason = [...new Set(reasons.map(({ text }) => text))].slice(0, MAX_REASONS).join(", ");
  return { id, title, gist: gist(decision, GIST_CHARACTERS), source_file, line, reason };
}

async function similarTickets(context: Context, request: Request) {
  const tickets = await readWorkflow(context, (state) => newestTickets(state, MAX_TICKETS_READ));
  const titles = tickets.map(({ title }) => title);
  const likeness = likenessTo(request.text, titles);
  const similar = closest(tickets, likeness, LEAST_TICKET_LIKENESS).map(({ item }) => item);
  const listed = (isClosed: boolean): SimilarTicket[] =>
    similar
      .filter(({ status }) => (status === "closed") === isClosed)
      .slice(0, MAX_SIMILAR_TICKETS)
      .map(({ id, title }) => ({ id, title: title.slice(0, 200) }));
  return { finished_tickets: listed(true), open_tickets: listed(false) };
}

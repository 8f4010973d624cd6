import { type RejectedApproach, rejectedApproaches } from "@worklore/continuity";
import type { Context } from "@worklore/kernel";
import {
  type Decision,
  gist,
  governingDecisions,
  isInForce,
  linkToCode,
  rankDecisions,
  readDecisions,
} from "@worklore/traceability";
import { readWorkflow } from "@worklore/workflow-core/ledger";
import type { Request } from "../locate/read-request.js";
import { closest, likenessTo, subjectTerms } from "../search/likeness.js";
import type { Survey } from "./survey-code.js";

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
  rejected_approaches: RejectedApproach[];
  finished_tickets: SimilarTicket[];
  /** Unfinished tickets for what may be the same job. */
  open_tickets: SimilarTicket[];
}

const MAX_LISTED = 5;
const MAX_TICKETS_READ = 10_000;

export async function recallPrecedent(context: Context, request: Request, survey: Survey): Promise<Precedent> {
  const [decisions, rejected_approaches, tickets] = await Promise.all([
    bindingDecisions(context, request, survey),
    rejectedApproaches(context, { text: request.text, files: survey.targets, limit: MAX_LISTED }),
    similarTickets(context, request),
  ]);
  return { decisions, rejected_approaches, ...tickets };
}

async function bindingDecisions(context: Context, request: Request, survey: Survey): Promise<BindingDecision[]> {
  const all = await readDecisions(context);
  const binds = (decision: Decision): boolean => isInForce(decision) && decision.extraction_method !== "heuristic";
  const inForce = all.filter(binds);
  if (inForce.length === 0) return [];
  const reasons = new Map<string, { decision: Decision; reason: string }>();
  const add = (decision: Decision, reason: string): void => {
    const key = `${decision.id} ${decision.source_file}`;
    if (binds(decision) && !reasons.has(key)) reasons.set(key, { decision, reason });
  };
  const matching = (await rankDecisions(context, all, request.text)).slice(0, 30).map(({ decision }) => decision);
  const titles = matching.map(({ title }) => subjectTerms(title));
  for (const { item } of closest(matching, likenessTo(subjectTerms(request.text), titles), 0.3).slice(0, 2)) {
    add(item, "on the same subject");
  }
  for (const { qualified_name } of survey.symbols) {
    for (const decision of inForce) {
      if (linkToCode(decision, { names: [qualified_name], paths: [] })) add(decision, `governs ${qualified_name}`);
    }
  }
  for (const { decision, subjects } of await governingDecisions(context, { files: survey.targets })) {
    add(decision, `governs ${subjects[0]}`);
  }
  return [...reasons.values()].slice(0, MAX_LISTED).map(({ decision, reason }) => {
    const { id, title, source_file, line } = decision;
    return { id, title, gist: gist(decision, 160), source_file, line, reason };
  });
}

async function similarTickets(context: Context, request: Request) {
  const tickets = await readWorkflow(context, (db) =>
    db
      .selectFrom("tickets")
      .select(["id", "title", "status"])
      .where("status", "!=", "cancelled")
      .orderBy("sequence", "desc")
      .limit(MAX_TICKETS_READ)
      .execute(),
  );
  const titles = tickets.map(({ title }) => subjectTerms(title));
  const similar = closest(tickets, likenessTo(subjectTerms(request.text), titles), 0.5).map(({ item }) => item);
  const listed = (isClosed: boolean): SimilarTicket[] =>
    similar
      .filter(({ status }) => (status === "closed") === isClosed)
      .slice(0, 3)
      .map(({ id, title }) => ({ id, title: title.slice(0, 200) }));
  return { finished_tickets: listed(true), open_tickets: listed(false) };
}

import type { DecisionDetail, DecisionSummary } from "@worklore/traceability";
import type { VNode } from "preact";
import { decisionParams, ticketHref } from "../navigation/links.js";
import { Answer, INDEXING } from "../parts/answer.js";
import { ListPanel } from "../parts/panel.js";
import { commitRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { useQuery } from "../server/use-query.js";
import { Markdown } from "../text/markdown.js";
import { GovernedCode } from "./governed-code.js";
import { Succession } from "./succession.js";

const PARTS = [
  ["context", "Context"],
  ["decision", "Decision"],
  ["rationale", "Rationale"],
  ["alternatives", "Alternatives"],
  ["trade_offs", "Trade-offs"],
] as const;

export function Decision({ summary, all }: { summary: DecisionSummary; all: DecisionSummary[] }): VNode {
  const { id, at } = decisionParams(summary);
  const isShared = all.filter((other) => other.id === id).length > 1;
  const query = useQuery("get_decision", { dd_id: isShared ? at : id });
  const { data } = query;
  return (
    <>
      <header class="heading">
        <p class="crumbs">
          <code>{summary.extraction_method === "heuristic" ? "From prose" : id}</code>
        </p>
        <h1>{summary.title}</h1>
        <p class="facts">
          <Status of={summary.status} />
          {data?.date && <span>{data.date}</span>}
          {summary.ticket && (
            <a href={ticketHref(summary.ticket)}>
              {summary.ticket} {data?.ticket_title}
            </a>
          )}
          {summary.extraction_method === "intent" ? <span>Not yet in a file</span> : <code>{at}</code>}
        </p>
      </header>
      <Succession subject={summary} all={all} />
      <Answer to={query} waiting={INDEXING}>
        {(decision) => (
          <>
            <Text decision={decision} />
            <GovernedCode decision={decision} />
            <ListPanel
              title="Commits"
              page={{ items: decision.commits, total: decision.commit_count }}
              row={commitRow}
            />
          </>
        )}
      </Answer>
    </>
  );
}

function Text({ decision }: { decision: DecisionDetail }): VNode {
  // An ADR that gives no reasons apart has its decision in `rationale`.
  const isOneText = decision.extraction_method === "adr" && decision.decision === "";
  const labelOf = (part: string, label: string): string => (part === "rationale" && isOneText ? "Decision" : label);
  return (
    <div class="panel record">
      {PARTS.filter(([part]) => decision[part]).map(([part, label]) => (
        <section key={part} aria-label={labelOf(part, label)}>
          <h2>{labelOf(part, label)}</h2>
          <Markdown text={decision[part]} />
        </section>
      ))}
    </div>
  );
}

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

/** Front matter and the title, which the page's header shows. */
const OPENING = /^(?:---\n[\s\S]*?\n---\n)?\s*(?:# .*)?/;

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
          <Status of={standingOf(summary)} />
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

/** The status in words. One that is not understood is shown as it is written. */
export function standingOf({ status, status_label }: DecisionSummary): string {
  if (status !== "unknown") return status;
  return status_label ? `unknown: ${status_label}` : "no status";
}

function Text({ decision }: { decision: DecisionDetail }): VNode {
  // An entry is all fields, which read better apart. A record may have any sections.
  if (decision.extraction_method === "adr") {
    const isMarkdown = /\.(?:md|markdown|mdx)$/i.test(decision.source_file);
    return (
      <div class="panel record">
        <section aria-label="Decision">
          {isMarkdown ? (
            <Markdown text={decision.text.replace(OPENING, "")} />
          ) : (
            <div class="prose">
              <pre>{decision.text}</pre>
            </div>
          )}
        </section>
      </div>
    );
  }
  return (
    <div class="panel record">
      {PARTS.filter(([part]) => decision[part]).map(([part, label]) => (
        <section key={part} aria-label={label}>
          <h2>{label}</h2>
          <Markdown text={decision[part]} />
        </section>
      ))}
    </div>
  );
}

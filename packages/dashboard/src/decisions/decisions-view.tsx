import type { DecisionStatus, DecisionSummary } from "@worklore/traceability";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { decisionParams } from "../navigation/links.js";
import { hrefWith, type Route, setParams, useTitle } from "../navigation/route.js";
import { Answer, Empty, INDEXING } from "../parts/answer.js";
import { SearchBox } from "../parts/controls.js";
import { List } from "../parts/panel.js";
import { Row } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { call } from "../server/call.js";
import { useLoad, useQuery } from "../server/use-query.js";
import { words } from "../text/wording.js";
import { Decision, standingOf } from "./decision.js";

const EVERY_DECISION = 1_000_000;

export function DecisionsView({ q, status, id, at }: Route["params"]): VNode {
  useTitle("Decisions");
  const [limit, setLimit] = useState(100);
  const filter = { status: status as DecisionStatus | undefined, limit };
  const all = useQuery("list_decisions", { limit: EVERY_DECISION });
  const found = useLoad([q, filter], (signal) =>
    q ? call("search_decisions", { ...filter, query: q }, signal) : call("list_decisions", filter, signal),
  );
  const decisions = all.data?.items ?? [];
  const chosen = id === undefined ? found.data?.items[0] : choose(decisions, id, at);
  const statuses = [...new Set(decisions.map((decision) => decision.status))];
  if (all.data?.total === 0) {
    return (
      <Empty
        icon="decision"
        title="No decisions yet"
        commands={['worklore record-decision --title "Use SQLite" \\', '  --rationale "One file, no server"']}
      >
        Record one, or keep ADRs or DD blocks in the repository's Markdown. Each shows here with the code that it
        governs.
      </Empty>
    );
  }
  const row = (decision: DecisionSummary): VNode => (
    <Row
      key={keyOf(decision)}
      href={hrefWith(decisionParams(decision))}
      isCurrent={chosen && keyOf(decision) === keyOf(chosen)}
      title={decision.title}
      detail={decision.extraction_method === "heuristic" ? `From prose in ${decision.source_file}` : decision.id}
    >
      {decision.status !== "accepted" && <Status of={standingOf(decision)} />}
    </Row>
  );
  return (
    <div class="split">
      <div class="split-list">
        <header class="page-head">
          <h1>Decisions</h1>
          <select
            aria-label="Status"
            value={status ?? ""}
            onChange={(event) => setParams({ status: event.currentTarget.value })}
          >
            <option value="">Any status</option>
            {statuses.map((each) => (
              <option key={each} value={each}>
                {words(each)}
              </option>
            ))}
          </select>
          <SearchBox label="Search decisions" value={q} />
        </header>
        <Answer to={found} waiting={INDEXING}>
          {(page) => <List page={page} row={row} onMore={setLimit} whenEmpty="No decision matches." />}
        </Answer>
      </div>
      <div class="split-detail" key={chosen && keyOf(chosen)}>
        {chosen && all.data && <Decision summary={chosen} all={decisions} />}
        {!chosen && id !== undefined && all.data && (
          <Empty icon="decision" title={`There is no decision ${id}`}>
            It may be on another branch.
          </Empty>
        )}
      </div>
    </div>
  );
}

const keyOf = (decision: DecisionSummary): string => decisionParams(decision).at + decision.id;

/** An id outlasts edits of its file, and the place tells apart two that share one. */
function choose(decisions: DecisionSummary[], id: string, at: string | undefined): DecisionSummary | undefined {
  const namesakes = decisions.filter((decision) => decision.id === id);
  return namesakes.find((decision) => decisionParams(decision).at === at) ?? namesakes[0];
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ChangedSymbols } from "../commits/changed-symbols.js";
import { Answer, INDEXING } from "../parts/answer.js";
import { More, Panel } from "../parts/panel.js";
import { CommitRow, DecisionRow } from "../parts/rows.js";
import { useQuery } from "../server/use-query.js";

/** The commits, decisions and code that came of a ticket. */
export function Impact({ id }: { id: string }): VNode {
  const [limit, setLimit] = useState(6);
  const query = useQuery("get_ticket_impact", { ticket_number: id, limit });
  const none = <p class="note">No commit on this branch names it.</p>;
  if (query.failure?.code === "ticket_not_found") return <Panel title="Commits">{none}</Panel>;
  return (
    <Answer to={query} waiting={INDEXING}>
      {({ commits, decisions, symbols }) => (
        <>
          {decisions.total > 0 && (
            <Panel title="Decisions" total={decisions.total}>
              {decisions.items.map((decision) => (
                <DecisionRow key={decision.id} decision={decision} />
              ))}
              <More page={decisions} onMore={setLimit} />
            </Panel>
          )}
          <Panel title="Commits" total={commits.total}>
            {commits.items.map((commit) => (
              <CommitRow key={commit.sha} commit={commit} />
            ))}
            {commits.total === 0 && none}
            <More page={commits} onMore={setLimit} />
          </Panel>
          <ChangedSymbols symbols={symbols} onMore={setLimit} />
        </>
      )}
    </Answer>
  );
}

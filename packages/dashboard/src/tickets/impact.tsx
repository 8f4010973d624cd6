import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Answer, INDEXING } from "../parts/answer.js";
import { ListPanel } from "../parts/panel.js";
import { changedSymbolRow, commitRow, decisionRow } from "../parts/rows.js";
import { useQuery } from "../server/use-query.js";

const NO_COMMITS = "No commit on this branch names it.";

/** The commits, decisions and code that came of a ticket. */
export function Impact({ id }: { id: string }): VNode {
  const [limit, setLimit] = useState(6);
  const query = useQuery("get_ticket_impact", { ticket_number: id, limit });
  if (query.failure?.code === "ticket_not_found") {
    return <ListPanel title="Commits" page={{ items: [], total: 0 }} row={commitRow} whenEmpty={NO_COMMITS} />;
  }
  return (
    <Answer to={query} waiting={INDEXING}>
      {({ commits, decisions, symbols }) => (
        <>
          <ListPanel title="Decisions" page={decisions} row={decisionRow} onMore={setLimit} />
          <ListPanel title="Commits" page={commits} row={commitRow} onMore={setLimit} whenEmpty={NO_COMMITS} />
          <ListPanel title="Changed symbols" page={symbols} row={changedSymbolRow} onMore={setLimit} />
        </>
      )}
    </Answer>
  );
}

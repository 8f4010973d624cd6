import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ticketHref } from "../navigation/links.js";
import { Answer, INDEXING } from "../parts/answer.js";
import { Icon } from "../parts/icon.js";
import { More, Panel } from "../parts/panel.js";
import { commitRow, decisionRow, Row } from "../parts/rows.js";
import { call } from "../server/call.js";
import { useLoad } from "../server/use-query.js";
import { type Entry, timelineEntries } from "./timeline-entries.js";

export function Timeline({ reference }: { reference: string }): VNode {
  const [limit, setLimit] = useState(25);
  const query = useLoad([reference, limit], async (signal) => {
    const reasons = await call("why_symbol", { qualified_name: reference }, signal);
    // Where the config keeps no history of symbols, the reasons hold the file's commits.
    const fallback = { items: reasons.commits, total: 0, is_partial: reasons.is_partial };
    const history = await call("get_symbol_history", { qualified_name: reference, limit }, signal).catch((failure) =>
      failure.code === "symbols_disabled" ? fallback : Promise.reject(failure),
    );
    return { reasons, history, entries: timelineEntries(history.items, reasons) };
  });
  return (
    <Panel title="Timeline">
      <Answer to={query} waiting={INDEXING}>
        {({ reasons, history, entries }) => (
          <>
            <ol class="timeline">
              {entries.map((entry) => (
                <li class={entry.kind}>
                  <Icon name={entry.kind} />
                  <EntryRow entry={entry} />
                </li>
              ))}
            </ol>
            {history.items.length === 0 && !history.is_partial && <p class="note">No commit holds it yet.</p>}
            <More page={history} onMore={setLimit} />
            {reasons.totals.decisions > reasons.decisions.length && (
              <p class="note">
                These are the closest {reasons.decisions.length} of {reasons.totals.decisions} decisions.
              </p>
            )}
            {history.is_partial && <p class="note">Only the recent part has been read so far. Reload for the rest.</p>}
            {reasons.is_cut_off && <p class="note">This clone is shallow, so the history goes further back.</p>}
          </>
        )}
      </Answer>
    </Panel>
  );
}

function EntryRow({ entry }: { entry: Entry }): VNode {
  if (entry.kind === "commit") return commitRow(entry.commit, entry.commit.changes[0] ?? "body");
  if (entry.kind === "decision")
    return decisionRow(entry.decision, entry.decision.rationale.replaceAll("`", "") || undefined);
  const { id, title } = entry;
  return <Row href={ticketHref(id)} title={title ?? `Ticket ${id}`} detail={title && `Ticket ${id}`} />;
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Answer } from "../parts/answer.js";
import { List, Panel } from "../parts/panel.js";
import { Time } from "../parts/time.js";
import type { Item } from "../server/operations.js";
import { useQuery } from "../server/use-query.js";
import { words } from "../text/wording.js";

export function Activity({ id }: { id: string }): VNode {
  const [limit, setLimit] = useState(6);
  const query = useQuery("get_audit_log", { ticket_id: id, limit }, { live: true });
  return (
    <Panel title="Activity">
      <Answer to={query}>{(log) => <List page={log} row={eventRow} onMore={setLimit} />}</Answer>
    </Panel>
  );
}

function eventRow({ sequence, action, actor, at, phase_id, details }: Item<"get_audit_log">): VNode {
  return (
    <p key={sequence} class="row">
      <span class="row-text">
        <span class="row-title sentence">
          {words(action)} <span class="row-detail">{[phase_id, actor].filter(Boolean).join(" · ")}</span>
        </span>
        <span class="said">{String(details.notes ?? details.reason ?? "")}</span>
      </span>
      <span class="row-detail">
        <Time at={at} />
      </span>
    </p>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Answer } from "../parts/answer.js";
import { More, Panel } from "../parts/panel.js";
import { Time } from "../parts/time.js";
import { useQuery } from "../server/use-query.js";
import { words } from "../text/wording.js";

export function Activity({ id }: { id: string }): VNode {
  const [limit, setLimit] = useState(6);
  const query = useQuery("get_audit_log", { ticket_id: id, limit }, { live: true });
  return (
    <Panel title="Activity">
      <Answer to={query}>
        {(log) => (
          <>
            {log.items.map(({ sequence, action, actor, at, phase_id, details }) => (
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
            ))}
            <More page={log} onMore={setLimit} />
          </>
        )}
      </Answer>
    </Panel>
  );
}

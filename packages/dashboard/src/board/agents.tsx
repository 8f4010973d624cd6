import type { VNode } from "preact";
import { More } from "../parts/panel.js";
import { Dot } from "../parts/status.js";
import { Time } from "../parts/time.js";
import { useQuery } from "../server/use-query.js";

export function Agents(): VNode | null {
  const { data } = useQuery("list_agents", { limit: 50 }, { live: true });
  if (!data?.total) return null;
  // The server lists the last seen first, which would reorder them on every call.
  const agents = data.items.toSorted((a, b) => a.agent_id.localeCompare(b.agent_id));
  return (
    <section class="agents" aria-label="Agents">
      {agents.map(({ agent_id, agent_type, status, claims, worktree, last_seen_at }) => (
        <div key={agent_id} class="agent" title={[agent_type, worktree].filter(Boolean).join(" in ")}>
          <Dot of={status} />
          <span class="row-text">
            <b>{agent_id}</b>
            <span class="row-detail">
              {status === "stale" ? "Lease ran out" : claims.join(", ") || "Idle"} · <Time at={last_seen_at} />
            </span>
          </span>
        </div>
      ))}
      <More page={data} />
    </section>
  );
}

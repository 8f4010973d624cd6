import type { VNode } from "preact";
import { gateHref, ticketHref } from "../navigation/links.js";
import { chip } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import type { Result } from "../server/operations.js";

type Ticket = Result<"get_lanes">["ready"]["items"][number];

const LABELS_SHOWN = 3;

const isHeld = ({ status }: Ticket["phases"][number]): boolean => status === "claimed" || status === "running";

export function card(ticket: Ticket): VNode {
  const { id, title, status, priority, labels, phases, blocked_by, gate_id } = ticket;
  const isFinished = status === "closed" || status === "cancelled";
  return (
    <article key={id} class="card">
      <header>
        <code>{id}</code>
        {status === "cancelled" && <Status of={status} />}
        {!isFinished && priority !== "medium" && <Status of={priority} />}
      </header>
      <a class="card-title" href={ticketHref(id)} data-step>
        {title}
      </a>
      {phases
        .filter((phase) => phase.status !== "blocked" || gate_id !== null)
        .map((phase) => (
          <p key={phase.name} class={phase.status === "failed" ? "card-line trouble" : "card-line"}>
            {phase.name}
            {phase.status === "failed" && " failed"}
            {isHeld(phase) && " · "}
            {isHeld(phase) && <b class="whole">{phase.agent_id}</b>}
          </p>
        ))}
      {blocked_by.length > 0 && (
        <p class="card-line trouble">
          Waits for{" "}
          {blocked_by.map((other, index) => (
            <span key={other} class="whole">
              {other}
              {index < blocked_by.length - 1 && ",\u00a0"}
            </span>
          ))}
        </p>
      )}
      {labels.length > 0 && <p class="chips">{labels.slice(0, LABELS_SHOWN).map((label) => chip(label))}</p>}
      {gate_id && (
        <a class="button" href={gateHref(gate_id)}>
          Review
        </a>
      )}
    </article>
  );
}

import type { TicketDetail } from "@worklore/workflow-core";
import type { VNode } from "preact";
import { gateHref } from "../navigation/links.js";
import { Problem } from "../parts/answer.js";
import { Panel } from "../parts/panel.js";
import { Dot, Status } from "../parts/status.js";
import { call } from "../server/call.js";
import { useAction } from "../server/use-action.js";

export function Phases({ ticket }: { ticket: TicketDetail }): VNode {
  const action = useAction();
  const phases = ticket.phases.filter((phase) => phase.applies);
  return (
    <Panel title="Phases">
      {phases.map(({ phase_id, name, status, agent_id, agent_type, summary, feedback }) => {
        const gate = ticket.gates.findLast((each) => each.phase_id === phase_id);
        const isWaiting = gate?.status === "pending";
        const isRejectedGate = status === "failed" && agent_type === null;
        const decidedLabel = isRejectedGate ? "Give back" : "Gate";
        return (
          <div key={phase_id} class="row phase">
            <Dot of={isWaiting ? "review" : status} />
            <span class="row-text">
              <span class="row-title">
                {name} <span class="row-detail">{agent_id ?? agent_type ?? "a person"}</span>
              </span>
              {summary && <span class="said">{summary}</span>}
              {feedback && status !== "completed" && <span class="said">{feedback}</span>}
            </span>
            {status === "failed" && (
              <button
                type="button"
                class="button"
                disabled={action.isRunning}
                onClick={() => action.run(() => call("retry_phase", { phase_id }))}
              >
                {isRejectedGate ? "Ask again" : "Retry"}
              </button>
            )}
            {gate && (
              <a href={gateHref(gate.gate_id)} class={isWaiting || isRejectedGate ? "button" : ""}>
                {isWaiting ? "Review" : decidedLabel}
              </a>
            )}
            {!isWaiting && <Status of={status} />}
          </div>
        );
      })}
      {action.failure && <Problem failure={action.failure} />}
    </Panel>
  );
}

import type { GateView, PhaseView, TicketDetail } from "@worklore/workflow-core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alert, Problem } from "../parts/answer.js";
import { call } from "../server/call.js";
import { useAction } from "../server/use-action.js";
import { storedValue } from "../shell/stored-value.js";

interface VerdictProps {
  ticket: TicketDetail;
  gate: GateView;
  /** Of the changes on the page. Undefined until they are there. */
  revision: string | undefined;
  onReload(): void;
}

const reviewer = storedValue("reviewer");

/** Decides a pending gate, or gives a rejected one's work back to an agent. */
export function Verdict({ ticket, gate, revision, onReload }: VerdictProps): VNode | null {
  // A draft outlasts a look at the ticket or at another gate.
  const draftKey = `worklore.notes.${gate.gate_id}`;
  const [typed, setTyped] = useState(() => sessionStorage.getItem(draftKey) ?? "");
  const [phase, setPhase] = useState("");
  const by = reviewer.use() ?? "";
  const action = useAction();
  const notes = typed.trim();
  const decision = { gate_id: gate.gate_id, revision, by: by.trim() || undefined, notes: notes || undefined };
  const choices = workPhases(ticket, gate.phase_id);
  const isPending = gate.status === "pending";
  const givenTo = isStoppedBy(ticket, gate) ? phase || choices[0]?.phase_id : undefined;
  const isStale = action.failure?.code === "work_moved";

  const setDraft = (text: string): void => {
    setTyped(text);
    sessionStorage.setItem(draftKey, text);
  };
  const button = (label: string, style: string, write: () => Promise<unknown>, isReady = true): VNode => (
    <button
      type="button"
      class={`button ${style}`}
      disabled={action.isRunning || isStale || !isReady}
      onClick={() => action.run(() => write().then(() => setDraft("")))}
    >
      {label}
    </button>
  );

  if (!isPending && !givenTo) {
    const isLost = notes === "" ? action.failure !== undefined : notes !== gate.notes;
    if (!isLost) return null;
    return (
      <div class="verdict">
        <Alert title="Not recorded: this gate had ended before you decided.">{notes && `Your notes: ${notes}`}</Alert>
      </div>
    );
  }
  const sendBack = (): Promise<unknown> =>
    call("request_gate_revisions", { ...decision, notes, phase: phase || undefined });
  return (
    <section class="verdict" aria-label="Your decision">
      {isStale && (
        <Alert title="Not recorded: the work has changed since you loaded it.">
          <button type="button" class="button" onClick={onReload}>
            Reload the changes
          </button>
        </Alert>
      )}
      {action.failure && !isStale && <Problem failure={action.failure} />}
      <textarea
        aria-label="Notes"
        placeholder={isPending ? "Notes for the next agent. Sending back needs some." : "More notes for the agent"}
        rows={2}
        value={typed}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <div>
        {isPending && (
          <input
            aria-label="Your name"
            placeholder="Your name (default: git's)"
            value={by}
            onInput={(event) => reviewer.set(event.currentTarget.value)}
          />
        )}
        {isPending && button("Reject", "danger", () => call("reject_gate", decision))}
        {choices.length > 1 && (
          <select
            aria-label="Phase to do again"
            value={phase}
            onChange={(event) => setPhase(event.currentTarget.value)}
          >
            <option value="">To the last phase</option>
            {choices.map(({ phase_id, name }) => (
              <option value={phase_id}>To {name}</option>
            ))}
          </select>
        )}
        {isPending && button("Send back", "", sendBack, notes !== "")}
        {isPending && button("Approve", "primary", () => call("approve_gate", decision), revision !== undefined)}
        {givenTo &&
          button("Give back to an agent", "primary", () =>
            call("retry_phase", { phase_id: givenTo, reason: decision.notes }),
          )}
      </div>
    </section>
  );
}

function isStoppedBy({ gates, phases }: TicketDetail, { gate_id, phase_id, status }: GateView): boolean {
  const isLatest = gates.findLast((gate) => gate.phase_id === phase_id)?.gate_id === gate_id;
  return (
    status === "rejected" && isLatest && phases.some((each) => each.phase_id === phase_id && each.status === "failed")
  );
}

/** The agents' phases to which a gate's work can go back, the nearest first. */
function workPhases({ phases }: TicketDetail, phase_id: string): PhaseView[] {
  const behind = new Set(phases.filter((phase) => phase.phase_id === phase_id));
  for (const { needs } of behind) {
    for (const earlier of phases.filter(({ name }) => needs.includes(name))) behind.add(earlier);
  }
  return [...behind].filter(({ agent_type, applies }) => agent_type !== null && applies);
}

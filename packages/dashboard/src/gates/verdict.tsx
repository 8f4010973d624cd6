import type { GateView } from "@worklore/workflow-core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/answer.js";
import { call } from "../server/call.js";
import { useAction } from "../server/use-action.js";
import { storedValue } from "../shell/stored-value.js";

const reviewer = storedValue("reviewer");

export function Verdict({ gate }: { gate: GateView }): VNode {
  // A draft outlasts a look at the ticket or at another gate.
  const draft = `worklore.notes.${gate.gate_id}`;
  const [typed, setTyped] = useState(() => sessionStorage.getItem(draft) ?? "");
  const by = reviewer.use() ?? "";
  const action = useAction();
  const notes = typed.trim();
  const decision = { gate_id: gate.gate_id, by: by.trim() || undefined, notes: notes || undefined };
  const button = (
    label: string,
    style: string,
    effect: string,
    decide: (() => Promise<unknown>) | undefined,
  ): VNode => (
    <button
      type="button"
      class={`button ${style}`}
      title={effect}
      disabled={action.isRunning || !decide}
      onClick={() => decide && action.run(decide)}
    >
      {label}
    </button>
  );
  return (
    <section class="verdict" aria-label="Your decision">
      {action.failure && <Problem failure={action.failure} />}
      <textarea
        aria-label="Notes"
        placeholder="Notes for the agent. Sending back needs some."
        rows={2}
        value={typed}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          sessionStorage.setItem(draft, value);
        }}
      />
      <div>
        <input
          aria-label="Your name"
          placeholder="Your name (default: git's)"
          value={by}
          onInput={(event) => reviewer.set(event.currentTarget.value)}
        />
        {button("Reject", "danger", "The ticket stops until its phase is retried", () => call("reject_gate", decision))}
        {button(
          "Send back",
          "",
          "The work is offered again with your notes",
          notes ? () => call("request_gate_revisions", { ...decision, notes }) : undefined,
        )}
        {button("Approve", "primary", gate.resumes ? "The work goes on" : "The phase is completed", () =>
          call("approve_gate", decision),
        )}
      </div>
    </section>
  );
}

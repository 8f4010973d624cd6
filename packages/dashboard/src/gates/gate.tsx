import type { GateView } from "@worklore/workflow-core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gateHref, ticketHref } from "../navigation/links.js";
import { Answer } from "../parts/answer.js";
import { Panel } from "../parts/panel.js";
import { Row } from "../parts/rows.js";
import { Status, toneOf } from "../parts/status.js";
import { Time } from "../parts/time.js";
import type { Item } from "../server/operations.js";
import { useQuery } from "../server/use-query.js";
import { Markdown } from "../text/markdown.js";
import { words } from "../text/wording.js";
import { Changes } from "./changes.js";
import { Verdict } from "./verdict.js";

export function Gate({ gate: asked }: { gate: Item<"list_gates"> }): VNode {
  const query = useQuery("get_ticket_status", { ticket_id: asked.ticket_id }, { live: true });
  // A decision names the revision that was loaded first. Files that come with "Show more" may be of a later one.
  const [revision, setRevision] = useState<string>();
  const [loads, setLoads] = useState(0);
  const keepFirstRevision = (loaded: string): void => setRevision((first) => first ?? loaded);
  const reload = (): void => {
    setRevision(undefined);
    setLoads(loads + 1);
  };
  return (
    <Answer to={query}>
      {(ticket) => {
        const gate = ticket.gates.find(({ gate_id }) => gate_id === asked.gate_id) ?? asked;
        const reports = ticket.phases.filter(({ summary }) => summary && summary !== gate.question);
        const earlier = ticket.gates.filter(
          ({ requested_at, status, notes }) => requested_at < gate.requested_at && status !== "withdrawn" && notes,
        );
        return (
          <>
            <header class="heading">
              <p class="crumbs">
                <a href={ticketHref(ticket.id)}>{ticket.id}</a> /{" "}
                {ticket.phases.find(({ phase_id }) => phase_id === gate.phase_id)?.name}
              </p>
              <h1>{ticket.title}</h1>
              <p class="facts">
                <Status of={gate.status} tone={gate.status === "pending" ? "warning" : undefined} />
                <span>
                  Opened <Time at={gate.requested_at} /> {gate.requested_by && `by ${gate.requested_by}`}
                </span>
              </p>
            </header>
            <Panel title="Question">
              <Markdown text={gate.question} />
              {reports.map(({ phase_id, name, summary }) => (
                <Row key={phase_id} title={<span class="said">{summary}</span>} detail={`Reported by ${name}`} />
              ))}
            </Panel>
            {earlier.length > 0 && (
              <Panel title="Earlier reviews">
                {earlier.map((each) => (
                  <Row
                    key={each.gate_id}
                    href={gateHref(each.gate_id)}
                    title={<span class="said">{each.notes}</span>}
                    detail={<span class="sentence">{outcomeOf(each)}</span>}
                  />
                ))}
              </Panel>
            )}
            {gate.status !== "pending" && (
              <div class={`notice ${toneOf(gate.status)}`} role="status">
                <strong class="sentence">{outcomeOf(gate)}</strong>
                <p>{gate.notes}</p>
              </div>
            )}
            <Changes key={`${loads} ${gate.status}`} gate={gate} onLoad={keepFirstRevision} />
            <Verdict key={loads} ticket={ticket} gate={gate} revision={revision} onReload={reload} />
          </>
        );
      }}
    </Answer>
  );
}

function outcomeOf({ status, decided_by }: GateView): string {
  return status === "withdrawn" ? "Withdrawn without a decision" : `${words(status)} by ${decided_by ?? "a person"}`;
}

import type { VNode } from "preact";
import { ticketHref } from "../navigation/links.js";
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
  return (
    <Answer to={query}>
      {(ticket) => {
        const gate = ticket.gates.find(({ gate_id }) => gate_id === asked.gate_id) ?? asked;
        const reports = ticket.phases.filter(({ summary }) => summary && summary !== gate.question);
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
                <Row
                  key={phase_id}
                  href={undefined}
                  title={<span class="said">{summary}</span>}
                  detail={`Reported by ${name}`}
                />
              ))}
            </Panel>
            {gate.status !== "pending" && (
              <div class={`notice ${toneOf(gate.status)}`} role="status">
                <strong class="sentence">
                  {words(gate.status)} by {gate.decided_by ?? "a person"}
                </strong>
                <p>{gate.notes}</p>
              </div>
            )}
            <Changes gate={gate} />
            {gate.status === "pending" && <Verdict gate={gate} />}
          </>
        );
      }}
    </Answer>
  );
}

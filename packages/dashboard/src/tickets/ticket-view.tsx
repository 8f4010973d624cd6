import type { TicketDetail } from "@worklore/workflow-core";
import type { VNode } from "preact";
import { ticketHref } from "../navigation/links.js";
import { type Route, useTitle } from "../navigation/route.js";
import { Answer } from "../parts/answer.js";
import { Panel } from "../parts/panel.js";
import { chip } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { Time } from "../parts/time.js";
import { useQuery } from "../server/use-query.js";
import { Markdown } from "../text/markdown.js";
import { Activity } from "./activity.js";
import { Dependencies } from "./dependencies.js";
import { Discussion } from "./discussion.js";
import { Impact } from "./impact.js";
import { Phases } from "./phases.js";

export function TicketView({ id = "" }: Route["params"]): VNode {
  const query = useQuery("get_ticket_status", { ticket_id: id }, { live: true });
  useTitle(query.data?.title ?? id);
  // Commits and decisions may name a ticket of another tracker.
  if (query.failure?.code === "ticket_not_found") {
    return (
      <div class="page">
        <h1>Ticket {id}</h1>
        <p class="notice plain">It is not on this board. This is what the repository says of it.</p>
        <Impact id={id} />
      </div>
    );
  }
  return (
    <div class="page">
      <Answer to={query}>
        {(ticket) => (
          <>
            <Heading ticket={ticket} />
            <Dependencies id={ticket.id} />
            <div class="columns">
              <div>
                <Panel title="Description">
                  {ticket.description ? <Markdown text={ticket.description} /> : <p class="note">It has none.</p>}
                </Panel>
                <Discussion {...ticket} />
              </div>
              <div>
                <Phases ticket={ticket} />
                <Impact id={ticket.id} />
                <Activity id={ticket.id} />
              </div>
            </div>
          </>
        )}
      </Answer>
    </div>
  );
}

function Heading({ ticket }: { ticket: TicketDetail }): VNode {
  const links = (ids: string[]): VNode[] => ids.map((id) => chip(id, ticketHref(id)));
  return (
    <header class="heading">
      <p class="crumbs">
        <a href="#/board">Board</a> / <code>{ticket.id}</code>
      </p>
      <h1>{ticket.title}</h1>
      <p class="facts">
        <Status of={ticket.status} />
        <Status of={ticket.priority} />
        {ticket.labels.map((label) => chip(label))}
        {ticket.branch && (
          <span>
            Branch <code>{ticket.branch}</code>
          </span>
        )}
        {ticket.pull_request !== null && <span>Pull request #{ticket.pull_request}</span>}
        {ticket.parent && <span>Part of {links([ticket.parent])}</span>}
        {ticket.children.length > 0 && <span class="chips">Parts {links(ticket.children)}</span>}
        <span>
          Updated <Time at={ticket.updated_at} />
        </span>
      </p>
    </header>
  );
}

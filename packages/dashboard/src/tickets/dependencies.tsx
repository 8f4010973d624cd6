import type { VNode } from "preact";
import { Diagram } from "../drawing/diagram.js";
import { ticketHref } from "../navigation/links.js";
import { Panel } from "../parts/panel.js";
import { toneOf } from "../parts/status.js";
import { useQuery } from "../server/use-query.js";

export function Dependencies({ id }: { id: string }): VNode | null {
  const { data } = useQuery("get_ticket_graph", { ticket_id: id }, { live: true });
  if (!data || data.tickets.length < 2) return null;
  const boxes = data.tickets.map((ticket) => ({
    id: ticket.id,
    label: ticket.title,
    detail: `${ticket.id} · ${ticket.lane}`,
    href: ticketHref(ticket.id),
    tone: toneOf(ticket.lane),
    isSubject: ticket.id === id,
  }));
  const arrows = data.tickets.flatMap((ticket) => ticket.depends_on.map((from) => ({ from, to: ticket.id })));
  const legend = `${data.is_cut ? `The nearest ${boxes.length}. ` : ""}An arrow leads to the ticket that waits`;
  return (
    <Panel title="Dependencies" tools={legend}>
      <Diagram label="Dependency graph" boxes={boxes} arrows={arrows} />
    </Panel>
  );
}

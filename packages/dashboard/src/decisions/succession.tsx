import type { DecisionSummary } from "@worklore/traceability";
import type { VNode } from "preact";
import { Diagram } from "../drawing/diagram.js";
import { decisionParams } from "../navigation/links.js";
import { hrefWith } from "../navigation/route.js";
import { Panel } from "../parts/panel.js";
import { toneOf } from "../parts/status.js";
import { words } from "../text/wording.js";

/** Every decision that replaces this one or that it replaces, through any number of steps. */
export function Succession({ subject, all }: { subject: DecisionSummary; all: DecisionSummary[] }): VNode | null {
  const related = new Map([[subject.id, subject]]);
  for (const { id, superseded_by } of related.values()) {
    for (const other of all) {
      const isNext = superseded_by.includes(other.id) || other.superseded_by.includes(id);
      if (isNext && !related.has(other.id)) related.set(other.id, other);
    }
  }
  if (related.size < 2) return null;
  const chain = [...related.values()];
  const boxes = chain.map((decision) => ({
    id: decision.id,
    label: decision.title,
    detail: `${words(decision.status)} · ${decision.id}`,
    href: hrefWith(decisionParams(decision)),
    tone: toneOf(decision.status),
    isSubject: decision.id === subject.id,
  }));
  const arrows = chain.flatMap(({ id, status, superseded_by }) =>
    superseded_by.map((to) => ({ from: id, to, isDashed: status === "partly_superseded" })),
  );
  return (
    <Panel title="What supersedes what" tools="An arrow leads to the replacement">
      <Diagram label="Succession" boxes={boxes} arrows={arrows} />
    </Panel>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../drawing/diagram.js";
import { Answer } from "../parts/answer.js";
import { Choice } from "../parts/controls.js";
import { More, Panel } from "../parts/panel.js";
import { SymbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { useLoad } from "../server/use-query.js";
import { counted } from "../text/wording.js";
import { type Calls, gatherCalls, type Neighbour } from "./gather-calls.js";
import type { Definition } from "./locate.js";

export function CallGraph(props: { symbol: Definition; reference: string; depth: string | undefined }): VNode {
  const { symbol, reference, depth } = props;
  const query = useLoad([reference, depth], (signal) => gatherCalls(symbol, reference, depth === "2", signal));
  return (
    <Panel
      title="Call graph"
      tools={
        <Choice
          param="depth"
          value={depth}
          options={[
            ["", "1 step"],
            ["2", "2 steps"],
          ]}
        />
      }
    >
      <Answer to={query}>
        {(calls) =>
          calls.boxes.length === 1 ? (
            <p class="note">It calls nothing else in this repository, and no call of it was found. {doubts(calls)}</p>
          ) : (
            <>
              <Diagram label="Callers and callees" boxes={calls.boxes} arrows={calls.arrows} />
              <details class="all-calls">
                <summary>
                  <b>List all.</b> Called from {counted(calls.sites, "place")}; calls{" "}
                  {counted(calls.callees.total, "definition")}. {doubts(calls)}
                  {calls.arrows.some((arrow) => arrow.isDashed) && " A dashed arrow is a possible call."}
                </summary>
                <div class="halves">
                  <Neighbours title="Callers" all={calls.callers} />
                  <Neighbours title="Callees" all={calls.callees.items} />
                </div>
              </details>
            </>
          )
        }
      </Answer>
    </Panel>
  );
}

function doubts({ reasons, callees }: Calls): string {
  return [
    reasons.length > 0 && `There may be more callers: ${reasons.join("; ")}.`,
    callees.unresolved.length > 0 &&
      `${counted(callees.unresolved.length, "name")} that it calls could not be resolved.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Neighbours({ title, all }: { title: string; all: Neighbour[] }): VNode {
  const [limit, setLimit] = useState(20);
  const items = all.slice(0, limit);
  return (
    <section aria-label={title}>
      <h3 class="note">{title}</h3>
      {items.map((symbol) => (
        <SymbolRow key={`${symbol.file}:${symbol.line} ${symbol.qualified_name}`} symbol={symbol}>
          {symbol.isPossible && <Status of="possible" />}
        </SymbolRow>
      ))}
      <More page={{ items, total: all.length }} onMore={setLimit} />
    </section>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../drawing/diagram.js";
import { Answer } from "../parts/answer.js";
import { Toggle } from "../parts/controls.js";
import { List, Panel } from "../parts/panel.js";
import { symbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { useLoad } from "../server/use-query.js";
import { counted } from "../text/wording.js";
import { type Calls, gatherCalls, type Neighbour } from "./gather-calls.js";
import type { Definition } from "./locate.js";

export function CallGraph(props: { symbol: Definition; reference: string; depth: string | undefined }): VNode {
  const { symbol, reference, depth } = props;
  const query = useLoad([reference, depth], (signal) => gatherCalls(symbol, reference, depth === "2", signal));
  return (
    <Panel title="Call graph" tools={<Toggle param="depth" value={depth} off="1 step" on={["2", "2 steps"]} />}>
      <Answer to={query}>
        {(calls) =>
          calls.boxes.length === 1 ? (
            <p class="note">It calls nothing else in this repository, and no call of it was found. {caveats(calls)}</p>
          ) : (
            <>
              <Diagram label="Callers and callees" boxes={calls.boxes} arrows={calls.arrows} />
              <details class="all-calls">
                <summary>
                  <b>List all.</b> Called from {counted(calls.sites, "place")}; calls{" "}
                  {counted(calls.callees.total, "definition")}. {caveats(calls)}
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

function caveats({ reasons, callees }: Calls): string {
  const unresolved = callees.unresolved.length;
  const aboutCallers = reasons.length > 0 ? `There may be more callers: ${reasons.join("; ")}. ` : "";
  const aboutCallees = unresolved > 0 ? `${counted(unresolved, "name")} that it calls could not be resolved.` : "";
  return aboutCallers + aboutCallees;
}

function Neighbours({ title, all }: { title: string; all: Neighbour[] }): VNode {
  const [limit, setLimit] = useState(20);
  const page = { items: all.slice(0, limit), total: all.length };
  const row = (symbol: Neighbour): VNode => symbolRow(symbol, symbol.isPossible && <Status of="possible" />);
  return (
    <section aria-label={title}>
      <h3 class="note">{title}</h3>
      <List page={page} row={row} onMore={setLimit} />
    </section>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../drawing/diagram.js";
import { Answer } from "../parts/answer.js";
import { Toggle } from "../parts/controls.js";
import { List, Panel } from "../parts/panel.js";
import { Row, symbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { useLoad } from "../server/use-query.js";
import { counted, fileName } from "../text/wording.js";
import { type Calls, gatherCalls, isInGraph, type Neighbour, type Reason } from "./gather-calls.js";
import type { Definition } from "./locate.js";

const REASONS: Record<Reason, string> = {
  dispatch: "Calls a method that this stands in for",
  reference: "Uses it as a value",
  same_name: "Uses this name, unresolved",
  library: "Seems to mean a library's",
  text: "Has its name in a string",
  unread_file: "Has its name, and is not parsed",
  built_name: "May build its name",
  path: "Names its file",
};

export function CallGraph(props: { symbol: Definition; reference: string; depth: string | undefined }): VNode {
  const { symbol, reference, depth } = props;
  const query = useLoad([reference, depth], (signal) => gatherCalls(symbol, reference, depth === "2", signal));
  return (
    <Panel title="Call graph" tools={<Toggle param="depth" value={depth} off="1 step" on={["2", "2 steps"]} />}>
      <Answer to={query}>
        {(calls) =>
          calls.boxes.length === 1 ? (
            <p class="note">No call of it, or from it to other code here, was found. {caveats(calls)}</p>
          ) : (
            <>
              <Diagram label="Callers and callees" boxes={calls.boxes} arrows={calls.arrows} />
              <details class="all-calls">
                <summary>
                  <b>List all.</b> {calls.isUsed ? "Used in" : "Called from"} {counted(calls.sites, "place")}; calls{" "}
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

function caveats({ reasons, callees, imports }: Calls): string {
  const unresolved = callees.unresolved.length + callees.indirect.length;
  const aboutImports = imports > 0 ? `It is imported, and not called, in ${counted(imports, "place")}. ` : "";
  const aboutCallers = reasons.length > 0 ? `There may be more callers: ${reasons.join("; ")}. ` : "";
  const aboutCallees = unresolved > 0 ? `${counted(unresolved, "name")} that it calls could not be resolved.` : "";
  return aboutImports + aboutCallers + aboutCallees;
}

function Neighbours({ title, all }: { title: string; all: Neighbour[] }): VNode {
  const [limit, setLimit] = useState(20);
  const page = { items: all.slice(0, limit), total: all.length };
  return (
    <section aria-label={title}>
      <h3 class="note">{title}</h3>
      <List page={page} row={neighbourRow} onMore={setLimit} />
    </section>
  );
}

function neighbourRow(neighbour: Neighbour): VNode {
  const { reason, file, line } = neighbour;
  const doubt = reason && [<span class="row-detail aside">{REASONS[reason]}</span>, <Status of="possible" />];
  if (isInGraph(neighbour)) return symbolRow(neighbour, doubt);
  return (
    <Row key={file} title={<code>{fileName(file)}</code>} detail={`${file}:${line}`}>
      {doubt}
    </Row>
  );
}

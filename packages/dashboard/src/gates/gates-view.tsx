import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hrefWith, type Route, setParams, useTitle } from "../navigation/route.js";
import { Answer, Empty } from "../parts/answer.js";
import { Toggle } from "../parts/controls.js";
import { List } from "../parts/panel.js";
import { Row } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { Time } from "../parts/time.js";
import { call } from "../server/call.js";
import type { Item } from "../server/operations.js";
import { useLoad, useQuery } from "../server/use-query.js";
import { Gate } from "./gate.js";

const GATES_SHOWN = 500;
const EVERY_GATE = 1_000_000;

export function GatesView({ id, show }: Route["params"]): VNode {
  useTitle("Gates");
  const status = show === "all" ? "all" : "pending";
  const query = useQuery("list_gates", { status, limit: GATES_SHOWN }, { live: true });
  const whenEmpty = status === "all" ? "There has been no gate." : "All are decided.";
  const first = query.data?.items[0]?.gate_id;
  // The address names the gate, so that a new one never takes the place of the one being read.
  useEffect(() => {
    if (id === undefined && first !== undefined) setParams({ id: first });
  }, [id, first]);
  return (
    <div class="split">
      <div class="split-list">
        <header class="page-head">
          <h1>Gates</h1>
          <Toggle param="show" value={show} off="Waiting" on={["all", "All"]} />
        </header>
        <Answer to={query}>
          {(gates) => <List page={gates} row={(gate) => gateRow(gate, id)} whenEmpty={whenEmpty} />}
        </Answer>
      </div>
      <div class="split-detail" key={id}>
        {id !== undefined && query.data && <ChosenGate id={id} listed={query.data.items} />}
        {id === undefined && query.data?.total === 0 && (
          <Empty
            icon="gate"
            title="Nothing waits for you"
            commands={['worklore create-ticket --title "Fix login" \\', "  --phases Build --phases Review=human"]}
          >
            A gate opens when an agent asks for a review, or when a ticket reaches a phase that is a person's.
          </Empty>
        )}
      </div>
    </div>
  );
}

function gateRow(gate: Item<"list_gates">, chosenId: string | undefined): VNode {
  return (
    <Row
      key={gate.gate_id}
      href={hrefWith({ id: gate.gate_id })}
      isCurrent={gate.gate_id === chosenId}
      title={gate.title}
      detail={
        <>
          {gate.ticket_id} · <Time at={gate.requested_at} />
        </>
      }
    >
      {gate.status !== "pending" && <Status of={gate.status} />}
    </Row>
  );
}

/** A gate that was decided is no longer in the list, and a link to it still works. */
function ChosenGate({ id, listed }: { id: string; listed: Item<"list_gates">[] }): VNode {
  const inList = listed.find((gate) => gate.gate_id === id);
  const query = useLoad(inList === undefined, async (signal) => {
    const gates = inList ? [inList] : (await call("list_gates", { status: "all", limit: EVERY_GATE }, signal)).items;
    return gates.find((gate) => gate.gate_id === id) ?? null;
  });
  if (query.data === null)
    return (
      <Empty icon="gate" title="There is no such gate">
        The link may be for another repository.
      </Empty>
    );
  return <Answer to={query}>{(gate) => gate && <Gate gate={gate} />}</Answer>;
}

// Makes mixed calls until it is ended, and prints each outcome once the call has returned.
import { writeSync } from "node:fs";
import { Session } from "@worklore/kernel";
import * as workflow from "../dist/index.js";

const [cwd, agent_id] = process.argv.slice(2);
const session = new Session({ cwd, beforeCall: workflow.attendCall });
const known = [];
let held;

async function call(name, input) {
  const outcome = await Reflect.get(workflow, name)(input, { session }).then(
    (result) => ({ result }),
    (error) => ({ error: error.code ?? String(error) }),
  );
  const { id, phase_id, attempt } = outcome.result ?? {};
  writeSync(1, `${JSON.stringify({ name, agent_id, input, id, phase_id, attempt, error: outcome.error })}\n`);
  return outcome.result;
}

await call("registerAgent", { agent_id, lease_minutes: 1 / 60 });
for (let count = 0; ; count++) {
  const mark = `${agent_id}-${count}`;
  const ticket_id = held?.ticket_id ?? known.at(-1);
  const choice = Math.random();
  if (choice < 0.2 || !ticket_id) known.push((await call("createTicket", { title: mark, agent_id }))?.id);
  else if (choice < 0.35) await call("updateTicket", { ticket_id, add_labels: [mark], agent_id });
  else if (choice < 0.45) await call("getTicketStatus", { ticket_id });
  else if (choice < 0.5) await call("listAvailableWork", { limit: 5 });
  else if (held) {
    const input = { agent_id, phase_id: held.phase_id };
    await (choice < 0.8 ? call("completePhase", { ...input, summary: mark }) : call("releasePhase", input));
    held = undefined;
  } else {
    const claim = await call("claimPhase", { agent_id });
    held = claim?.claimed ? claim : undefined;
  }
}
